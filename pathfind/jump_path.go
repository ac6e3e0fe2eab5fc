package pathfind

import (
	"image"
	"slices"
)

func (s *jumpSearch) appendPath(dst []image.Point, from, to image.Point) ([]image.Point, bool) {
	last := s.explore(from, to)
	if last == none {
		return dst, false
	}
	return s.appendTiles(dst, last), true
}

// appendTiles appends the path that ends at a node.
func (s *jumpSearch) appendTiles(dst []image.Point, last int32) []image.Point {
	steps := 0
	for n := &s.nodes[last]; n.parent != none; n = &s.nodes[n.parent] {
		run, sweep := s.legs(n)
		steps += run.steps + sweep.steps
	}
	end := len(dst) + steps
	dst = slices.Grow(dst, steps+1)[:end+1]
	at := s.nodes[last].point()
	dst[end] = at
	for n := &s.nodes[last]; n.parent != none; n = &s.nodes[n.parent] {
		run, sweep := s.legs(n)
		for i := range run.steps + sweep.steps {
			back := sweep.back
			if i < run.steps {
				back = run.back
			}
			at = at.Add(back)
			end--
			dst[end] = at
		}
	}
	return dst
}

// leg is a straight or diagonal part of a path, walked backwards.
type leg struct {
	back  image.Point
	steps int
}

// legs returns the way from a node back to its parent. Either may be empty.
func (s *jumpSearch) legs(n *node) (run, sweep leg) {
	d := s.nodes[n.parent].point().Sub(n.point())
	x, y := leg{image.Pt(sign(d.X), 0), abs(d.X)}, leg{image.Pt(0, sign(d.Y)), abs(d.Y)}
	if s.moves == Four {
		return x, y
	}
	if x.steps < y.steps {
		x, y = y, x
	}
	return leg{x.back, x.steps - y.steps}, leg{x.back.Add(y.back), y.steps}
}
