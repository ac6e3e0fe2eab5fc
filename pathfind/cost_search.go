package pathfind

import (
	"image"
	"math"
	"math/bits"
	"slices"
)

// A step's cost is its tile's times one of these. Their ratio is a convergent of
// sqrt 2, small enough that the dearest path on the largest map fits an int64.
const (
	straightUnit = 665857
	diagonalUnit = 941664
	// A bucket spans a little less than the cheapest step. So it holds only equal
	// totals, except with Eight, where a tile may be expanded before its best cost
	// is known. A tile waits, and is expanded, once for each time that it improves.
	costBucketShift = 19
	// Tiles are expanded so many at a time. More would spare the processor bad
	// guesses at loops' ends, but widen the search's way across even ground.
	batchSize = 16
)

// costSearch is A* over every tile, with a ring of buckets for its queue.
type costSearch struct {
	*ground
	diagonalUnit int64

	// best holds each tile's lowest cost so far, counted from origin, and
	// MinInt64 for a closed tile. Each search takes a lower origin, so that all
	// that earlier ones left looks dear and need not be cleared.
	best   []int64
	origin int64

	goal          image.Point
	along, saving int64 // of the estimate: each tile along an axis, less this for each diagonal
	ring          [][]int32
	waiting       int
	improved      [8 * batchSize]int32 // the neighbours that a batch has found better ways to
}

func newCostSearch(g *ground) *costSearch {
	s := &costSearch{ground: g, best: make([]int64, g.size())}
	s.diagonalUnit = [...]int64{Four: 2 * straightUnit, Eight: diagonalUnit, King: straightUnit}[g.moves]
	s.clear()
	return s
}

func (s *costSearch) clear() {
	for at := range s.best {
		s.clearTile(at)
	}
	s.origin = math.MaxInt64
}

func (s *costSearch) clearTile(at int) {
	s.best[at] = math.MaxInt64
	if s.costs[at] == 0 {
		s.best[at] = math.MinInt64
	}
}

func (s *costSearch) changed(p image.Point) { s.clearTile(s.index(p)) }

func (s *costSearch) appendPath(dst []image.Point, from, to image.Point) ([]image.Point, bool) {
	s.start(to)
	if !s.explore(from) {
		return dst, false
	}
	first := len(dst)
	dst = append(dst, to)
	for p := to; p != from; {
		p = s.before(p, from)
		dst = append(dst, p)
	}
	slices.Reverse(dst[first:])
	return dst, true
}

// start readies an empty ring, and an origin below all earlier costs.
func (s *costSearch) start(goal image.Point) {
	cheapest, dearest := s.costRange()
	s.goal = goal
	s.along = int64(cheapest) * straightUnit
	s.saving = int64(cheapest) * (2*straightUnit - s.diagonalUnit)

	longestStep := int64(dearest) * diagonalUnit
	// A step raises a total by its cost, and by as much again through the estimate.
	size := 1 << bits.Len64(uint64(2*longestStep>>costBucketShift+1))
	span := (2*int64(s.size()) + 1) * longestStep // more than any cost with its estimate
	if s.origin < 2*span {
		s.clear()
	}
	// Starting at the same bucket each time lets a query reuse the room that it grew.
	s.origin = (s.origin - span) &^ (int64(size)<<costBucketShift - 1)

	s.ring = s.ring[:cap(s.ring)]
	for len(s.ring) < size {
		s.ring = append(s.ring, nil)
	}
	s.ring, s.waiting = s.ring[:size], 0
	for i := range s.ring {
		s.ring[i] = s.ring[i][:0]
	}
}

