package pathfind

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

// Costs are integers, so that every platform finds the same path. Their ratio
// is a convergent of sqrt 2, close enough to rank paths of millions of steps
// exactly. They count up from far below zero, so that an unvisited tile's zero
// is dearer than any path.
const (
	straightCost = 1311738121
	diagonalCost = 1855077841
	startCost    = -1 << 62
	// A King's diagonal is dearer by too little to add up to a step. That keeps its
	// paths straight, and gives the jumps one path to prefer.
	kingDiagonalCost = straightCost + 1
)

// jumpSearch is A* over jump points: jump.go finds a node's successors.
type jumpSearch struct {
	layout
	frontier
	moves   Moves
	saving  int64   // what a diagonal saves on two straight steps
	slack   int64   // a path that is cheaper by no more than this is no better
	open    []uint8 // shared with the Finder
	lanes   [4]lane // by heading
	scanned []*lane // the lanes that have stops

	best    []int64 // each tile's lowest cost so far; all zero between searches
	goal    image.Point
	goalAt  int
	current int32 // the node being expanded
}

func newJumpSearch(g *ground) *jumpSearch {
	s := &jumpSearch{layout: g.layout, moves: g.moves, open: g.costs, best: make([]int64, g.size())}
	s.nodes = make([]node, 0, 256)
	switch s.moves {
	case Four:
	case Eight:
		s.saving = 2*straightCost - diagonalCost
	case King:
		s.saving, s.slack = 2*straightCost-kingDiagonalCost, straightCost/2
	}
	for h := range diagonal {
		s.lanes[h] = newLane(s.layout, h, s.moves)
		if s.moves != Four || h == east || h == west {
			s.lanes[h].build(s.layout, s.open)
			s.scanned = append(s.scanned, &s.lanes[h])
		}
	}
	return s
}

// changed updates the stops that depend on a tile.
func (s *jumpSearch) changed(centre image.Point) {
	for p := range grid.Points(s.around(centre)) {
		s.refresh(p)
	}
}

func (s *jumpSearch) refresh(p image.Point) {
	for _, l := range s.scanned {
		l.refresh(s.open, p, s.index(p))
	}
}

// explore returns the last node of a shortest path between open tiles, or none.
func (s *jumpSearch) explore(from, to image.Point) int32 {
	s.goal, s.goalAt, s.current = to, s.index(to), none
	for _, l := range s.scanned {
		l.mark(to, 1) // so that no run need look out for the goal
	}
	s.reset(startCost + s.estimate(from))
	s.add(from, s.index(from), startCost, anywhere)

	last := int32(none)
	for s.current = s.pop(); s.current != none && s.floor() <= s.best[s.goalAt]; s.current = s.pop() {
		n, first := &s.nodes[s.current], len(s.nodes)
		switch at := s.index(n.point()); {
		case n.cost > s.best[at]: // a better way here has been found since
		case at == s.goalAt:
			last = s.current
		case n.total >= s.best[s.goalAt]-s.slack:
		case s.moves == Eight:
			s.expand(n.point(), at, n.cost, n.heading)
		case s.moves == Four:
			s.expand(n.point(), at, n.cost, n.heading)
			s.promote(first)
		default:
			s.expandKing(n.point(), at, n.cost, n.heading)
			s.promote(first)
		}
	}

	for i := range s.nodes {
		s.best[s.index(s.nodes[i].point())] = 0
	}
	s.refresh(to)
	return last
}

// promote chooses which goes next, of the nodes from first on that are as
// promising as their parent. It takes the one with the most shortest ways on to
// the goal, since scattered obstacles are least likely to block them all. With
// Four that is nearest to the goal's diagonal, and for a King to its row or column.
func (s *jumpSearch) promote(first int) {
	head := &s.heads[uint(s.lowest)%buckets]
	chosen, least := head, math.MaxInt
	for link := head; int(*link) >= first; link = &s.nodes[*link].next {
		d := s.nodes[*link].point().Sub(s.goal)
		off := min(abs(d.X), abs(d.Y))
		if s.moves == Four {
			off = abs(abs(d.X) - abs(d.Y))
		}
		if off < least {
			chosen, least = link, off
		}
	}
	if id := *chosen; chosen != head {
		*chosen = s.nodes[id].next
		s.nodes[id].next, *head = *head, id
	}
}

// add records the best way so far to the tile at p, whose index is at.
func (s *jumpSearch) add(p image.Point, at int, cost int64, h heading) {
	s.best[at] = cost
	s.nodes = append(s.nodes, node{})
	n := &s.nodes[len(s.nodes)-1]
	n.cost, n.total = cost, cost+s.estimate(p)
	n.x, n.y, n.parent, n.heading = int32(p.X), int32(p.Y), s.current, h
	s.push(int32(len(s.nodes) - 1))
}

// estimate is the cost from p to the goal on an empty map.
func (s *jumpSearch) estimate(p image.Point) int64 {
	dx, dy := abs(p.X-s.goal.X), abs(p.Y-s.goal.Y)
	return int64(dx+dy)*straightCost - int64(min(dx, dy))*s.saving
}
