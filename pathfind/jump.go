package pathfind

import "image"

// Jump point search, after Harabor and Grastien, follows only one of each set
// of equally short paths: the one that goes from corner to corner by a sweep
// and then a run. With eight moves a sweep is diagonal and a run is straight;
// with four, a sweep is along a column and a run along a row. A sweep goes a
// tile at a time and starts runs from each, and a run is one look at a lane.
//
// Throughout, p is a tile, at is its index and cost is that of reaching it.

// sweepLimit is how far a sweep goes before the rest of it waits its turn as a
// node, so that a short path does not pay for all of a large open map.
const sweepLimit = 32

// expand adds the successors of a node that was reached with a heading.
func (s *jumpSearch) expand(p image.Point, at int, cost int64, h heading) {
	switch {
	case h == anywhere:
		for h := range diagonal {
			s.follow(p, at, cost, h)
			if s.moves == Eight {
				s.sweepDiagonal(p, at, cost, h)
			}
		}
	case h >= diagonal:
		s.sweepDiagonal(p, at, cost, h-diagonal)
	case s.moves == Four && (h == north || h == south):
		s.sweepColumn(p, at, cost, h)
	default:
		s.run(p, at, cost, h)
		step := s.lanes[h].step
		if left := h.left(); opening(s.open, at+s.lanes[left].step, step) != 0 {
			s.follow(p, at, cost, left)
			if s.moves == Eight {
				s.sweepDiagonal(p, at, cost, left)
			}
		}
		if right := h.right(); opening(s.open, at+s.lanes[right].step, step) != 0 {
			s.follow(p, at, cost, right)
			if s.moves == Eight {
				s.sweepDiagonal(p, at, cost, h)
			}
		}
	}
}

// follow sets off with a straight heading.
func (s *jumpSearch) follow(p image.Point, at int, cost int64, h heading) {
	if s.moves == Four && (h == north || h == south) {
		s.sweepColumn(p, at, cost, h)
	} else {
		s.run(p, at, cost, h)
	}
}

// run goes straight to the next stop, and lands there unless it is closed.
func (s *jumpSearch) run(p image.Point, at int, cost int64, h heading) {
	l := &s.lanes[h%4]
	if n := l.run(l.position(p)); s.open[at+n*l.step] != 0 {
		s.land(p, at, cost, h, n)
	}
}

// land offers the tile n steps on as a node. It reports whether coming back
// from that tile is a cheaper way to p, in which case the sweep that is at p
// is on no shortest path and can end.
//
// A King may go on from a tile by any way there with the fewest steps. To follow
// each that only saves diagonals would search the same ground over and over.
func (s *jumpSearch) land(p image.Point, at int, cost int64, h heading, n int) (beaten bool) {
	l := &s.lanes[h%4]
	at += n * l.step
	length, known := int64(n)*straightCost, s.best[at]
	if cost+length < known-s.slack {
		s.add(p.Add(l.delta.Mul(n)), at, cost+length, h)
	}
	return known+length < cost-s.slack
}

// sweepColumn goes north or south, running east and west from each tile.
func (s *jumpSearch) sweepColumn(p image.Point, at int, cost int64, h heading) {
	open, e, w := s.open, &s.lanes[east], &s.lanes[west]
	step, dy := s.lanes[h].step, s.lanes[h].delta.Y
	for swept := 1; open[at+step] != 0; swept++ {
		p.Y, at, cost = p.Y+dy, at+step, cost+straightCost
		if at == s.goalAt {
			s.land(p, at, cost, h, 0)
			return
		}
		// The east lane numbers tiles as the layout does, and the west in reverse.
		if n := e.run(uint(at)); open[at+n] != 0 && s.land(p, at, cost, east, n) {
			return
		}
		if n := w.run(uint(len(open) - 1 - at)); open[at-n] != 0 && s.land(p, at, cost, west, n) {
			return
		}
		if swept == sweepLimit {
			s.land(p, at, cost, h, 0)
			return
		}
	}
}

// sweepDiagonal goes between a straight heading and the one to its right,
// running along both from each tile.
func (s *jumpSearch) sweepDiagonal(p image.Point, at int, cost int64, h heading) {
	open, a, b := s.open, &s.lanes[h%4], &s.lanes[h.right()]
	step, delta := a.step+b.step, a.delta.Add(b.delta)
	for swept := 1; open[at+a.step]&open[at+b.step]&open[at+step] != 0; swept++ {
		p, at, cost = p.Add(delta), at+step, cost+diagonalCost
		if at == s.goalAt {
			s.land(p, at, cost, diagonal+h, 0)
			return
		}
		if n := a.run(a.position(p)); open[at+n*a.step] != 0 && s.land(p, at, cost, h, n) {
			return
		}
		if n := b.run(b.position(p)); open[at+n*b.step] != 0 && s.land(p, at, cost, h.right(), n) {
			return
		}
		if swept == sweepLimit {
			s.land(p, at, cost, diagonal+h, 0)
			return
		}
	}
}
