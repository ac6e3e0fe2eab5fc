package pathfind

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// Weighted is a [Finder] for a map whose tiles each have a cost. A step costs
// the tile that it enters: 1 to 255, or 0 for closed. It too reuses its memory,
// and is not safe for concurrent use.
type Weighted struct{ ground }

// NewWeighted returns a finder for a copy of the grid. It panics if moves is
// not [Four], [Eight] or [King].
func NewWeighted(costs *grid.Grid[uint8], moves Moves) *Weighted {
	w := &Weighted{newGround(costs.Bounds().Size(), moves)}
	w.tally = &tally{}
	for y := range w.height {
		row := w.row(y)
		for x := range row {
			row[x] = costs.At(image.Pt(x, y))
			w.tally[row[x]]++
		}
	}
	return w
}

// Set changes a tile's cost, in constant time. It ignores tiles off the map.
func (w *Weighted) Set(p image.Point, cost uint8) { w.set(p, cost) }

// AppendPath appends a cheapest path to dst, and is otherwise as
// [Finder.AppendPath]. The tile that it starts on costs nothing.
func (w *Weighted) AppendPath(dst []image.Point, from, to image.Point) ([]image.Point, bool) {
	return w.appendPath(dst, from, to)
}

// Source is a tile that a [Field] leads to. One with a lower Start draws bodies
// from farther away. Start may be negative.
type Source struct {
	At    image.Point
	Start int
}

// Fill gives each tile the least of a source's Start plus the cost of walking
// from the tile to that source. Closed and off-map sources are ignored.
//
// A tile whose value would pass limit is unreachable. A limit of 0 is none, but
// no value passes [math.MaxInt], nor the lowest Start by over four billion.
func (w *Weighted) Fill(dst *Field, limit int, sources ...Source) {
	w.fillByCost(dst, limit, sources)
}
