package brain

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// Coward runs while it is aware or alert, and attacks only when it is cornered.
// It goes down [Scene.Away], which can lead it past its hunter to a way out.
// Without one it goes up Steps, and so may back into a dead end.
type Coward struct{ Lookout }

// Decide implements [Brain].
func (c Coward) Decide(s Situation) Decision { return c.Choose(Scene{Situation: s}) }

// Choose implements [Mind].
func (Coward) Choose(s Scene) Decision {
	if s.Memory.Awareness == Unaware {
		return Decision{}
	}
	if way := s.escape(); way != 0 {
		return Decision{Step, way}
	}
	if s.Memory.Awareness != Aware {
		return s.lookAbout()
	}
	attack, _ := s.attack()
	return attack
}

func (s *Scene) escape() grid.Direction {
	if s.Away == nil {
		way, _ := s.descend(s.nearness, s.At, s.vacant)
		return way
	}
	// Every tile of a flee field is a place to stop, and a walk may cost more than it gains.
	here, _ := s.Away(s.At)
	if _, walk := s.descend(s.Away, s.At, anywhere); walk > int64(here) {
		return 0
	}
	way, _ := s.descend(s.Away, s.At, s.vacant)
	return way
}

func (s *Scene) nearness(tile image.Point) (int, bool) {
	steps, reachable := s.steps(tile)
	return -steps, reachable
}
