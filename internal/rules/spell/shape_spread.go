package spell

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// The rays of a cross, and of the diagonals.
var (
	compass  = grid.Compass()
	straight = compass[:4]
	slanting = compass[4:]
)

func appendRays(dst []image.Point, ground Ground, from image.Point, reach int, rays []grid.Direction) []image.Point {
	for _, way := range rays {
		p := way.Step(from)
		for n := 0; n < reach && ground.Clear(p); n++ {
			dst = append(dst, p)
			if ground.StopsLines(p) {
				break
			}
			p = way.Step(p)
		}
	}
	return dst
}

func appendDiamond(dst []image.Point, ground Ground, centre image.Point, reach int) []image.Point {
	for y := -reach; y <= reach; y++ {
		half := reach - max(y, -y)
		for x := -half; x <= half; x++ {
			if offset := image.Pt(x, y); offset != (image.Point{}) && reaches(ground, centre, offset) {
				dst = append(dst, centre.Add(offset))
			}
		}
	}
	return dst
}

// appendQuarters takes those that lie ahead on the left, and behind on the right. No wall
// shields them, and a row or a column through the very middle is in neither.
func appendQuarters(
	dst []image.Point, ground Ground, body image.Rectangle, way grid.Direction, reach int,
) []image.Point {
	forward, left := way.Step(image.Point{}), Left.From(way).Step(image.Point{})
	twiceMiddle := body.Min.Add(body.Max).Sub(image.Pt(1, 1))
	for p := range grid.Points(body.Inset(-reach)) {
		offset := p.Mul(2).Sub(twiceMiddle)
		if dot(offset, forward)*dot(offset, left) > 0 && !p.In(body) && ground.Clear(p) {
			dst = append(dst, p)
		}
	}
	return dst
}

// AppendBetween appends the box that has two tiles at its corners, less those two.
func AppendBetween(dst []image.Point, ground Ground, a, b image.Point) []image.Point {
	for p := range grid.Points(Box(a, 1).Union(Box(b, 1))) {
		if p != a && p != b && ground.Clear(p) {
			dst = append(dst, p)
		}
	}
	return dst
}

func dot(a, b image.Point) int { return a.X*b.X + a.Y*b.Y }
