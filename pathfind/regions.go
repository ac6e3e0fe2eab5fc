package pathfind

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

// Connected reports whether there is a path between two open tiles. The first
// call for a region takes time in proportion to its size. After that the answer
// takes constant time, until a tile opens or closes.
func (g *ground) Connected(a, b image.Point) bool {
	if !g.isOpen(a) || !g.isOpen(b) || g.knownApart(a, b) {
		return false
	}
	return g.label(g.index(a)) == g.regions.at(g.index(b))
}

// Regions returns a new grid in which two open tiles have the same number if
// there is a path between them. Regions count from 1, in the reading order of
// their first tiles, and a closed tile is 0.
func (g *ground) Regions() (regions *grid.Grid[int], count int) {
	g.regions.forget()
	regions = grid.New[int](g.width, g.height)
	for p := range grid.Points(g.bounds()) {
		if g.isOpen(p) {
			regions.Set(p, int(g.label(g.index(p))-g.regions.stale))
		}
	}
	return regions, int(g.regions.last - g.regions.stale)
}

// regions has a label for each tile of the regions that have been asked about.
type regions struct {
	labels []uint32
	// Labels count up, and those to stale were given before a tile last changed.
	stale, last uint32
	stack       []int32
}

// forget drops every label.
func (r *regions) forget() {
	if r.last > math.MaxUint32-grid.MaxTiles {
		clear(r.labels)
		r.last = 0
	}
	r.stale = r.last
}

// at returns a tile's label, or 0 if it has none.
func (r *regions) at(index int) uint32 {
	if r.last == r.stale || r.labels[index] <= r.stale {
		return 0
	}
	return r.labels[index]
}

// knownApart reports whether the labels so far show that no path joins two tiles
// of the map.
func (g *ground) knownApart(a, b image.Point) bool {
	return g.regions.at(g.index(a)) != g.regions.at(g.index(b))
}

// label returns the label of an open tile, first labelling its region if need be.
func (g *ground) label(index int) uint32 {
	r := &g.regions
	if label := r.at(index); label != 0 {
		return label
	}
	if r.labels == nil {
		r.labels = make([]uint32, g.size())
	}
	offsets := make([]int, 0, len(compass))
	for _, way := range g.moves.joins() {
		offsets = append(offsets, g.offset(way))
	}
	r.last++
	r.labels[index] = r.last
	r.stack = append(r.stack[:0], int32(index))
	for len(r.stack) > 0 {
		at := int(r.stack[len(r.stack)-1])
		r.stack = r.stack[:len(r.stack)-1]
		for _, offset := range offsets {
			next := at + offset
			if g.costs[next] != 0 && r.labels[next] != r.last {
				r.labels[next] = r.last
				r.stack = append(r.stack, int32(next))
			}
		}
	}
	return r.last
}
