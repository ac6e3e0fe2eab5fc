package pathfind

import "image"

// A King cuts corners, so its paths turn beside a closed tile, a step sooner
// than those of Eight, and a diagonal sweep may turn too.

// expandKing adds the successors of a node that was reached with a heading.
func (s *jumpSearch) expandKing(p image.Point, at int, cost int64, h heading) {
	closed := func(h heading) bool { return s.open[at+s.lanes[h].step] == 0 }
	switch {
	case h == anywhere:
		for h := range diagonal {
			s.sweepKing(p, at, cost, h)
		}
		for h := range diagonal {
			s.run(p, at, cost, h)
		}
	case h >= diagonal:
		h -= diagonal
		if closed(h.left()) {
			s.sweepKing(p, at, cost, h.left())
		}
		if closed(h.right().right()) {
			s.sweepKing(p, at, cost, h.right())
		}
		s.run(p, at, cost, h)
		s.run(p, at, cost, h.right())
		s.sweepKing(p, at, cost, h)
	default:
		if closed(h.left()) {
			s.sweepKing(p, at, cost, h.left())
		}
		if closed(h.right()) {
			s.sweepKing(p, at, cost, h)
		}
		s.run(p, at, cost, h)
	}
}

// sweepKing is sweepDiagonal for a King. It ends in a node where it may turn.
func (s *jumpSearch) sweepKing(p image.Point, at int, cost int64, h heading) {
	open, a, b := s.open, &s.lanes[h%4], &s.lanes[h.right()]
	step, delta := a.step+b.step, a.delta.Add(b.delta)
	for swept := 1; open[at+step] != 0; swept++ {
		p, at, cost = p.Add(delta), at+step, cost+kingDiagonalCost
		turns := opening(open, at-a.step+b.step, b.step) | opening(open, at-b.step+a.step, a.step)
		if at == s.goalAt || turns != 0 || swept == sweepLimit {
			s.land(p, at, cost, diagonal+h, 0)
			return
		}
		if n := a.run(a.position(p)); open[at+n*a.step] != 0 && s.land(p, at, cost, h, n) {
			return
		}
		if n := b.run(b.position(p)); open[at+n*b.step] != 0 && s.land(p, at, cost, h.right(), n) {
			return
		}
	}
}
