package brain

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// Mind is a brain that chooses from a whole [Scene]. Every brain in this package
// is both a Mind and a [Brain], and its Decide is Choose for a Scene that has
// nothing but the Situation.
type Mind interface {
	// Perceive is as in [Brain].
	Perceive(Memory, Senses) Memory
	// Choose chooses one action.
	Choose(Scene) Decision
}

// Scene is a [Situation] with diagonals, terrain that slows, a way of escape and
// chance. Each of these may be left out.
type Scene struct {
	Situation
	// Cost returns what a step from a tile costs, ignoring bodies, or 0 if the
	// terrain forbids it. It is asked about all eight directions, and about steps
	// off the map. It should agree with the moves and costs that filled Steps.
	//
	// A body with a Cost takes the cheapest way, and strikes along any diagonal
	// that it could step along. One without keeps to four directions.
	Cost func(from image.Point, way grid.Direction) int
	// Away is lower on tiles that are safer, for a [Coward]. The At method of a
	// field that pathfind's Flee has filled fits.
	Away func(from image.Point) (value int, reachable bool)
	// Seed decides a [Wanderer]'s step, together with its tile. Give a number that
	// differs from one go to the next, such as the time.
	Seed uint64

	_ struct{} // so that fields can be added
}

// cost is 0 for a step that the terrain forbids.
func (s *Scene) cost(from image.Point, way grid.Direction) int64 {
	switch {
	case s.Cost != nil:
		return int64(max(s.Cost(from, way), 0))
	case way.Diagonal():
		return 0
	}
	return 1
}

func (s *Scene) vacant(tile image.Point) bool { return s.Free != nil && s.Free(tile) }

// canStep reports whether both terrain and bodies allow a step now.
func (s *Scene) canStep(way grid.Direction) bool {
	return s.cost(s.At, way) > 0 && s.vacant(way.Step(s.At))
}

// wayToStrike returns the direction of the target from a tile beside it, or none.
func (s *Scene) wayToStrike(from image.Point) grid.Direction {
	way := grid.Towards(from, s.Memory.LastKnown)
	if way.Step(from) != s.Memory.LastKnown || way.Diagonal() && s.cost(from, way) == 0 {
		return 0
	}
	return way
}

// attack fires if that would hit, or else strikes if it can.
func (s *Scene) attack() (Decision, bool) {
	if s.Loaded {
		if way, hits := s.aim(s.At); hits {
			return Decision{Fire, way}, true
		}
	}
	if way := s.wayToStrike(s.At); s.Melee && way != 0 {
		return Decision{Strike, way}, true
	}
	return Decision{}, false
}

// search goes to the last known position, and there looks about.
func (s *Scene) search() Decision {
	if s.Memory.Awareness == Unaware {
		return Decision{}
	}
	if step := s.approach(); step.Verb == Step {
		return step
	}
	return s.lookAbout()
}

func (s *Scene) lookAbout() Decision { return Decision{Wait, grid.Directions()[s.Facing%4]} }
