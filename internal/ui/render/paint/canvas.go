// Package paint is what every picture is drawn with: a canvas, and the bitmaps,
// shapes, text and panels that go on it. Drawing allocates nothing.
package paint

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
)

// Canvas is a picture in shades, so that light and translucency are table
// lookups. Everything drawn on it is clipped to it.
type Canvas struct {
	Size image.Point
	Pix  []art.Shade // in reading order
	// Audit, if set, is told of the text that is drawn.
	Audit *TextAudit
}

// Style changes how a bitmap is drawn.
type Style struct {
	Mirrored bool
	Dim      int
	// Solid, unless it is zero, replaces every colour.
	Solid art.Shade
	// Rows, unless it is zero, is how many rows to draw from the top.
	Rows int
}

// Reset makes the canvas a size, and black. It keeps its memory.
func (c *Canvas) Reset(size image.Point) {
	c.Size = size
	c.Pix = slices.Grow(c.Pix[:0], size.X*size.Y)[:size.X*size.Y]
	clear(c.Pix)
}

// Bounds is the whole canvas.
func (c *Canvas) Bounds() image.Rectangle { return image.Rectangle{Max: c.Size} }

// Row returns the pixels of a rectangle at a y, to be changed. It is not clipped.
func (c *Canvas) Row(r image.Rectangle, y int) []art.Shade {
	return c.Pix[y*c.Size.X+r.Min.X : y*c.Size.X+r.Max.X]
}

// Set draws one pixel.
func (c *Canvas) Set(p image.Point, shade art.Shade) {
	if p.In(c.Bounds()) {
		c.Pix[p.Y*c.Size.X+p.X] = shade
	}
}

// Fill draws a solid rectangle.
func (c *Canvas) Fill(r image.Rectangle, shade art.Shade) {
	r = r.Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.Row(r, y)
		for x := range row {
			row[x] = shade
		}
	}
}

// Tint replaces each shade in a rectangle by its entry in a table.
func (c *Canvas) Tint(r image.Rectangle, tint *art.Tint) {
	r = r.Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.Row(r, y)
		for x, shade := range row {
			row[x] = tint[shade]
		}
	}
}

// Stamp copies a bitmap that has no transparent pixels.
func (c *Canvas) Stamp(b *art.Bitmap, at image.Point) {
	r := Sized(at, b.Size).Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(c.Row(r, y), b.Pix[(y-at.Y)*b.Size.X+r.Min.X-at.X:])
	}
}

// Blit draws a bitmap with its top left corner at a point.
func (c *Canvas) Blit(b *art.Bitmap, at image.Point, s Style) {
	size, tint := b.Size, art.Dim(s.Dim)
	if s.Rows != 0 {
		size.Y = max(0, min(size.Y, s.Rows))
	}
	r := Sized(at, size).Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, source := c.Row(r, y), b.Pix[(y-at.Y)*size.X:]
		for i := range row {
			x := r.Min.X - at.X + i
			if s.Mirrored {
				x = size.X - 1 - x
			}
			if shade := source[x]; shade != art.Transparent && s.Solid != 0 {
				row[i] = s.Solid
			} else if shade != art.Transparent {
				row[i] = tint[shade]
			}
		}
	}
}

// BlitTurned draws a bitmap that faces east, facing another way.
func (c *Canvas) BlitTurned(b *art.Bitmap, at image.Point, way grid.Direction) {
	for i, shade := range b.Pix {
		if shade != art.Transparent {
			c.Set(at.Add(Turned(image.Pt(i%b.Size.X, i/b.Size.X), b.Size, way)), shade)
		}
	}
}

// BlitPart draws only a part of a bitmap whose top left corner is at a point.
func (c *Canvas) BlitPart(b *art.Bitmap, at image.Point, part image.Rectangle, dim int) {
	tint := art.Dim(dim)
	r := part.Intersect(image.Rectangle{Max: b.Size}).Add(at).Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, source := c.Row(r, y), b.Pix[(y-at.Y)*b.Size.X+r.Min.X-at.X:]
		for x := range row {
			if source[x] != art.Transparent {
				row[x] = tint[source[x]]
			}
		}
	}
}

// BlitCentred draws a bitmap in the middle of a rectangle.
func (c *Canvas) BlitCentred(b *art.Bitmap, in image.Rectangle) {
	c.Blit(b, in.Min.Add(in.Size().Sub(b.Size).Div(2)), Style{})
}

// Double fills the canvas with another at twice the size.
func (c *Canvas) Double(from *Canvas) {
	for y := range c.Size.Y {
		row := c.Row(c.Bounds(), y)
		if y%2 == 1 {
			copy(row, c.Row(c.Bounds(), y-1))
			continue
		}
		source := from.Row(from.Bounds(), y/2)
		for x := range row {
			row[x] = source[x>>1]
		}
	}
}

// BlitUpsideDown draws a bitmap flipped from top to bottom.
func (c *Canvas) BlitUpsideDown(b *art.Bitmap, at image.Point) {
	for i, shade := range b.Pix {
		if shade != art.Transparent {
			c.Set(at.Add(image.Pt(i%b.Size.X, b.Size.Y-1-i/b.Size.X)), shade)
		}
	}
}
