package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// keyCap draws a raised button, and returns its face.
func (r *Renderer) keyCap(area image.Rectangle, lit, off bool) image.Rectangle {
	top, edge := art.Slate, art.Steel
	if lit {
		top, edge = art.Navy, art.Sky
	} else if off {
		top, edge = art.Ink, art.Slate
	}
	face := image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y-3)
	r.Fill(area.Inset(1), top.Dim(3))
	r.Outline(area, edge.Dim(3))
	r.Fill(face.Inset(1), top)
	r.Outline(face, edge)
	return face
}

func (r *Renderer) drawKey(b screen.Button, area image.Rectangle) {
	face, shade, dim := r.keyCap(area, b.Lit, b.Off), art.White, 0
	if b.Off {
		shade, dim = art.Steel, 4
	}
	middle, y := (face.Min.X+face.Max.X)/2, textTop(face)
	if scale := iconScale(face); b.Icon != "" && face.Dy() >= 2*tile+margin {
		y += scale*tile/2 + 2
		r.drawIcon(art.Named(b.Icon).Frame(0), image.Pt(middle, y-scale*tile/2-margin), scale, grid.East, dim)
	}
	if b.Way != 0 && b.Label == "" {
		b.Label = b.Key
	}
	r.CentredText(b.Label, middle, y, shade)
	target := input.Target{Kind: input.Button, Command: b.Command, Way: b.Way}
	if b.Held {
		target.Kind = input.Pad
	} else if b.Off && turns(b) { // any other is answered as its key is, with the reason
		target = input.Target{Kind: input.Button} // it does nothing, and no swipe starts on it
	}
	r.claim(withGaps(area), target)
}

// withGaps adds its half of the gaps round a key, so that no thumb lands between two.
func withGaps(key image.Rectangle) image.Rectangle {
	const before, after = keyGap / 2, keyGap - keyGap/2
	return image.Rect(key.Min.X-before, key.Min.Y-before, key.Max.X+after, key.Max.Y+after)
}

func (r *Renderer) drawArrowKey(area image.Rectangle, way grid.Direction, held input.Held) {
	face := r.keyCap(area, slices.Contains(held.Ways[:], way), false)
	r.drawIcon(art.Named("touch.arrow").Frame(0), face.Min.Add(face.Size().Div(2)), iconScale(face), way, 0)
}

func iconScale(face image.Rectangle) int { return max(1, min(face.Dx()/24, face.Dy()/26, 2)) }

// drawIcon centres a bitmap that faces east, enlarged and turned.
func (r *Renderer) drawIcon(icon *art.Bitmap, middle image.Point, scale int, way grid.Direction, dim int) {
	for i, shade := range icon.Pix {
		if shade != art.Transparent {
			p := paint.Turned(image.Pt(i%icon.Size.X, i/icon.Size.X), icon.Size, way).Mul(scale)
			r.Fill(paint.Sized(middle.Add(p).Sub(icon.Size.Mul(scale).Div(2)), image.Pt(scale, scale)), shade.Dim(dim))
		}
	}
}

// drawCross draws four arrows. Its whole square takes a thumb.
func (r *Renderer) drawCross(held input.Held) {
	pad := r.layout.pad
	arm := pad.Dx() / 3
	hub := paint.Sized(pad.Min.Add(image.Pt(arm, arm)), image.Pt(arm, arm))
	r.Fill(hub.Inset(-1), art.Slate.Dim(2))
	r.Disc(hub.Min.Add(hub.Size().Div(2)), arm/5, art.Ink)
	for _, way := range grid.Directions() {
		r.drawArrowKey(hub.Add(way.Step(image.Point{}).Mul(arm)), way, held)
	}
	r.claim(pad, input.Target{Kind: input.Pad, Command: input.Move})
}

// wayAt returns the arm of the cross that is nearest to a pixel.
func (d touchLayout) wayAt(p image.Point) grid.Direction {
	return spell.Towards(d.pad.Min.Add(d.pad.Size().Div(2)), p, grid.North)
}

func (r *Renderer) drawRunningPad(held input.Held) {
	for i, way := range [...]grid.Direction{grid.West, grid.East} {
		area := cell(r.layout.pad, image.Pt(i, 0), image.Pt(2, 1))
		r.drawArrowKey(area, way, held)
		r.claim(withGaps(area), input.Target{Kind: input.Pad, Command: input.Move, Way: way})
	}
}
