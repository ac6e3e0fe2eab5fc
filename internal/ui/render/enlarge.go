package render

import (
	"image"
	"image/color"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
)

// Still returns the picture of a frame at a whole-number scale, to be kept.
func (r *Renderer) Still(f *screen.Frame, size image.Point, scale int) *image.Paletted {
	picture := Enlarge(r.Shades(f, size), size, scale)
	picture.Palette = paletteOf(shadesOf(f))
	return picture
}

func paletteOf(shades []color.RGBA) (palette color.Palette) {
	for _, shade := range shades {
		palette = append(palette, shade)
	}
	return palette
}

// Enlarge returns the picture of some [Renderer.Shades] at a whole-number scale.
func Enlarge(shades []art.Shade, size image.Point, scale int) *image.Paletted {
	picture := image.NewPaletted(image.Rectangle{Max: size.Mul(scale)}, paletteOf(art.Shades()))
	for y := range picture.Rect.Dy() {
		row, source := picture.Pix[y*picture.Stride:][:picture.Stride], shades[y/scale*size.X:]
		for x := range row {
			row[x] = uint8(source[x/scale])
		}
	}
	return picture
}

func shadesOf(f *screen.Frame) []color.RGBA {
	if f.Settings.ColourBlind {
		return art.ColourBlindShades()
	}
	return art.Shades()
}
