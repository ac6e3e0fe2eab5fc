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

func ExampleWeighted() {
	costs := grid.New[uint8](3, 2)
	for p := range grid.Points(costs.Bounds()) {
		costs.Set(p, 1)
	}
	costs.Set(image.Pt(1, 0), 5) // a swamp
	finder := pathfind.NewWeighted(costs, pathfind.King)
	fmt.Println(finder.AppendPath(nil, image.Pt(0, 0), image.Pt(2, 0)))
	// Output: [(0,0) (1,1) (2,0)] true
}

func ExampleWeighted_Fill() {
	costs := grid.New[uint8](9, 1)
	for p := range grid.Points(costs.Bounds()) {
		costs.Set(p, 1)
	}
	finder := pathfind.NewWeighted(costs, pathfind.Four)
	coin := pathfind.Source{At: image.Pt(0, 0), Start: -1}
	crown := pathfind.Source{At: image.Pt(8, 0), Start: -6}
	var wants pathfind.Field
	finder.Fill(&wants, 0, coin, crown)
	fmt.Println(finder.Downhill(&wants, image.Pt(1, 0), nil))
	fmt.Println(finder.Downhill(&wants, image.Pt(2, 0), nil))
	// Output:
	// west true
	// east true
}

// parseCosts reads rows of digits. A # is closed, and a dot costs 1.
func parseCosts(text string) *grid.Grid[uint8] {
	rows := strings.Split(strings.NewReplacer("#", "0", ".", "1").Replace(text), "/")
	costs := grid.New[uint8](len(rows[0]), len(rows))
	for p := range grid.Points(costs.Bounds()) {
		costs.Set(p, rows[p.Y][p.X]-'0')
	}
	return costs
}

// topRow lists the first values of a field, with a dash where it does not reach.
func topRow(field *pathfind.Field, width int) string {
	var values []string
	for x := range width {
		if value, ok := field.At(image.Pt(x, 0)); ok {
			values = append(values, fmt.Sprint(value))
		} else {
			values = append(values, "-")
		}
	}
	return strings.Join(values, " ")
}

