package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
)

// canvas is a picture in shades, so that light and translucency are table
// lookups. Everything drawn on it is clipped to it.
type canvas struct {
	size  image.Point
	pix   []art.Shade
	proof *proof
}

// style changes how a bitmap is drawn.
type style struct {
	mirrored bool
	dim      int
	// solid, unless it is zero, replaces every colour.
	solid art.Shade
	// rows, unless it is zero, is how many rows to draw from the top.
	rows int
}

func (c *canvas) reset(size image.Point) {
	c.size = size
	c.pix = slices.Grow(c.pix[:0], size.X*size.Y)[:size.X*size.Y]
	clear(c.pix)
}

func (c *canvas) bounds() image.Rectangle { return image.Rectangle{Max: c.size} }

func (c *canvas) row(r image.Rectangle, y int) []art.Shade {
	return c.pix[y*c.size.X+r.Min.X : y*c.size.X+r.Max.X]
}

func (c *canvas) set(p image.Point, shade art.Shade) {
	if p.In(c.bounds()) {
		c.pix[p.Y*c.size.X+p.X] = shade
	}
}

func (c *canvas) fill(r image.Rectangle, shade art.Shade) {
	r = r.Intersect(c.bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(r, y)
		for x := range row {
			row[x] = shade
		}
	}
}

func (c *canvas) tint(r image.Rectangle, tint *art.Tint) {
	r = r.Intersect(c.bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(r, y)
		for x, shade := range row {
			row[x] = tint[shade]
		}
	}
}

// frame outlines a rectangle, leaving out its corners so that it looks round.
func (c *canvas) frame(r image.Rectangle, shade art.Shade) {
	c.fill(box(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), shade)
	c.fill(box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), shade)
	c.fill(box(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), shade)
	c.fill(box(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), shade)
}

// stamp copies a bitmap that has no transparent pixels.
func (c *canvas) stamp(b *art.Bitmap, at image.Point) {
	r := sized(at, b.Size).Intersect(c.bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(c.row(r, y), b.Pix[(y-at.Y)*b.Size.X+r.Min.X-at.X:])
	}
}

func (c *canvas) draw(b *art.Bitmap, at image.Point, s style) {
	size, tint := b.Size, art.Dim(s.dim)
	if s.rows != 0 {
		size.Y = max(0, min(size.Y, s.rows))
	}
	r := sized(at, size).Intersect(c.bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, source := c.row(r, y), b.Pix[(y-at.Y)*size.X:]
		for i := range row {
			x := r.Min.X - at.X + i
			if s.mirrored {
				x = size.X - 1 - x
			}
			if shade := source[x]; shade != art.Transparent && s.solid != 0 {
				row[i] = s.solid
			} else if shade != art.Transparent {
				row[i] = tint[shade]
			}
		}
	}
}

// drawTurned draws a bitmap that faces east, facing another way.
func (c *canvas) drawTurned(b *art.Bitmap, at image.Point, way grid.Direction) {
	for i, shade := range b.Pix {
		if shade != art.Transparent {
			c.set(at.Add(turned(image.Pt(i%b.Size.X, i/b.Size.X), b.Size, way)), shade)
		}
	}
}

func turned(p, size image.Point, way grid.Direction) image.Point {
	if way == grid.West || way == grid.North {
		p.X = size.X - 1 - p.X
	}
	if way == grid.North || way == grid.South {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// drawCentred draws a bitmap in the middle of a rectangle.
func (c *canvas) drawCentred(b *art.Bitmap, in image.Rectangle) {
	c.draw(b, in.Min.Add(in.Size().Sub(b.Size).Div(2)), style{})
}

// double fills the canvas with another at twice the size.
func (c *canvas) double(from *canvas) {
	for y := range c.size.Y {
		row := c.row(c.bounds(), y)
		if y%2 == 1 {
			copy(row, c.row(c.bounds(), y-1))
			continue
		}
		source := from.row(from.bounds(), y/2)
		for x := range row {
			row[x] = source[x>>1]
		}
	}
}

func box(x, y, width, height int) image.Rectangle {
	return sized(image.Pt(x, y), image.Pt(width, height))
}

func around(middle image.Point, radius int) image.Rectangle {
	return sized(middle, image.Point{}).Inset(-radius)
}

func sized(at, size image.Point) image.Rectangle { return image.Rectangle{Min: at, Max: at.Add(size)} }
