// Package fov finds the tiles that can be seen from a tile, the line of fire to
// each of them, and how brightly they are lit.
//
// It is symmetric shadowcasting by Albert Ford's rules: of two transparent
// tiles, either each sees the other or neither does. Opaque tiles are seen if
// any light reaches them, so a room shows all its walls. The arithmetic is
// exact, and results are the same on every platform.
package fov

import (
	"image"
	"iter"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/raster"
)

// View is the set of tiles seen from one place. The zero View is ready to use
// and sees nothing. Reusing a View reuses its memory. It can be saved as JSON
// or gob.
type View struct {
	from          image.Point
	area          image.Rectangle // the part of the map within the radius
	radiusSquared int64
	// Light going north or south is kept as rows, and light going east or west
	// as columns, both counted from the viewer. It may spill past the radius
	// and the map: nothing out there can shade a tile within them.
	lit           raster.Bits
	rows, columns raster.Lines
}

// Compute replaces the view with what is seen from a tile, within
// dx*dx+dy*dy <= radius*radius. Any radius is safe, [math.MaxInt] included.
// Nothing is seen with a negative radius or from off the map, and tiles off
// the map are never seen. [View.ComputeShape] gives other outlines.
func (v *View) Compute(transparent *grid.Mask, from image.Point, radius int) {
	tiles := (*raster.Bitmap)(transparent)
	size := tiles.Size()
	if radius < 0 || !from.In(image.Rectangle{Max: size}) {
		v.area = image.Rectangle{}
		return
	}
	radius = min(radius, size.X+size.Y)
	v.from, v.radiusSquared = from, int64(radius)*int64(radius)
	v.area.Min = image.Pt(max(from.X-radius, 0), max(from.Y-radius, 0))
	v.area.Max = image.Pt(min(from.X+radius+1, size.X), min(from.Y+radius+1, size.Y))
	if radius <= nearRadius {
		v.castNear(tiles, radius)
	} else {
		v.castFar(tiles, radius)
	}
	v.lit[v.rows.Origin>>6] |= 1 << (v.rows.Origin & 63)
}

// Visible reports whether the last Compute saw p.
func (v *View) Visible(p image.Point) bool {
	if !p.In(v.area) {
		return false
	}
	x, y := p.X-v.from.X, p.Y-v.from.Y
	i, j := v.rows.Index(y, x), v.columns.Index(x, y)
	return (v.lit[i>>6]>>(i&63)|v.lit[j>>6]>>(j&63))&1 != 0 && int64(x)*int64(x)+int64(y)*int64(y) <= v.radiusSquared
}

// Tiles yields what the last Compute saw, in reading order.
func (v *View) Tiles() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for p := range grid.Points(v.area) {
			if v.Visible(p) && !yield(p) {
				return
			}
		}
	}
}

// darken makes lit so many words long, and all off. When it must allocate, it
// takes room for most words, so that moving the viewer will not do so again.
func (v *View) darken(words, most int) {
	if cap(v.lit) < most {
		v.lit = make(raster.Bits, words, most)
		return
	}
	v.lit = v.lit[:words]
	clear(v.lit)
}
