package fov_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	_ "github.com/binday-game/binday/internal/testkit/seeded"
)

func Example() {
	transparent := grid.NewMask(5, 1)
	for x := range 5 {
		transparent.Set(image.Pt(x, 0), x != 2)
	}
	var view fov.View
	view.Compute(transparent, image.Pt(0, 0), 8)
	fmt.Println("the wall:", view.Visible(image.Pt(2, 0)))
	fmt.Println("behind it:", view.Visible(image.Pt(3, 0)))
	// Output:
	// the wall: true
	// behind it: false
}

// look returns the map as seen from its @, with ? for unseen tiles.
func look(text string, radius int) string {
	rows := strings.Split(text, "/")
	mask := grid.NewMask(len(rows[0]), len(rows))
	var from image.Point
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, rows[p.Y][p.X] != '#')
		if rows[p.Y][p.X] == '@' {
			from = p
		}
	}
	var view fov.View
	view.Compute(mask, from, radius)
	for p := range grid.Points(mask.Bounds()) {
		if !view.Visible(p) {
			rows[p.Y] = rows[p.Y][:p.X] + "?" + rows[p.Y][p.X+1:]
		}
	}
	return strings.Join(rows, "/")
}

func TestSight(t *testing.T) {
	const wide, tall = "........./....@..../.........", ".../.../.../.../.@./.../.../.../..."
	for _, c := range []struct {
		name, text string
		radius     int
		want       string
	}{
		{"row and column 0 are seen", ".../.@./...", 5, ".../.@./..."},
		{"a wide map", wide, 20, wide},
		{"a tall map", tall, 20, tall},
		{"a room shows all its walls", "######/#@...#/#....#/######", 9, "######/#@...#/#....#/######"},
		{"a wall hides what is behind it", "@.#..", 9, "@.#??"},
		{"a pillar's shadow widens at a slope of one half", "......./......./@#...../......./.......", 9, ".....??/...????/@#?????/...????/.....??"},
		{"light passes between corners", "@#./#../...", 9, "@#?/#../?.."},
		{"the radius is a disc", "...../...../..@../...../.....", 2, "??.??/?...?/..@../?...?/??.??"},
		{"radius 0 sees one tile", ".@.", 0, "?@?"},
		{"a negative radius sees nothing", ".@.", -1, "???"},
		{"the largest radius is safe", wide, math.MaxInt, wide},
		{"the smallest radius is safe", ".@.", math.MinInt, "???"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := look(c.text, c.radius); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestNothingOffTheMapIsSeenOrSees(t *testing.T) {
	var view fov.View
	if view.Visible(image.Point{}) {
		t.Error("the zero View sees a tile")
	}
	mask := scatter(1, 3, 3, 0)
	view.Compute(mask, image.Pt(1, 1), 9)
	for p := range grid.Points(mask.Bounds().Inset(-2)) {
		if view.Visible(p) != p.In(mask.Bounds()) {
			t.Errorf("%v: visible is %v", p, view.Visible(p))
		}
	}
	view.Compute(mask, image.Pt(-1, 1), 9)
	if view.Visible(image.Pt(0, 1)) {
		t.Error("a tile is seen from off the map")
	}
}

func TestALongCorridorIsSeenToItsEnd(t *testing.T) {
	var view fov.View
	view.Compute(scatter(1, 100000, 1, 0), image.Point{}, math.MaxInt)
	if !view.Visible(image.Pt(99999, 0)) {
		t.Error("the far end is unseen")
	}
}

func scatter(seed uint64, width, height, wallPercent int) *grid.Mask {
	random := rand.New(rand.NewPCG(seed, 0))
	mask := grid.NewMask(width, height)
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, random.IntN(100) >= wallPercent)
	}
	return mask
}

func TestSightIsSymmetric(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 16)
		mask := scatter(rapid.Uint64().Draw(t, "seed"), side.Draw(t, "width"), side.Draw(t, "height"), rapid.IntRange(0, 50).Draw(t, "walls"))
		radius := rapid.IntRange(0, 25).Draw(t, "radius")
		views := map[image.Point]*fov.View{}
		for p := range grid.Points(mask.Bounds()) {
			if mask.At(p) {
				views[p] = &fov.View{}
				views[p].Compute(mask, p, radius)
			}
		}
		for a, fromA := range views {
			for b, fromB := range views {
				if fromA.Visible(b) != fromB.Visible(a) {
					t.Fatalf("sight between %v and %v is one-way", a, b)
				}
			}
		}
	})
}

func BenchmarkCompute(b *testing.B) {
	mask := scatter(1, 256, 256, 3)
	for _, radius := range []int{8, 30, 100} {
		b.Run(fmt.Sprint("radius ", radius), func(b *testing.B) {
			b.ReportAllocs()
			var view fov.View
			for i := 0; b.Loop(); i++ {
				view.Compute(mask, image.Pt(i%256, i/256%256), radius)
			}
		})
	}
}

func TestTilesAreThoseThatAreVisible(t *testing.T) {
	open := grid.NewMask(5, 1)
	open.Set(image.Pt(1, 0), true)
	open.Set(image.Pt(2, 0), true)
	var view fov.View
	view.Compute(open, image.Pt(1, 0), 9)
	if fmt.Sprint(slices.Collect(view.Tiles())) != "[(0,0) (1,0) (2,0) (3,0)]" {
		t.Error(slices.Collect(view.Tiles()))
	}
}
