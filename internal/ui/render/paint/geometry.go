package paint

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

// Box is the rectangle of a corner and a size.
func Box(x, y, width, height int) image.Rectangle {
	return Sized(image.Pt(x, y), image.Pt(width, height))
}

// Around is the square that reaches a radius from its middle.
func Around(middle image.Point, radius int) image.Rectangle {
	return Sized(middle, image.Point{}).Inset(-radius)
}

// Sized is [Box] for two points.
func Sized(at, size image.Point) image.Rectangle { return image.Rectangle{Min: at, Max: at.Add(size)} }

// Turned returns where a pixel of a bitmap that faces east goes when it faces another way.
func Turned(p, size image.Point, way grid.Direction) image.Point {
	if way == grid.West || way == grid.North {
		p.X = size.X - 1 - p.X
	}
	if way == grid.North || way == grid.South {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// Clamp returns the nearest point to p from r.Min to r.Max inclusive.
func Clamp(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(p.X, r.Max.X)), max(r.Min.Y, min(p.Y, r.Max.Y)))
}

// Distance is the length of the straight line between two points, rounded down.
func Distance(a, b image.Point) int {
	d := a.Sub(b)
	return int(math.Sqrt(float64(d.X*d.X + d.Y*d.Y)))
}

// OnCircle returns a pixel some parts of the way round, clockwise from the top.
func OnCircle(middle image.Point, radius, part, whole int) image.Point {
	sin, cos := math.Sincos(2 * math.Pi * float64(part) / float64(whole))
	return middle.Add(image.Pt(int(math.Floor(sin*float64(radius))), int(math.Floor(-cos*float64(radius)))))
}

// HalfChord is half the width of a circle, some way from its middle.
func HalfChord(radius, from int) int {
	return int(math.Sqrt(float64(max(0, radius*radius-from*from))) + 0.5)
}
