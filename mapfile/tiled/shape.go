package tiled

import (
	"fmt"
	"image"
	"math"
	"strings"
)

type vector struct{ x, y float64 }

func (v vector) plus(w vector) vector  { return vector{v.x + w.x, v.y + w.y} }
func (v vector) over(w vector) vector  { return vector{v.x / w.x, v.y / w.y} }
func (v vector) times(w vector) vector { return vector{v.x * w.x, v.y * w.y} }

// point rounds it, and brings one that is absurdly far nearer, though still off any map.
func (v vector) point(round func(float64) float64) image.Point {
	whole := func(value float64) int {
		if math.Abs(value) < 2*maxWhole {
			return int(round(value))
		}
		return 2 * maxWhole
	}
	return image.Pt(whole(v.x), whole(v.y))
}

// box is the bounds of a shape.
type box struct{ min, max vector }

func (b box) with(v vector) box {
	return box{vector{min(b.min.x, v.x), min(b.min.y, v.y)}, vector{max(b.max.x, v.x), max(b.max.y, v.y)}}
}

func (b box) moved(by vector) box { return box{b.min.plus(by), b.max.plus(by)} }

// turned returns its bounds once it is turned clockwise about (0,0).
func (b box) turned(degrees float64) box {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	turn := func(x, y float64) vector { return vector{x*cos - y*sin, x*sin + y*cos} }
	first := turn(b.min.x, b.min.y)
	return box{first, first}.with(turn(b.max.x, b.min.y)).with(turn(b.min.x, b.max.y)).with(turn(b.max.x, b.max.y))
}

// tiles returns the tiles between the grid lines nearest to its sides.
func (b box) tiles(size vector) image.Rectangle {
	return image.Rectangle{Min: b.min.over(size).point(math.Round), Max: b.max.over(size).point(math.Round)}
}

// tile returns the tile under its middle, or for a picture that stands, under its feet.
func (b box) tile(size vector, stands bool) image.Point {
	if stands {
		b.min.y = max(b.min.y, b.max.y-size.y)
	}
	return vector{middle(b.min.x, b.max.x, size.x), middle(b.min.y, b.max.y, size.y)}.point(math.Floor)
}

// middle is in tiles. It keeps clear of the grid lines that points and shapes of two
// tiles are put on, where the least slip would change the tile.
func middle(from, to, side float64) float64 {
	switch {
	case to-from < 1:
		return math.Round(from) / side
	case to-from > 1.5*side:
		return (from+to)/2/side - 0.25
	}
	return (from + to) / 2 / side
}

// outlineOf returns the bounds of a polygon or a polyline, or nil for any other object.
func outlineOf(object *element) (outline *box, err error) {
	add := func(x, y string) {
		var v vector
		var isX, isY bool
		v.x, isX = parseNumber(x)
		v.y, isY = parseNumber(y)
		if outline == nil {
			outline = &box{v, v}
		}
		*outline = outline.with(v)
		if err == nil && (!isX || !isY) {
			err = fmt.Errorf("%.40q is not a point", x+","+y)
		}
	}
	for _, child := range object.children {
		if child.name == "vertex" {
			add(child.text("x"), child.text("y"))
		}
		for point := range strings.FieldsSeq(child.text("points")) {
			x, y, _ := strings.Cut(point, ",")
			add(x, y)
		}
	}
	return outline, err
}
