package render

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// ContactSheet returns every frame of every sprite, with its name.
func ContactSheet() *image.RGBA {
	places, at, bottom := map[string]image.Point{}, image.Pt(margin, margin), 0
	for _, name := range art.Names() {
		sprite := art.Named(name)
		size := sprite[0].Size
		width := max(art.TextWidth(name), len(sprite)*(size.X+1))
		if at.X+width > Width {
			at = image.Pt(margin, bottom+padding)
		}
		places[name] = at
		at.X, bottom = at.X+width+2*padding, max(bottom, at.Y+art.LineHeight+size.Y)
	}
	var r Renderer
	r.Reset(image.Pt(Width, bottom+margin))
	r.Fill(r.Bounds(), art.Taupe.Dim(2))
	for name, at := range places {
		r.Text(name, at, art.Silver)
		for i, frame := range art.Named(name) {
			r.Blit(frame, at.Add(image.Pt(i*(frame.Size.X+1), art.LineHeight)), paint.Style{})
		}
	}
	return r.toRGBA(art.Shades())
}

// Icon returns a sprite on a transparent square, enlarged by a whole number.
func Icon(name string, scale int) *image.RGBA {
	b := art.Named(name).Frame(0)
	side := max(b.Size.X, b.Size.Y) * scale
	icon := image.NewRGBA(paint.Box(0, 0, side, side))
	corner := icon.Rect.Size().Sub(b.Size.Mul(scale)).Div(2)
	for p := range grid.Points(image.Rectangle{Max: b.Size.Mul(scale)}) {
		if shade := b.Pix[p.Y/scale*b.Size.X+p.X/scale]; shade != art.Transparent {
			icon.SetRGBA(corner.X+p.X, corner.Y+p.Y, art.Shades()[shade])
		}
	}
	return icon
}