// explore reports whether it found the cost of the goal. Within a bucket the
// newest tiles come first, which on even ground heads straight for the goal.
func (s *costSearch) explore(from image.Point) bool {
	goalCost := &s.best[s.index(s.goal)]
	*goalCost = math.MaxInt64
	s.best[s.index(from)] = s.origin
	s.enqueue([]int32{int32(s.index(from))}, *goalCost)
	for number := (s.origin + s.estimate(from.X, from.Y)) >> costBucketShift; s.waiting > 0; number++ {
		if number<<costBucketShift >= *goalCost {
			break
		}
		bucket := &s.ring[int(number)&(len(s.ring)-1)]
		for len(*bucket) > 0 {
			rest := max(len(*bucket)-batchSize, 0)
			batch := (*bucket)[rest:]
			*bucket = (*bucket)[:rest]
			s.waiting -= len(batch)
			improved := s.expand(batch)
			s.enqueue(improved, *goalCost)
		}
	}
	return *goalCost != math.MaxInt64
}

// expand offers the neighbours of a batch, and returns those that it improved.
func (s *costSearch) expand(batch []int32) []int32 {
	best, costs, stride := s.best, s.costs[:len(s.best)], s.stride()
	end := 0
	// Like wet, this always writes, so that it need not branch.
	offer := func(at int, cost int64) {
		was := best[at]
		best[at] = min(was, cost)
		s.improved[uint(end)%uint(len(s.improved))] = int32(at)
		end += int(bit(cost < was))
	}
	switch s.moves {
	case Four:
	case Eight:
		for _, tile := range batch {
			at, cost := int(tile), best[tile]
			for _, row := range [...]int{at - stride, at + stride} {
				if costs[row] != 0 && costs[at-1] != 0 {
					offer(row-1, cost+int64(costs[row-1])*diagonalUnit)
				}
				if costs[row] != 0 && costs[at+1] != 0 {
					offer(row+1, cost+int64(costs[row+1])*diagonalUnit)
				}
			}
		}
	case King:
		for _, tile := range batch {
			above, below, cost := int(tile)-stride, int(tile)+stride, best[tile]
			offer(above-1, cost+int64(costs[above-1])*straightUnit)
			offer(above+1, cost+int64(costs[above+1])*straightUnit)
			offer(below-1, cost+int64(costs[below-1])*straightUnit)
			offer(below+1, cost+int64(costs[below+1])*straightUnit)
		}
	}
	for _, tile := range batch {
		at, cost := int(tile), best[tile]
		offer(at-stride, cost+int64(costs[at-stride])*straightUnit)
		offer(at+stride, cost+int64(costs[at+stride])*straightUnit)
		offer(at-1, cost+int64(costs[at-1])*straightUnit)
		offer(at+1, cost+int64(costs[at+1])*straightUnit)
	}
	return s.improved[:end]
}

// enqueue makes tiles wait, if a path through them might cost less than a bound.
func (s *costSearch) enqueue(tiles []int32, bound int64) {
	best, ring, stride := s.best, s.ring, uint32(s.stride())
	for _, at := range tiles {
		total := best[at] + s.estimate(int(uint32(at)%stride)-1, int(uint32(at)/stride)-1)
		if total < bound {
			bucket := &ring[int(total>>costBucketShift)&(len(ring)-1)]
			*bucket = append(*bucket, at)
			s.waiting++
		}
	}
}

// estimate is the cost from a tile to the goal if all were as cheap as the cheapest.
func (s *costSearch) estimate(x, y int) int64 {
	dx, dy := abs(x-s.goal.X), abs(y-s.goal.Y)
	return int64(dx+dy)*s.along - int64(min(dx, dy))*s.saving
}

// before returns a tile from which a cheapest way steps to p. Of several, it
// takes the nearest to the path's start, which keeps a King from weaving.
func (s *costSearch) before(p, start image.Point) (nearest image.Point) {
	at, least := s.index(p), int64(math.MaxInt64)
	for _, way := range s.moves.ways() {
		unit := int64(straightUnit)
		if way.Diagonal() {
			unit = s.diagonalUnit
		}
		if s.best[at+s.offset(way)] != s.best[at]-int64(s.costs[at])*unit || !s.allows(p, way) {
			continue
		}
		d := way.Step(p).Sub(start)
		if square := int64(d.X)*int64(d.X) + int64(d.Y)*int64(d.Y); square < least {
			nearest, least = way.Step(p), square
		}
	}
	return nearest
}
