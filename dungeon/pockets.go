package dungeon

import (
	"image"
	"slices"
)

// unite fills the pockets of under minRegion tiles, unless they are the largest, and
// joins the rest. It returns their spans, which hold at least two tiles. It works on
// whole spans, and so is several times as fast as [draft.join].
func (c cavern) unite(bounds image.Rectangle, minRegion int) []span {
	spans := c.spans()
	sizes := numberPockets(spans)
	largest := int(slices.Max(append(sizes, 0)))
	fewest := max(min(minRegion, largest), 1+count(largest == 1))
	spans = slices.DeleteFunc(spans, func(s span) bool {
		small := int(sizes[s.pocket]) < fewest
		if small {
			c.set(s.area(), false)
		}
		return small
	})
	if len(spans) == 0 {
		c.set(squareIn(centre(bounds), 3, bounds), true)
		return c.spans()
	}
	if !slices.ContainsFunc(spans, func(s span) bool { return s.pocket != spans[0].pocket }) {
		return spans
	}
	tunnels := tunnelsBetween(spans, bounds.Dx())
	order := make([]uint64, len(tunnels)) // a length above an index
	for i, t := range tunnels {
		order[i] = uint64(t.length())<<32 | uint64(i)
	}
	slices.Sort(order)
	joined := newForest(int32(len(sizes)))
	for _, key := range order {
		if t := &tunnels[uint32(key)]; joined.merge(t.pockets[0], t.pockets[1]) {
			bend := image.Pt(t.from.X, t.to.Y)
			c.set(covering(t.from, bend), true)
			c.set(covering(bend, t.to), true)
		}
	}
	return spans
}

// covering returns the smallest rectangle that holds two tiles.
func covering(a, b image.Point) image.Rectangle {
	return image.Rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X)+1, max(a.Y, b.Y)+1)
}

// numberPockets gives spans that are connected one number, and returns the tiles
// that each number has.
func numberPockets(spans []span) (sizes []int32) {
	joined := newForest(int32(len(spans)))
	above := 0 // the first span that may touch this one or a later one from above
	for i, s := range spans {
		for spans[above].y < s.y-1 || spans[above].y < s.y && spans[above].to <= s.from {
			above++
		}
		for j := above; spans[j].y < s.y && spans[j].from < s.to; j++ {
			joined.merge(int32(i), int32(j))
		}
	}
	for i := range spans {
		s := &spans[i]
		// A root is the first span of its pocket.
		if first := joined.root(int32(i)); int(first) < i {
			s.pocket = spans[first].pocket
		} else {
			s.pocket, sizes = int32(len(sizes)), append(sizes, 0)
		}
		sizes[s.pocket] += int32(s.to - s.from)
	}
	return sizes
}

// tunnel is a way from one pocket to another: down, and then across.
type tunnel struct {
	from, to image.Point
	pockets  [2]int32
}

func (t tunnel) length() int { return distance(t.from, t.to) }

// tunnelsBetween returns the straight ways between pockets. It adds one from each
// row's first span to the next row's, so that there are enough to join them all.
func tunnelsBetween(spans []span, width int) (tunnels []tunnel) {
	offer := func(a span, ax int16, b span, bx int16) {
		t := tunnel{image.Pt(int(ax), int(a.y)), image.Pt(int(bx), int(b.y)), [2]int32{a.pocket, b.pocket}}
		switch last := len(tunnels) - 1; {
		case last < 0 || tunnels[last].pockets != t.pockets:
			tunnels = append(tunnels, t)
		case t.length() < tunnels[last].length():
			tunnels[last] = t
		}
	}
	lowest := make([]span, width) // so far in each column, or one whose y is 0
	first := spans[0]
	for i, s := range spans {
		switch before := spans[max(i-1, 0)]; {
		case before.y < s.y:
			if first.pocket != s.pocket {
				offer(first, first.from, s, s.from)
			}
			first = s
		case before.pocket != s.pocket:
			offer(before, before.to-1, s, s.from)
		}
		for x := s.from; x < s.to; x++ {
			if above := &lowest[x]; above.pocket != s.pocket && above.y > 0 {
				offer(*above, x, s, x)
			}
			lowest[x] = s
		}
	}
	return tunnels
}
