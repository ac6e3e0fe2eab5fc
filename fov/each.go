package fov

import (
	"image"
	"math/bits"

	"github.com/binday-game/binday/internal/toolkit/raster"
)

// each visits every tile that is seen, once. Unlike Tiles it keeps no order, and
// so can pass over the dark a word at a time.
func (v *View) each(visit func(image.Point)) {
	if v.area.Empty() {
		return
	}
	within := func(x, y int) {
		if int64(x)*int64(x)+int64(y)*int64(y) <= v.radiusSquared {
			visit(v.from.Add(image.Pt(x, y)))
		}
	}
	reach := v.area.Sub(v.from)
	v.eachOn(v.rows, reach, within)
	v.eachOn(v.columns, transposed(reach), func(y, x int) {
		if !v.lit.At(v.rows.Index(y, x)) {
			within(x, y)
		}
	})
}

// eachOn visits the bits that are on within reach, whose rows are the lines.
func (v *View) eachOn(lines raster.Lines, reach image.Rectangle, visit func(place, line int)) {
	for line := reach.Min.Y; line < reach.Max.Y; line++ {
		origin := lines.Index(line, 0)
		past := origin + reach.Max.X
		for first := origin + reach.Min.X; first < past; first = first&^63 + 64 {
			for on := v.lit[first>>6] >> (first & 63) & lowest(past-first); on != 0; on &= on - 1 {
				visit(first+bits.TrailingZeros64(on)-origin, line)
			}
		}
	}
}
