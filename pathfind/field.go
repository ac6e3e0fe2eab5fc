package pathfind

import (
	"image"
	"slices"
)

// Field holds each tile's distance from the nearest source. The zero Field is
// ready to use and reaches nothing. It does not change with its [Finder].
type Field struct {
	layout
	reach []int32 // steps plus one, so that zero is unreached
}

// Fill replaces dst with the fewest steps from the nearest source to every
// tile. A diagonal counts as one step. Closed and off-map sources are ignored.
func (f *Finder) Fill(dst *Field, sources ...image.Point) {
	reach := slices.Grow(dst.reach[:0], f.size())[:f.size()]
	clear(reach)
	queue := f.queue[:0]
	for _, p := range sources {
		if f.isOpen(p) && reach[f.index(p)] == 0 {
			reach[f.index(p)] = 1
			queue = append(queue, f.index(p))
		}
	}
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		for _, s := range f.steps {
			if reach[at+s.to] == 0 && f.allows(at, s) {
				reach[at+s.to] = reach[at] + 1
				queue = append(queue, at+s.to)
			}
		}
	}
	f.queue = queue
	*dst = Field{f.layout, reach}
}

// At returns the steps from the nearest source to p, or 0 and false if no
// source reaches it.
func (d *Field) At(p image.Point) (steps int, reachable bool) {
	if !p.In(d.bounds) || d.reach[d.index(p)] == 0 {
		return 0, false
	}
	return int(d.reach[d.index(p)]) - 1, true
}
