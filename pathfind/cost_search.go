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
	// totals, except with Eight, where a tile may then be expanded twice.
	costBucketShift = 19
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
	ring          [][]visit
	waiting       int
}

// visit is a tile that waits to be expanded, and the cost of reaching it.
type visit struct {
	x, y int32
	cost int64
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
		p = s.before(p)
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
	span := (2*int64(s.size()) + 1) * longestStep // more than any cost with its estimate
	if s.origin < span {
		s.clear()
	}
	s.origin -= span

	// A step raises a total by its cost, and by as much again through the estimate.
	size := 1 << bits.Len64(uint64(2*longestStep>>costBucketShift+1))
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
// newest tile comes first, which on even ground heads straight for the goal.
func (s *costSearch) explore(from image.Point) bool {
	goalCost := &s.best[s.index(s.goal)]
	*goalCost = math.MaxInt64
	s.add(from.X, from.Y, s.index(from), s.origin)
	for number := (s.origin + s.estimate(from.X, from.Y)) >> costBucketShift; s.waiting > 0; number++ {
		if number<<costBucketShift >= *goalCost {
			break
		}
		bucket := &s.ring[int(number)&(len(s.ring)-1)]
		for len(*bucket) > 0 {
			v := (*bucket)[len(*bucket)-1]
			*bucket = (*bucket)[:len(*bucket)-1]
			s.waiting--
			if *goalCost == math.MaxInt64 || v.cost+s.estimate(int(v.x), int(v.y)) < *goalCost {
				s.expand(int(v.x), int(v.y), v.cost)
			}
		}
	}
	return *goalCost != math.MaxInt64
}

// expand offers a tile's neighbours. Straight steps go last so as to be tried
// first, which keeps a King's path from weaving.
func (s *costSearch) expand(x, y int, cost int64) {
	stride := s.stride()
	at := (y+1)*stride + x + 1
	best, costs := s.best, s.costs[:len(s.best)]
	if best[at] != cost {
		return // a better way here has been found since
	}
	if s.moves != Four {
		s.expandDiagonals(x, y, at, cost)
	}
	offer := func(x, y, at int) {
		if total := cost + int64(costs[at])*straightUnit; total < best[at] {
			s.add(x, y, at, total)
		}
	}
	offer(x, y-1, at-stride)
	offer(x, y+1, at+stride)
	offer(x-1, y, at-1)
	offer(x+1, y, at+1)
}

func (s *costSearch) expandDiagonals(x, y, at int, cost int64) {
	best, costs, stride := s.best, s.costs[:len(s.best)], s.stride()
	offer := func(dx, dy int) {
		to := at + dy*stride + dx
		total := cost + int64(costs[to])*s.diagonalUnit
		if total < best[to] && (s.moves == King || costs[at+dx] != 0 && costs[to-dx] != 0) {
			s.add(x+dx, y+dy, to, total)
		}
	}
	offer(-1, -1)
	offer(1, -1)
	offer(-1, 1)
	offer(1, 1)
}

// add records the best way so far to a tile, and makes it wait.
func (s *costSearch) add(x, y, at int, cost int64) {
	s.best[at] = cost
	bucket := &s.ring[int((cost+s.estimate(x, y))>>costBucketShift)&(len(s.ring)-1)]
	*bucket = append(*bucket, visit{int32(x), int32(y), cost})
	s.waiting++
}

// estimate is the cost from a tile to the goal if all were as cheap as the cheapest.
func (s *costSearch) estimate(x, y int) int64 {
	dx, dy := abs(x-s.goal.X), abs(y-s.goal.Y)
	return int64(dx+dy)*s.along - int64(min(dx, dy))*s.saving
}

// before returns a tile from which a cheapest way steps to p.
func (s *costSearch) before(p image.Point) image.Point {
	at := s.index(p)
	for _, way := range s.moves.ways() {
		unit := int64(straightUnit)
		if way.Diagonal() {
			unit = s.diagonalUnit
		}
		if s.best[at+s.offset(way)] == s.best[at]-int64(s.costs[at])*unit && s.allows(p, way) {
			return way.Step(p)
		}
	}
	panic("pathfind: a tile on a path has none before it")
}