func TestWeightedFields(t *testing.T) {
	at := func(x, start int) pathfind.Source { return pathfind.Source{At: image.Pt(x, 0), Start: start} }
	for _, c := range []struct {
		name, text string
		limit      int
		sources    []pathfind.Source
		want       string
	}{
		{"a walk pays for the source and not for its own tile", "237", 0, []pathfind.Source{at(0, 0)}, "0 2 5"},
		{"a source is worth less than its start near a better one", "...", 0, []pathfind.Source{at(0, -5), at(2, 0)}, "-5 -4 -3"},
		{"the lower of two starts on a tile counts", "..", 0, []pathfind.Source{at(0, 9), at(0, 3)}, "3 4"},
		{"a value may equal the limit", "2222", 4, []pathfind.Source{at(0, 0)}, "0 2 4 -"},
		{"a source past the limit is unreachable", ".#.", 4, []pathfind.Source{at(0, 4), at(2, 5)}, "4 - -"},
		{"a limit may be negative", "...", -2, []pathfind.Source{at(0, -3)}, "-3 -2 -"},
		{"closed and off-map sources are ignored", "#.", 0, []pathfind.Source{at(0, -9), at(7, -9), at(1, 2)}, "- 2"},
		{"no value wraps round", "...", 0, []pathfind.Source{at(0, math.MaxInt-1)}, fmt.Sprint(math.MaxInt-1, math.MaxInt, " -")},
		{"the lowest start", "..", 0, []pathfind.Source{at(0, math.MinInt), at(1, math.MaxInt)}, fmt.Sprint(math.MinInt, math.MinInt+1)},
		{"no sources", "..", 0, nil, "- -"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var field pathfind.Field
			pathfind.NewWeighted(parseCosts(c.text), pathfind.Four).Fill(&field, c.limit, c.sources...)
			if got := topRow(&field, len(c.text)); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAKingSqueezesBetweenCornersAndDoesNotWeave(t *testing.T) {
	for text, want := range map[string]string{

		"#./.#":             "[(0,1) (1,0)] true",
		"...../...../.....": "[(0,1) (1,1) (2,1) (3,1) (4,1)] true",
	} {
		costs := parseCosts(text)
		from, to := image.Pt(0, 1), image.Pt(costs.Bounds().Dx()-1, costs.Bounds().Dy()-2)
		for _, finder := range []queries{pathfind.New(parse(text), pathfind.King), pathfind.NewWeighted(costs, pathfind.King)} {
			if got := fmt.Sprint(finder.AppendPath(nil, from, to)); got != want {
				t.Errorf("%T on %s: got %s, want %s", finder, text, got, want)
			}
		}
	}
}

func TestAPathEndsBesideALockedDoor(t *testing.T) {
	finder, door := pathfind.New(parse("...#."), pathfind.Four), image.Pt(3, 0)
	if got := fmt.Sprint(finder.AppendPathBeside(nil, image.Pt(0, 0), door)); got != "[(0,0) (1,0) (2,0)] true" {
		t.Errorf("got %s", got)
	}
	if finder.Connected(image.Pt(0, 0), image.Pt(4, 0)) {
		t.Error("the door was left open")
	}
}

func TestDownhill(t *testing.T) {
	for _, c := range []struct {
		name, text string
		moves      pathfind.Moves
		from       image.Point
		taken      []image.Point
		want       grid.Direction
	}{
		{"it goes diagonally where no straight step is lower", ".../.../...", pathfind.Eight, image.Pt(2, 2), nil, grid.NorthWest},
		{"of equal steps a straight one comes first", ".../...", pathfind.King, image.Pt(2, 0), nil, grid.West},
		{"the lowest neighbour may be too dear", ".9./...", pathfind.Four, image.Pt(2, 0), nil, grid.South},
		{"it takes the next best past a body", ".9./...", pathfind.Four, image.Pt(2, 0), []image.Point{{2, 1}}, grid.West},
		{"it waits rather than go up", "....", pathfind.Four, image.Pt(2, 0), []image.Point{{1, 0}}, 0},
		{"it stays on a source", "..", pathfind.Four, image.Pt(0, 0), nil, 0},
		{"it cannot leave a tile that is cut off", ".#..", pathfind.Four, image.Pt(3, 0), nil, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			finder := pathfind.NewWeighted(parseCosts(c.text), c.moves)
			var field pathfind.Field
			finder.Fill(&field, 0, pathfind.Source{})
			free := func(p image.Point) bool { return len(c.taken) == 0 || p != c.taken[0] }
			if way, ok := finder.Downhill(&field, c.from, free); way != c.want || ok != (c.want != 0) {
				t.Errorf("got %v (%t), want %v", way, ok, c.want)
			}
		})
	}
}

func TestFleeingPassesTheHunterRatherThanCowerInACorner(t *testing.T) {
	corridor := strings.Repeat(".", 40)
	finder := pathfind.New(parse("...."+corridor+"/...."+strings.Repeat("#", 40)), pathfind.King)
	at, hunter := image.Pt(0, 0), image.Pt(2, 1)
	var threat, away pathfind.Field
	finder.Fill(&threat, hunter)
	finder.Flee(&away, &threat)
	free := func(p image.Point) bool { return p != hunter }
	for way, ok := finder.Downhill(&away, at, free); ok; way, ok = finder.Downhill(&away, at, free) {
		at = way.Step(at)
	}
	if at != image.Pt(43, 0) {
		t.Errorf("it stopped at %v, short of the corridor's end", at)
	}
}

func TestATileOutOfAThreatsReachIsJustBeyondTheFarthest(t *testing.T) {
	finder := pathfind.NewWeighted(parseCosts("..#."), pathfind.Four)
	for start, want := range map[int]string{8: "-9 -10 - -12", -12: "14 13 - 12"} {
		var field pathfind.Field
		finder.Fill(&field, 0, pathfind.Source{Start: start})
		finder.Flee(&field, &field)
		if got := topRow(&field, 4); got != want {
			t.Errorf("from a start of %d: %s, want %s", start, got, want)
		}
	}
}

func TestOtherMovesPanicByName(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "moves is 3") {
			t.Errorf("got %s", got)
		}
	}()
	pathfind.NewWeighted(parseCosts("."), pathfind.King+1)
}
