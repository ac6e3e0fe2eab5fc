package fov

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/raster"
)

// Shape is the outline that a radius gives. Each reaches exactly the radius
// along a row or a column, and is the same when turned or mirrored. A value
// that is none of these contains no tiles.
type Shape uint8

const (
	// Round is a disc with no spikes, in which radius 1 has the diagonals:
	// dx*dx+dy*dy <= radius*(radius+1).
	Round Shape = iota
	// Square is what a king reaches in radius steps.
	Square
	// Diamond is what radius steps north, east, south and west reach.
	Diamond
	// Circle is the shape of [View.Compute]: dx*dx+dy*dy <= radius*radius.
	Circle
)

var shapeNames = []string{Round: "round", Square: "square", Diamond: "diamond", Circle: "circle"}

// Contains reports whether p is within the shape about a centre, whatever
// stands between. A radius above [math.MaxInt32] counts as that.
func (s Shape) Contains(centre, p image.Point, radius int) bool {
	x, y := apart(centre.X, p.X), apart(centre.Y, p.Y)
	r := uint64(min(radius, math.MaxInt32))
	if radius < 0 || max(x, y) > r {
		return false
	}
	switch s {
	case Round:
		return x*x+y*y <= r*(r+1)
	case Square:
		return true
	case Diamond:
		return x+y <= r
	case Circle:
		return x*x+y*y <= r*r
	}
	return false
}

// apart returns the distance between two numbers, which an int may not hold.
func apart(a, b int) uint64 { return uint64(max(a, b)) - uint64(min(a, b)) }

// String returns "round", "square", "diamond" or "circle", or else a form such as "Shape(7)".
func (s Shape) String() string {
	if s > Circle {
		return fmt.Sprintf("Shape(%d)", s)
	}
	return shapeNames[s]
}

// MarshalText returns the shape's name, or an error if it has none.
func (s Shape) MarshalText() ([]byte, error) {
	if s > Circle {
		return nil, fmt.Errorf("fov: %v is not a shape", s)
	}
	return []byte(shapeNames[s]), nil
}

// UnmarshalText reads a shape's name, in any letter case.
func (s *Shape) UnmarshalText(text []byte) error {
	shape := slices.Index(shapeNames, strings.ToLower(strings.TrimSpace(string(text))))
	if shape < 0 {
		return fmt.Errorf("fov: shape is %.40q, not one of %s", text, strings.Join(shapeNames, ", "))
	}
	*s = Shape(shape)
	return nil
}

// ComputeShape is [View.Compute] with a choice of outline. Sight is symmetric
// in every shape.
func (v *View) ComputeShape(transparent *grid.Mask, from image.Point, radius int, shape Shape) {
	if shape > Circle {
		radius = -1
	}
	v.Compute(transparent, from, radius)
	if v.area.Empty() {
		return
	}
	size := transparent.Bounds().Size()
	radius = min(radius, size.X+size.Y)
	switch shape {
	case Round:
		v.radiusSquared += int64(radius)
	case Square:
		v.radiusSquared = math.MaxInt64
	case Diamond:
		reach := v.area.Sub(v.from)
		v.cutCorners(v.rows, reach, radius)
		v.cutCorners(v.columns, transposed(reach), radius)
	case Circle:
	}
}

// cutCorners darkens what lies outside a diamond, so that Visible need not test
// for one. The lines of reach are its rows.
func (v *View) cutCorners(lines raster.Lines, reach image.Rectangle, radius int) {
	for line := reach.Min.Y; line < reach.Max.Y; line++ {
		side := radius - max(line, -line)
		turnOff(v.lit, lines.Index(line, reach.Min.X), lines.Index(line, -side))
		turnOff(v.lit, lines.Index(line, side+1), lines.Index(line, reach.Max.X))
	}
}

func transposed(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}

// turnOff clears the bits from first up to past.
func turnOff(b raster.Bits, first, past int) {
	for ; first < past; first = first&^63 + 64 {
		b[first>>6] &^= lowest(past-first) << (first & 63)
	}
}

// lowest returns a word with so many low bits on, or all if n is past 63.
func lowest(n int) uint64 { return 1<<n - 1 }
