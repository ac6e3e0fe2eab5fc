package brain

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// Every choice here tries north, east, south and west in that order.

func stepOrWait(way grid.Direction) Decision {
	if way == 0 {
		return Decision{}
	}
	return Decision{Step, way}
}

func (s *Situation) steps(from image.Point) (int, bool) {
	if s.Steps == nil {
		return 0, false
	}
	return s.Steps(from)
}

func (s *Situation) free(tile image.Point) bool {
	return s.Free != nil && s.Steps != nil && s.Free(tile)
}

func (s *Situation) aim(from image.Point) (grid.Direction, bool) {
	if s.Aim == nil {
		return s.Facing, false
	}
	return s.Aim(from)
}

// attack fires if that would hit, or else strikes if it can.
func (s *Situation) attack() (Decision, bool) {
	if s.Loaded {
		if way, hits := s.aim(s.At); hits {
			return Decision{Fire, way}, true
		}
	}
	for _, way := range grid.Directions() {
		if s.Melee && way.Step(s.At) == s.Memory.LastKnown {
			return Decision{Strike, way}, true
		}
	}
	return Decision{}, false
}

// nearer returns the first step from a tile that is on a shortest path and is
// allowed.
func (s *Situation) nearer(from image.Point, allowed func(image.Point) bool) Decision {
	here, _ := s.steps(from)
	for _, way := range grid.Directions() {
		if there, reachable := s.steps(way.Step(from)); reachable && there < here && allowed(way.Step(from)) {
			return Decision{Step, way}
		}
	}
	return Decision{}
}

// closeIn prefers a step after which the way is still open, even if that step is
// sideways.
func (s *Situation) closeIn() Decision {
	here, _ := s.steps(s.At)
	if here <= 1 {
		return s.nearer(s.At, s.free)
	}
	freeAhead := func(next image.Point) bool { return next != s.At && s.free(next) }
	leadsOn := func(tile image.Point) bool {
		steps, _ := s.steps(tile)
		return s.free(tile) && (steps == 1 || s.nearer(tile, freeAhead).Verb == Step)
	}
	for _, allowed := range [...]func(image.Point) bool{leadsOn, s.free} {
		if step := s.nearer(s.At, allowed); step.Verb == Step {
			return step
		}
	}
	for _, way := range grid.Directions() {
		if leadsOn(way.Step(s.At)) {
			return Decision{Step, way}
		}
	}
	return Decision{}
}

// lineUp closes in across the shorter side, which brings the target into a row
// or a column soonest.
func (s *Situation) lineUp() Decision {
	gap := func(tile image.Point) int {
		d := tile.Sub(s.Memory.LastKnown)
		return min(max(d.X, -d.X), max(d.Y, -d.Y))
	}
	narrowsGap := func(tile image.Point) bool { return s.free(tile) && gap(tile) < gap(s.At) }
	if step := s.nearer(s.At, narrowsGap); step.Verb == Step {
		return step
	}
	return s.closeIn()
}

// search goes to the last known position, and there looks about.
func (s *Situation) search() Decision {
	if s.Memory.Awareness == Unaware {
		return Decision{}
	}
	if step := s.closeIn(); step.Verb == Step {
		return step
	}
	return Decision{Wait, grid.Directions()[s.Facing%4]}
}
