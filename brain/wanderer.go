package brain

import (
	"image"
	"math/rand/v2"

	"github.com/binday-game/binday/grid"
)

// Wanderer roams while it is unaware, and is otherwise a [Warrior]. It tends to
// keep to its Facing and to cheap terrain, and turns back only at a dead end. So
// set Facing to the Way of its last decision. It needs no Steps to roam.
type Wanderer struct{ Lookout }

// Decide implements [Brain].
func (w Wanderer) Decide(s Situation) Decision { return w.Choose(Scene{Situation: s}) }

// Choose implements [Mind].
func (Wanderer) Choose(s Scene) Decision {
	if s.Memory.Awareness != Unaware {
		return Warrior{}.Choose(s)
	}
	return stepOrWait(s.roam())
}

// roam draws one of the possible steps, each by its weight.
func (s *Scene) roam() (drawn grid.Direction) {
	random := rand.NewPCG(s.Seed, uint64(s.At.X)<<32^uint64(s.At.Y))
	back := s.Facing.Opposite()
	var total uint64
	for _, way := range grid.Compass() {
		if way == back || !s.canStep(way) {
			continue
		}
		weight := max(1, keenness(s.Facing, way)<<16/uint64(max(1, s.cost(s.At, way))))
		total += weight
		if random.Uint64()%total < weight {
			drawn = way
		}
	}
	if drawn == 0 && back != 0 && s.canStep(back) {
		return back
	}
	return drawn
}

// keenness is greater for a smaller turn.
func keenness(facing, way grid.Direction) uint64 {
	ahead, step := offset(facing), offset(way)
	switch along := ahead.X*step.X + ahead.Y*step.Y; {
	case way == facing:
		return 32
	case along > 0:
		return 12
	case along == 0:
		return 6
	}
	return 1
}

func offset(way grid.Direction) image.Point { return way.Step(image.Point{}) }
