package fov

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// AppendLine appends a line of fire to dst, with both of its ends. There is one
// exactly when a [View] of unlimited radius at from sees to; otherwise dst is
// returned unchanged, with false. Use [Shape.Contains] to limit the range.
//
// Each tile is one of the eight neighbours of the last, no line could be
// shorter, and all but the ends are transparent. Between two transparent tiles
// it is the same line both ways. It may graze a tile that is itself unseen,
// as sight does between pillars. It takes time in proportion to its length.
func AppendLine(dst []image.Point, transparent *grid.Mask, from, to image.Point) ([]image.Point, bool) {
	if !from.In(transparent.Bounds()) || !to.In(transparent.Bounds()) {
		return dst, false
	}
	if from == to {
		return append(dst, from), true
	}
	shot := newShot(from, to)
	low, high, found := shot.beam(transparent)
	centre := gradient{shot.place, shot.depth}
	offCentre := centre.less(low) || high.less(centre)
	if !found || offCentre && transparent.At(to) {
		return dst, false // only an opaque tile is seen by light that misses its centre
	}
	// Follow the ray within the beam that passes nearest to the centre.
	for depth := range shot.depth {
		place := max(low.placeAbove(depth), min(centre.placeBelow(depth), high.placeBelow(depth)))
		dst = append(dst, shot.tile(depth, place))
	}
	return append(dst, to), true
}

// shot is the way to a target that is depth tiles ahead and place tiles across.
// Across is east or south for a shot and its reverse alike, so ties fall the same way.
type shot struct {
	from, ahead, across image.Point
	depth, place        int64
}

func newShot(from, to image.Point) shot {
	d := to.Sub(from)
	x, y := max(d.X, -d.X), max(d.Y, -d.Y)
	if x >= y {
		return shot{from, image.Pt(d.X/x, 0), image.Pt(0, 1), int64(x), int64(d.Y)}
	}
	return shot{from, image.Pt(0, d.Y/y), image.Pt(1, 0), int64(y), int64(d.X)}
}

func (s shot) tile(depth, place int64) image.Point {
	return s.from.Add(s.ahead.Mul(int(depth))).Add(s.across.Mul(int(place)))
}

// beam casts shadows on only the light that would reach the target. Short of
// the target that is under a tile wide, so it touches at most two tiles of a
// line and never splits.
func (s shot) beam(transparent *grid.Mask) (low, high gradient, found bool) {
	low, high = sideOf(s.place, s.depth), sideOf(s.place+1, s.depth)
	for depth := int64(1); depth < s.depth; depth++ {
		first, last := low.placeAbove(depth), high.placeBelow(depth)
		firstClear, lastClear := transparent.At(s.tile(depth, first)), transparent.At(s.tile(depth, last))
		switch {
		case !firstClear && !lastClear:
			return low, high, false
		case !firstClear:
			low = sideOf(last, depth)
		case !lastClear:
			high = sideOf(last, depth)
		}
	}
	return low, high, true
}

// gradient is the exact slope places/depth, with depth above zero.
type gradient struct{ places, depth int64 }

// sideOf returns the gradient through the lower side of a tile.
func sideOf(place, depth int64) gradient { return gradient{2*place - 1, 2 * depth} }

func (g gradient) less(h gradient) bool { return g.places*h.depth < h.places*g.depth }

// placeAbove returns the tile that light just above the gradient touches at a depth.
func (g gradient) placeAbove(depth int64) int64 {
	return floorDiv(2*depth*g.places+g.depth, 2*g.depth)
}

// placeBelow returns the tile that light just below the gradient touches at a depth.
func (g gradient) placeBelow(depth int64) int64 {
	return floorDiv(2*depth*g.places+g.depth-1, 2*g.depth)
}

func floorDiv(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
