package dungeon

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/binday-game/binday/grid"
)

func (a *automaton) rockAt(p image.Point) bool { return a.row(p.Y)[p.X/64]>>(p.X%64)&1 == 1 }

// plainPass applies a rule by counting, to a mask that is on for floor.
func plainPass(floor *grid.Mask, rule CellularRule) *grid.Mask {
	rockAround := func(p image.Point, reach int) (rock int) {
		for q := range grid.Points(image.Rect(-reach, -reach, reach+1, reach+1).Add(p)) {
			rock += count(!floor.At(q))
		}
		return rock
	}
	next := grid.NewMask(floor.Bounds().Dx(), floor.Bounds().Dy())
	for p := range grid.Points(floor.Bounds()) {
		next.Set(p, rockAround(p, 1) < rule.AtLeast && rockAround(p, 2) >= rule.FewerThan)
	}
	return next
}

func TestTheAutomatonAgreesWithCountingUnderEveryRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	widths := []int{5, 20, 61, 62, 63, 64, 65, 80, 126, 127, 128, 129}
	for numbers := range grid.Points(image.Rect(1, 0, 11, 26)) {
		rule := CellularRule{AtLeast: numbers.X, FewerThan: numbers.Y}
		width, height := widths[random.IntN(len(widths))], 5+random.IntN(8)
		a, floor := newAutomaton(width, height), grid.NewMask(width, height)
		a.scatter(random, 5+random.IntN(90))
		for p := range grid.Points(floor.Bounds()) {
			floor.Set(p, !a.rockAt(p))
		}
		for range 2 {
			a.pass(rule)
			floor = plainPass(floor, rule)
			for p := range grid.Points(floor.Bounds()) {
				if a.rockAt(p) == floor.At(p) {
					t.Fatalf("%+v at %dx%d differs at %v", rule, width, height, p)
				}
			}
		}
	}
}

func TestNoiseHasTheShareOfRockAskedFor(t *testing.T) {
	const side = 300
	for _, percent := range []int{1, 25, 48, 50, 73, 99} {
		a, rock := newAutomaton(side, side), 0
		a.scatter(rand.New(rand.NewPCG(1, 1)), percent)
		for p := range grid.Points(image.Rect(0, 0, side, side)) {
			rock += count(a.rockAt(p))
		}
		if perThousand := 1000 * rock / (side * side); abs(perThousand-10*percent) > 6 {
			t.Errorf("%d%% gives %d in a thousand", percent, perThousand)
		}
	}
}
