package pathfind_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	_ "github.com/binday-game/binday/internal/seeded"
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

func TestAWindingCorridorDoesNotOverflow(t *testing.T) {
	const width, lanes = 499, 201
	mask := grid.NewMask(width, 2*lanes-1)
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, p.Y%2 == 0 || p.Y%4 == 1 && p.X == width-1 || p.Y%4 == 3 && p.X == 0)
	}
	finder, end := pathfind.New(mask, pathfind.Eight), mask.Bounds().Max.Sub(image.Pt(1, 1))
	var field pathfind.Field
	finder.Fill(&field, image.Point{})
	steps, _ := field.At(end)
	path, _ := finder.AppendPath(nil, image.Point{}, end)
	if tiles := lanes*width + lanes - 1; steps != tiles-1 || len(path) != tiles {
		t.Errorf("%d steps and a path of %d in a corridor of %d tiles", steps, len(path), tiles)
	}
}

// stepCost is infinite for an illegal step.
func stepCost(mask *grid.Mask, moves pathfind.Moves, a, b image.Point) float64 {
	length := math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
	open := mask.At(a) && mask.At(b) && mask.At(image.Pt(a.X, b.Y)) && mask.At(image.Pt(b.X, a.Y))
	if open && (length == 1 || length < 2 && moves == pathfind.Eight) {
		return length
	}
	return math.Inf(1)
}

// relax is the reference: Bellman-Ford, with nothing clever in it.
func relax(mask *grid.Mask, from image.Point, cost func(a, b image.Point) float64) map[image.Point]float64 {
	best := map[image.Point]float64{}
	if mask.At(from) {
		best[from] = 0
	}
	for changed := true; changed; {
		changed = false
		for a, sofar := range best {
			for b := range grid.Points(image.Rect(a.X-1, a.Y-1, a.X+2, a.Y+2)) {
				if old, ok := best[b]; cost(a, b) < 2 && (!ok || sofar+cost(a, b) < old-1e-9) {
					best[b], changed = sofar+cost(a, b), true
				}
			}
		}
	}
	return best
}

func TestAnswersMatchTheReferenceAsTilesChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		moves := rapid.SampledFrom([]pathfind.Moves{pathfind.Four, pathfind.Eight}).Draw(t, "moves")
		mask := grid.NewMask(1+random.IntN(14), 1+random.IntN(14))
		tiles := slices.Collect(grid.Points(mask.Bounds()))
		for _, p := range tiles {
			mask.Set(p, random.IntN(4) > 0)
		}
		finder := pathfind.New(mask, moves)
		cost := func(a, b image.Point) float64 { return stepCost(mask, moves, a, b) }
		var field pathfind.Field
		for range 3 {
			door, from := tiles[random.IntN(len(tiles))], tiles[random.IntN(len(tiles))]
			mask.Set(door, !mask.At(door))
			finder.Set(door, mask.At(door))
			finder.Fill(&field, from)
			lengths := relax(mask, from, cost)
			counts := relax(mask, from, func(a, b image.Point) float64 { return math.Floor(cost(a, b)) })
			for _, to := range tiles {
				path, found := finder.AppendPath(nil, from, to)
				length := 0.0
				for i := 1; i < len(path); i++ {
					length += cost(path[i-1], path[i])
				}
				want, reachable := lengths[to]
				if found != reachable || math.Abs(length-want) > 1e-6 || found && (path[0] != from || path[len(path)-1] != to) {
					t.Fatalf("%v to %v: path %v of length %v, want %v", from, to, path, length, want)
				}
				if steps, ok := field.At(to); ok != reachable || steps != int(counts[to]) {
					t.Fatalf("%v to %v: %d steps, want %v", from, to, steps, counts[to])
				}
			}
		}
	})
}
