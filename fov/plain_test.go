package fov_test

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

// plainView is the reference: the same rules, a tile at a time, in fractions.
type plainView struct {
	area    image.Rectangle // the part of the map within the radius
	seen    []bool          // one for each tile of area
	pending []row
}

func (v *plainView) Compute(transparent *grid.Mask, from image.Point, radius int) {
	bounds := transparent.Bounds()
	if radius < 0 || !from.In(bounds) {
		v.area = image.Rectangle{}
		return
	}
	radius = min(radius, bounds.Dx()+bounds.Dy())
	v.area = image.Rectangle{Min: from, Max: from.Add(image.Pt(1, 1))}.Inset(-radius).Intersect(bounds)
	size := v.area.Dx() * v.area.Dy()
	v.seen = slices.Grow(v.seen[:0], size)[:size]
	clear(v.seen)

	v.seen[v.index(from)] = true
	for _, d := range grid.Directions() {
		ahead := d.Step(image.Point{})
		v.cast(transparent, quadrant{from, ahead, image.Pt(-ahead.Y, ahead.X)}, int64(radius))
	}
}

func (v *plainView) Visible(p image.Point) bool {
	return p.In(v.area) && v.seen[v.index(p)]
}

func (v *plainView) index(p image.Point) int {
	return (p.Y-v.area.Min.Y)*v.area.Dx() + p.X - v.area.Min.X
}

// cast lights one quadrant. Rows wait on a list, not on the call stack, which
// a long corridor would overflow.
func (v *plainView) cast(transparent *grid.Mask, q quadrant, radius int64) {
	v.pending = append(v.pending[:0], row{depth: 1, start: slope{-1, 1}, end: slope{1, 1}})
	for len(v.pending) > 0 {
		r := v.pending[len(v.pending)-1]
		v.pending = v.pending[:len(v.pending)-1]
		if r.depth <= radius {
			v.scan(transparent, q, r, radius)
		}
	}
}

// scan lights one row, and queues the next row behind each run of transparent
// tiles.
func (v *plainView) scan(transparent *grid.Mask, q quadrant, r row, radius int64) {
	first, last := r.columns()
	inRun := false
	for column := first; column <= last; column++ {
		p := q.tile(r.depth, column)
		open := transparent.At(p)
		if (!open || r.holdsCentre(column)) && r.depth*r.depth+column*column <= radius*radius && p.In(v.area) {
			v.seen[v.index(p)] = true
		}
		edge := slope{2*column - 1, 2 * r.depth}
		switch {
		case open && !inRun && column > first:
			r.start = edge
		case !open && inRun:
			v.pending = append(v.pending, row{depth: r.depth + 1, start: r.start, end: edge})
		}
		inRun = open
	}
	if inRun {
		r.depth++
		v.pending = append(v.pending, r)
	}
}

// quadrant is a quarter of the plane, as rows at growing depth from origin.
type quadrant struct{ origin, ahead, across image.Point }

func (q quadrant) tile(depth, column int64) image.Point {
	return q.origin.Add(q.ahead.Mul(int(depth))).Add(q.across.Mul(int(column)))
}

// slope is the exact fraction columns/depth, with depth above zero.
type slope struct{ columns, depth int64 }

// row is the lit part of a quadrant at one depth.
type row struct {
	depth      int64
	start, end slope
}

// columns returns the first and last tile that the light touches. Light that
// only grazes a tile's edge does not count.
func (r row) columns() (first, last int64) {
	first = floorDiv(2*r.depth*r.start.columns+r.start.depth, 2*r.start.depth)
	last = -floorDiv(r.end.depth-2*r.depth*r.end.columns, 2*r.end.depth)
	return first, last
}

func (r row) holdsCentre(column int64) bool {
	return column*r.start.depth >= r.depth*r.start.columns && column*r.end.depth <= r.depth*r.end.columns
}

func floorDiv(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
