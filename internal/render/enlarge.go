package render

import (
	"image"
	"image/color"

	"github.com/binday-game/binday/internal/art"
)

// Palette returns the colour of each shade.
func Palette() (palette color.Palette) {
	for _, shade := range art.Shades() {
		palette = append(palette, shade)
	}
	return palette
}

// Enlarge returns the picture of some [Renderer.Shades] at a whole-number scale.
func Enlarge(shades []art.Shade, size image.Point, scale int) *image.Paletted {
	picture := image.NewPaletted(image.Rectangle{Max: size.Mul(scale)}, Palette())
	for y := range picture.Rect.Dy() {
		row, source := picture.Pix[y*picture.Stride:][:picture.Stride], shades[y/scale*size.X:]
		for x := range row {
			row[x] = uint8(source[x/scale])
		}
	}
	return picture
}
