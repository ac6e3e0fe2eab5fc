package pathfind

import (
	"image"
	"slices"
)

// Costs are integers, so that every platform finds the same path. Their ratio
// is a convergent of sqrt 2, close enough to rank paths of millions of steps
// exactly.
const (
	straightCost = 1311738121
	diagonalCost = 1855077841
)

// AppendPath appends a shortest path to dst: every tile, both ends included.
// If there is none, or an end is closed or off the map, it returns dst
// unchanged and false.
//
// Which of several shortest paths it returns may differ between releases. For
// moves that must replay, descend a [Field] instead.
func (f *Finder) AppendPath(dst []image.Point, from, to image.Point) ([]image.Point, bool) {
	if !f.isOpen(from) || !f.isOpen(to) || !f.explore(from, to) {
		return dst, false
	}
	first := len(dst)
	for at := f.index(to); at != noTile; at = f.search.visits[at].previous {
		dst = append(dst, f.point(at))
	}
	slices.Reverse(dst[first:])
	return dst, true
}

// noTile is a corner of the border, where no path goes.
const noTile = 0

// search is the state of one A* search. A visit counts only if it has the
// search's number, so nothing is cleared between searches.
type search struct {
	number   uint64
	visits   []visit
	frontier frontier
}

type visit struct {
	number   uint64
	cost     int64
	previous int32
}

// explore runs A* and reports whether it reached to.
func (f *Finder) explore(from, to image.Point) bool {
	s := &f.search
	if s.visits == nil {
		s.visits = make([]visit, f.size())
	}
	s.number++
	s.visits[f.index(from)] = visit{number: s.number, previous: noTile}
	s.frontier = append(s.frontier[:0], candidate{tile: f.index(from)})
	for len(s.frontier) > 0 {
		best := s.frontier.pop()
		if best.tile == f.index(to) {
			return true
		}
		if best.cost > s.visits[best.tile].cost {
			continue
		}
		for _, step := range f.steps {
			next, cost := best.tile+step.to, best.cost+step.cost
			if !f.allows(best.tile, step) || s.visits[next].number == s.number && s.visits[next].cost <= cost {
				continue
			}
			s.visits[next] = visit{s.number, cost, best.tile}
			s.frontier.push(candidate{cost + f.estimate(f.point(next), to), cost, next})
		}
	}
	return false
}

// estimate is the cost between two tiles on an empty map.
func (f *Finder) estimate(a, b image.Point) int64 {
	dx, dy := int64(max(a.X-b.X, b.X-a.X)), int64(max(a.Y-b.Y, b.Y-a.Y))
	if len(f.steps) == 4 {
		return (dx + dy) * straightCost
	}
	return max(dx, dy)*straightCost + min(dx, dy)*(diagonalCost-straightCost)
}
