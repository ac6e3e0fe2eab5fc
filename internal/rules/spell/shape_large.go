package spell

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

// Box returns the tiles of a square body whose top left tile is given.
func Box(at image.Point, side int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(side, side))}
}

// Nearest returns the tile of a box that is nearest to a point.
func Nearest(box image.Rectangle, to image.Point) image.Point {
	return image.Pt(min(max(to.X, box.Min.X), box.Max.X-1), min(max(to.Y, box.Min.Y), box.Max.Y-1))
}

// Front returns the row or the column of tiles that a box would enter by moving one way.
func Front(box image.Rectangle, way grid.Direction) image.Rectangle {
	step := way.Step(image.Point{})
	return box.Add(step).Intersect(box.Add(step.Mul(box.Dx())))
}

// AppendFrom is [Shape.AppendTiles] for a body of any size. A large one casts from each of its
// tiles, and never covers itself unless that is all that it covers.
func (s Shape) AppendFrom(dst []image.Point, ground Ground, body image.Rectangle, way grid.Direction) []image.Point {
	switch {
	case body.Dx() == 1 || s.Footprint == Self && !s.Chains:
		return s.AppendTiles(dst, ground, body.Min, way)
	case s.Footprint == Quarters:
		return appendQuarters(dst, ground, body, way, s.Range)
	case s.Footprint == Line:
		return appendLanes(dst, ground, body, way, s.Range)
	}
	start := len(dst)
	for from := range grid.Points(body) {
		if s.IsAimed() && s.Range > 0 && way.Step(from).In(body) {
			continue // it would stop at the body's own front
		}
		done := len(dst)
		dst = s.AppendTiles(dst, ground, from, way)
		repeats := func(p image.Point) bool { return p.In(body) || slices.Contains(dst[start:done], p) }
		dst = dst[:done+len(slices.DeleteFunc(dst[done:], repeats))]
	}
	return dst
}

// appendLanes is a line as wide as a body. Whatever stops one lane stops them all.
func appendLanes(dst []image.Point, ground Ground, body image.Rectangle, way grid.Direction, reach int) []image.Point {
	for stopped := false; reach > 0 && !stopped; reach-- {
		done := len(dst)
		for p := range grid.Points(Front(body, way)) {
			if !ground.Clear(p) {
				return dst[:done]
			}
			dst = append(dst, p)
			stopped = stopped || ground.StopsLines(p)
		}
		body = body.Add(way.Step(image.Point{}))
	}
	return dst
}
