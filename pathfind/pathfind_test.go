package pathfind_test

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

func Example() {
	open := grid.NewMask(3, 2)
	for p := range grid.Points(open.Bounds()) {
		open.Set(p, p != image.Pt(1, 0))
	}
	finder := pathfind.New(open, pathfind.Four)
	fmt.Println(finder.AppendPath(nil, image.Pt(0, 0), image.Pt(2, 0)))

	finder.Set(image.Pt(1, 0), true) // a door opens
	var field pathfind.Field
	finder.Fill(&field, image.Pt(0, 0))
	fmt.Println(field.At(image.Pt(2, 0)))
	// Output:
	// [(0,0) (0,1) (1,1) (2,1) (2,0)] true
	// 2 true
}

func parse(text string) *grid.Mask {
	rows := strings.Split(text, "/")
	mask := grid.NewMask(len(rows[0]), len(rows))
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, rows[p.Y][p.X] != '#')
	}
	return mask
}

func TestPaths(t *testing.T) {
	for _, c := range []struct {
		name, text string
		from, to   image.Point
		want       string
	}{
		{"start equal to goal is one tile", "..", image.Pt(1, 0), image.Pt(1, 0), "[(1,0)] true"},
		{"a walled-off goal is nothing", ".#.", image.Pt(0, 0), image.Pt(2, 0), "[] false"},
		{"a closed start", "#.", image.Pt(0, 0), image.Pt(1, 0), "[] false"},
		{"a closed tile to itself", "#.", image.Pt(0, 0), image.Pt(0, 0), "[] false"},
		{"an end off the map", "..", image.Pt(0, 0), image.Pt(-1, 0), "[] false"},
		{"a straight path is straight", "......./......./.......", image.Pt(0, 1), image.Pt(6, 1), "[(0,1) (1,1) (2,1) (3,1) (4,1) (5,1) (6,1)] true"},
		{"no squeezing between corners", ".#/#.", image.Pt(0, 0), image.Pt(1, 1), "[] false"},
		{"no cutting one corner", ".#/..", image.Pt(0, 0), image.Pt(1, 1), "[(0,0) (0,1) (1,1)] true"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := fmt.Sprint(pathfind.New(parse(c.text), pathfind.Eight).AppendPath(nil, c.from, c.to)); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAppendPathKeepsWhatDstHolds(t *testing.T) {
	finder, dst := pathfind.New(parse("..#."), pathfind.Four), []image.Point{{9, 9}}
	if got := fmt.Sprint(finder.AppendPath(dst, image.Pt(0, 0), image.Pt(1, 0))); got != "[(9,9) (0,0) (1,0)] true" {
		t.Errorf("with a path: %s", got)
	}
	if got := fmt.Sprint(finder.AppendPath(dst, image.Pt(0, 0), image.Pt(3, 0))); got != "[(9,9)] false" {
		t.Errorf("without a path: %s", got)
	}
}

func TestNewCopiesTheMask(t *testing.T) {
	mask := parse("...")
	finder := pathfind.New(mask, pathfind.Four)
	mask.Set(image.Pt(1, 0), false)
	if _, ok := finder.AppendPath(nil, image.Pt(0, 0), image.Pt(2, 0)); !ok {
		t.Error("a change to the mask reached the finder")
	}
}

func TestDistances(t *testing.T) {
	for _, c := range []struct {
		name, text string
		moves      pathfind.Moves
		sources    []image.Point
		want       string
	}{
		{"a source is at 0", "...", pathfind.Four, []image.Point{{0, 0}}, "012"},
		{"the nearest source counts", ".....", pathfind.Four, []image.Point{{0, 0}, {4, 0}}, "01210"},
		{"closed and off-map sources are ignored", ".#.", pathfind.Four, []image.Point{{1, 0}, {-1, 0}, {2, 0}}, "--0"},
		{"a diagonal is one step", "../..", pathfind.Eight, []image.Point{{0, 0}}, "0111"},
		{"a diagonal cuts no corner", ".#/..", pathfind.Eight, []image.Point{{0, 0}}, "0-12"},
		{"no sources", "..", pathfind.Four, nil, "--"},
	} {
		t.Run(c.name, func(t *testing.T) {
			mask := parse(c.text)
			var field pathfind.Field
			pathfind.New(mask, c.moves).Fill(&field, c.sources...)
			var got []byte
			for p := range grid.Points(mask.Bounds()) {
				if steps, ok := field.At(p); ok {
					got = append(got, byte('0'+steps))
				} else {
					got = append(got, '-')
				}
			}
			if string(got) != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

// winds reports whether a tile is in a corridor that goes to and fro across a map.
func winds(p image.Point, width int) bool {
	return p.Y%2 == 0 || p.Y%4 == 1 && p.X == width-1 || p.Y%4 == 3 && p.X == 0
}

func TestAWindingCorridorDoesNotOverflow(t *testing.T) {
	const width, lanes = 499, 201
	mask := grid.NewMask(width, 2*lanes-1)
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, winds(p, width))
	}
	finder, end := pathfind.New(mask, pathfind.Eight), mask.Bounds().Max.Sub(image.Pt(1, 1))
	var field pathfind.Field
	finder.Fill(&field, image.Point{})
	steps, _ := field.At(end)
	path, _ := finder.AppendPath(nil, image.Point{}, end)
	if tiles := lanes*width + lanes - 1; steps != tiles-1 || len(path) != tiles {
		t.Fatalf("%d steps and a path of %d in a corridor of %d tiles", steps, len(path), tiles)
	}
	for _, source := range []int{0, len(path) - 1, len(path) / 2} {
		finder.Fill(&field, path[source])
		for i, p := range path {
			if steps, ok := field.At(p); !ok || steps != max(i-source, source-i) {
				t.Fatalf("from tile %d to tile %d: %d, %t", source, i, steps, ok)
			}
		}
	}
}

func TestAMonsterDoesNotBlockItsOwnPath(t *testing.T) {
	finder, enemy, hero := pathfind.New(parse("###/E.H/###"), pathfind.Four), image.Pt(0, 1), image.Pt(2, 1)
	if got := fmt.Sprint(finder.AppendPath(nil, enemy, hero)); got != "[(0,1) (1,1) (2,1)] true" {
		t.Errorf("got %s", got)
	}
}

func TestAFieldOutlivesItsFinderAndServesAnother(t *testing.T) {
	var field, other pathfind.Field
	if _, ok := field.At(image.Point{}); ok {
		t.Error("the zero Field reaches a tile")
	}
	finder := pathfind.New(parse("...."), pathfind.Four)
	finder.Fill(&field, image.Point{})
	finder.Set(image.Pt(1, 0), false)
	finder.Fill(&other, image.Pt(3, 0))
	if steps, _ := field.At(image.Pt(3, 0)); steps != 3 {
		t.Errorf("a later Fill changed the field to %d", steps)
	}
	pathfind.New(parse(".#/#."), pathfind.Four).Fill(&field, image.Pt(1, 1))
	for _, p := range []image.Point{{0, 0}, {1, 0}, {3, 0}} {
		if _, ok := field.At(p); ok {
			t.Errorf("%v is left over from the first map", p)
		}
	}
}

func TestEmptyMapsAndFarTilesAreSafe(t *testing.T) {
	for _, mask := range []*grid.Mask{{}, grid.NewMask(0, 5), grid.NewMask(5, 0), parse("#")} {
		for _, p := range []image.Point{{}, {-1, 0}, {math.MaxInt, math.MaxInt}, {math.MinInt, 0}} {
			finder := pathfind.New(mask, pathfind.Eight)
			finder.Set(image.Pt(-1, 0), true)
			var field pathfind.Field
			finder.Fill(&field, p)
			_, reached := field.At(p)
			if _, found := finder.AppendPath(nil, p, p); found || reached {
				t.Errorf("%v on %v: found %t, reached %t", p, mask.Bounds(), found, reached)
			}
		}
	}
}
