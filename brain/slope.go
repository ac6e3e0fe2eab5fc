package brain

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

// field gives each tile a value, which a body lowers by walking.
type field func(image.Point) (value int, reachable bool)

func anywhere(image.Point) bool { return true }

// descend returns the allowed step to a lower tile that begins the cheapest walk,
// and the cost of that walk. Ties go by the order of [grid.Compass].
func (s *Scene) descend(values field, from image.Point, allowed func(image.Point) bool) (best grid.Direction, least int64) {
	least = math.MaxInt64
	here, reachable := values(from)
	if !reachable {
		return 0, least
	}
	for _, way := range grid.Compass() {
		tile := way.Step(from)
		there, reachable := values(tile)
		if !reachable || there >= here {
			continue
		}
		cost := s.cost(from, way)
		if walk := cost + int64(there); cost > 0 && walk < least && allowed(tile) {
			best, least = way, walk
		}
	}
	return best, least
}

// cheapestStep returns an allowed step only if no other begins a cheaper walk.
func (s *Scene) cheapestStep(allowed func(image.Point) bool) grid.Direction {
	_, least := s.descend(s.steps, s.At, anywhere)
	if way, walk := s.descend(s.steps, s.At, allowed); walk == least {
		return way
	}
	return 0
}

// pursue steps along a cheapest path, or waits if every such step is taken.
func (s *Scene) pursue() Decision {
	if s.Cost == nil {
		return s.nearer(s.At, s.free)
	}
	return stepOrWait(s.cheapestStep(s.vacant))
}

// approach steps nearer to the target, or else aside if that leads round those in the way.
func (s *Scene) approach() Decision {
	if s.Cost == nil {
		return s.closeIn()
	}
	if way := s.advance(s.At); way != 0 {
		return Decision{Step, way}
	}
	return stepOrWait(s.sidestep())
}

// passable is vacant as it will be once the body has moved.
func (s *Scene) passable(tile image.Point) bool { return tile == s.At || s.vacant(tile) }

// advance returns a step down from a tile, and prefers one after which the way is still open.
func (s *Scene) advance(from image.Point) grid.Direction {
	if way, _ := s.descend(s.steps, from, s.leadsOn); way != 0 {
		return way
	}
	way, _ := s.descend(s.steps, from, s.passable)
	return way
}

func (s *Scene) leadsOn(tile image.Point) bool {
	if !s.passable(tile) {
		return false
	}
	if tile == s.Memory.LastKnown || s.wayToStrike(tile) != 0 {
		return true
	}
	way, _ := s.descend(s.steps, tile, s.passable)
	return way != 0
}

// sidestep returns the cheapest step from which advancing would soon bring the
// body nearer than it is. Without that test it would dither behind a crowd.
func (s *Scene) sidestep() (best grid.Direction) {
	here, reachable := s.steps(s.At)
	if !reachable || s.wayToStrike(s.At) != 0 {
		return 0
	}
	least := int64(math.MaxInt64)
	for _, way := range grid.Compass() {
		tile := way.Step(s.At)
		there, _ := s.steps(tile)
		walk := s.cost(s.At, way) + int64(there)
		if s.canStep(way) && walk < least && s.advancesBelow(here, tile) {
			best, least = way, walk
		}
	}
	return best
}

func (s *Scene) advancesBelow(value int, from image.Point) bool {
	const foresight = 8 // steps
	for range foresight {
		way := s.advance(from)
		if way == 0 {
			return false
		}
		from = way.Step(from)
		if there, _ := s.steps(from); there < value {
			return true
		}
	}
	return false
}

// seekShot stays or steps, whichever gives a shot and the least discomfort at
// that distance. With no shot in reach, it closes in.
func (s *Scene) seekShot(discomfort func(tiles int) int) Decision {
	if s.Cost == nil {
		return s.takePosition(discomfort)
	}
	// Range is in tiles, which Steps is not once terrain has costs.
	rate := func(tile image.Point) int {
		if _, hits := s.aim(tile); !hits {
			return math.MaxInt
		}
		_, far := s.gaps(tile)
		return discomfort(far)
	}
	var best grid.Direction
	var bestCost int64
	least := rate(s.At)
	for _, way := range grid.Compass() {
		if !s.canStep(way) {
			continue
		}
		rating, cost := rate(way.Step(s.At)), s.cost(s.At, way)
		if rating < least || rating == least && cost < bestCost {
			best, least, bestCost = way, rating, cost
		}
	}
	if least < math.MaxInt {
		return stepOrWait(best)
	}
	linesUp := func(tile image.Point) bool { return s.narrowsGap(tile) && s.leadsOn(tile) }
	if way := s.cheapestStep(linesUp); way != 0 {
		return Decision{Step, way}
	}
	return s.approach()
}
