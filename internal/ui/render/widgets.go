package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	buttonHeight = 13
	buttonGap    = 7
	entryIndent  = tile + padding
	tooltipWidth = 190
)

// panel is glass that stops the pointer.
func (r *Renderer) panel(area image.Rectangle, border art.Shade) {
	r.Glass(area, border)
	r.claim(area, input.Target{})
}

func buttonWidth(b screen.Button) int {
	if b.Label == "" || b.Key == "" {
		return art.TextWidth(b.Key) + art.TextWidth(b.Label) + 6
	}
	return art.TextWidth(b.Key) + art.TextWidth(b.Label) + 9
}

func buttonsWidth(buttons []screen.Button) (width int) {
	for _, b := range buttons {
		width += buttonWidth(b) + buttonGap
	}
	return max(0, width-buttonGap)
}

// drawButtons draws a row of key caps, each with its label.
func (r *Renderer) drawButtons(buttons []screen.Button, x, y int) {
	for _, b := range buttons {
		if b.Key == "" {
			b.Key, b.Label = b.Label, ""
		}
		area, key := paint.Box(x, y, buttonWidth(b), buttonHeight), paint.Box(x, y, art.TextWidth(b.Key)+6, buttonHeight)
		r.Tint(area, art.Glass())
		r.Fill(key.Inset(1), art.Slate)
		r.Outline(key, art.Iron)
		r.Text(b.Key, key.Min.Add(image.Pt(3, 2)), art.White)
		r.Text(b.Label, image.Pt(key.Max.X+3, y+2), art.Silver.Dim(1))
		r.claim(area, input.Target{Kind: input.Button, Command: b.Command, Way: b.Way})
		x = area.Max.X + buttonGap
	}
}

// footHeight is that of the buttons at the foot of a page, which are larger for a finger.
func (r *Renderer) footHeight() int {
	if r.touch && r.Size.Y > MinHeight+2*tile {
		return smallKeyHeight
	}
	return buttonHeight
}

// drawFoot draws a page's buttons up from the bottom of an area.
func (r *Renderer) drawFoot(buttons []screen.Button, in image.Rectangle) {
	in.Min.Y = in.Max.Y - r.footHeight()
	if in.Dy() == buttonHeight {
		r.drawButtons(buttons, (in.Min.X+in.Max.X)/2-buttonsWidth(buttons)/2, in.Min.Y)
		return
	}
	for i, b := range buttons {
		r.drawKey(b, cell(in, image.Pt(i, 0), image.Pt(len(buttons), 1)))
	}
}

func entryHeight(e narrate.Entry, width int) int {
	if e.Sprite != "" {
		width -= entryIndent
	}
	return paint.ParagraphHeight(e.Title, width) + paint.ParagraphHeight(e.Text, width) + 3
}

// drawEntry draws a sprite beside a title and its text.
func (r *Renderer) drawEntry(e narrate.Entry, at image.Point, width int) {
	if e.Sprite != "" {
		r.BlitCentred(r.sprites.Named(e.Sprite).Frame(0), paint.Box(at.X, at.Y+2, tile, tile))
		at.X, width = at.X+entryIndent, width-entryIndent
	}
	at.Y = r.Paragraph(e.Title, at, width, art.Yellow)
	r.Paragraph(e.Text, at, width, art.Silver)
}

// drawTooltip describes the focus beside it, on the side away from the hero if
// there is room.
func (r *Renderer) drawTooltip(focus *screen.Focus) {
	f := &r.floor
	beside := f.area(focus.Target.Tile)
	beside = image.Rectangle{Min: beside.Min.Mul(f.scale), Max: beside.Max.Mul(f.scale)}
	for _, z := range r.zones {
		if z.target == focus.Target && z.target.Kind == input.Field {
			beside = z.area
			r.Outline(beside.Inset(-1), art.Yellow)
		}
	}
	size, entries := image.Pt(0, padding), focus.Entries
	for _, e := range entries {
		size.X = max(size.X, 2*padding+entryIndent+max(art.TextWidth(e.Title), art.TextWidth(e.Text)))
	}
	size.X = min(size.X, tooltipWidth, max(r.Size.X, r.Size.Y)/2-tile)
	for i, e := range entries {
		height := entryHeight(e, size.X-2*padding)
		if size.Y+height > r.Size.Y-2*margin {
			entries = entries[:i]
			break
		}
		size.Y += height
	}
	// Above or below, so that it hides neither the row of the focus nor the hero.
	at, above := image.Pt(beside.Max.X+margin, beside.Max.Y+margin), beside.Min.Y-margin-size.Y
	if at.Y+size.Y > r.Size.Y-2*margin-buttonHeight || beside.Max.Y <= f.hero.Y*f.scale && above >= margin {
		at.Y = above
	}
	left := beside.Min.X - margin - size.X
	if at.X+size.X > r.Size.X-margin || beside.Max.X <= f.hero.X*f.scale && left >= margin {
		at.X = left
	}
	furthest := r.Size.Sub(size).Sub(image.Pt(margin, 2*margin+buttonHeight))
	at = paint.Clamp(at, image.Rectangle{Min: image.Pt(margin, margin), Max: furthest})
	r.Audit.Overlay(paint.Sized(at, size))
	r.Fill(paint.Sized(at, size).Inset(1), art.Ink)
	r.Outline(paint.Sized(at, size), art.Steel)
	at = at.Add(image.Pt(padding, padding-1))
	for _, e := range entries {
		r.drawEntry(e, at, size.X-2*padding)
		at.Y += entryHeight(e, size.X-2*padding)
	}
}

func toneShade(tone narrate.Tone) art.Shade {
	return [...]art.Shade{
		narrate.Plain:   art.White,
		narrate.Good:    art.Lime,
		narrate.Bad:     art.Salmon,
		narrate.Warning: art.Yellow,
	}[tone]
}
