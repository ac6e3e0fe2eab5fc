package fov

import (
	"math/bits"

	"github.com/binday-game/binday/internal/toolkit/raster"
)

// Up to nearRadius, a line of a quadrant fits one word, with the viewer's place
// at bit nearRadius.
const nearRadius = 31

// Near slopes and places are fixed-point numbers. A beam's true edge is always
// a multiple of 1/(2*depth) of a tile, for a depth up to nearRadius, and
// rounding moves it by under 1/8000. So nudge, which lies between the two,
// settles every tie as exact fractions would.
const (
	point = 24
	one   = 1 << point
	half  = one / 2
	nudge = one / 256
)

// halfSlopes holds the slope of half a tile at each depth.
var halfSlopes = func() (slopes [nearRadius + 1]int) {
	for depth := 1; depth <= nearRadius; depth++ {
		slopes[depth] = half / depth
	}
	return slopes
}()

// nearQuadrant is a quarter of the plane, as lines at growing depth.
type nearQuadrant struct {
	tiles, lit      raster.Bits
	window, stride  int // in tiles: the start of line 0, and the step to the next
	word, direction int // the same in lit, in words
	deepest         int
}

func (v *View) castNear(tiles *raster.Bitmap, radius int) {
	reach, size := v.area.Sub(v.from), tiles.Size()
	v.darken(reach.Dy()+reach.Dx(), min(2*radius+1, size.X)+min(2*radius+1, size.Y))
	row, column := -reach.Min.Y, reach.Dy()-reach.Min.X
	v.rows = raster.Lines{Origin: 64*row + nearRadius, Stride: 64}
	v.columns = raster.Lines{Origin: 64*column + nearRadius, Stride: 64}

	var q nearQuadrant
	q.tiles, q.lit = tiles.Bits(), v.lit
	q.window, q.word = tiles.Rows().Index(v.from.Y, v.from.X-nearRadius), row
	q.castBothWays(size.X, -reach.Min.Y, reach.Max.Y-1)
	q.window, q.word = tiles.Columns().Index(v.from.X, v.from.Y-nearRadius), column
	q.castBothWays(size.Y, -reach.Min.X, reach.Max.X-1)
}

func (q *nearQuadrant) castBothWays(stride, linesBefore, linesAfter int) {
	q.stride, q.direction, q.deepest = -stride, -1, linesBefore
	q.cast(1, -one, one)
	q.stride, q.direction, q.deepest = stride, 1, linesAfter
	q.cast(1, -one, one)
}

// cast follows the beam between two slopes, from a depth outwards. Where opaque
// tiles split it, it carries on with the last part and recurses for the others.
func (q *nearQuadrant) cast(depth, start, end int) {
	for ; depth <= q.deepest; depth++ {
		low, high := nearRadius*one+depth*start, nearRadius*one+depth*end
		touched := span(low+half+nudge, high+half-nudge)
		open := q.tiles.Window(q.window+depth*q.stride) & touched
		q.lit[q.word+depth*q.direction] |= touched&^open | span(low+one-nudge, high+nudge)
		if open == touched {
			continue
		}
		if open == 0 {
			return
		}
		halfSlope := halfSlopes[depth&nearRadius]
		for {
			// Adding a run's lowest bit carries to the bit just past the run.
			carried := open + open&-open
			start = max(start, (2*(bits.TrailingZeros64(open)-nearRadius)-1)*halfSlope)
			stop := min(end, (2*(bits.TrailingZeros64(carried)-nearRadius)-1)*halfSlope)
			open &= carried
			if open == 0 {
				end = stop
				break
			}
			q.cast(depth+1, start, stop)
		}
	}
}

// span returns the bits from one fixed-point place to another, both rounded
// down and included.
func span(first, last int) uint64 {
	return 2<<(last>>point&63) - 1<<(first>>point&63)
}
