package brain

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

// These are the moves of a body with no Cost. Every choice here tries north, east,
// south and west in that order, and recorded games depend on each result.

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
	if step := s.nearer(s.At, s.narrowsGap); step.Verb == Step {
		return step
	}
	return s.closeIn()
}

// narrowsGap reports whether a tile is free, and nearer to the target's row or column.
func (s *Situation) narrowsGap(tile image.Point) bool {
	here, _ := s.gaps(s.At)
	there, _ := s.gaps(tile)
	return s.free(tile) && there < here
}

// gaps returns how far a tile is from the target along each axis, the shorter first.
func (s *Situation) gaps(tile image.Point) (near, far int) {
	d := tile.Sub(s.Memory.LastKnown)
	x, y := max(d.X, -d.X), max(d.Y, -d.Y)
	return min(x, y), max(x, y)
}

// takePosition stays or steps, whichever gives a shot and the least discomfort
// at that distance. With nothing better and no shot, it closes in.
func (s *Situation) takePosition(discomfort func(steps int) int) Decision {
	const noShot = 3
	best, least, bestHits := Decision{}, math.MaxInt, false
	for _, way := range [...]grid.Direction{0, grid.North, grid.East, grid.South, grid.West} {
		tile := way.Step(s.At)
		steps, reachable := s.steps(tile)
		if !reachable || way != 0 && !s.free(tile) {
			continue
		}
		cost := discomfort(steps)
		_, hits := s.aim(tile)
		if !hits {
			cost += noShot
		}
		if cost < least {
			best, least, bestHits = stepOrWait(way), cost, hits
		}
	}
	if best.Verb == Wait && !bestHits {
		return s.lineUp()
	}
	return best
}
