package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	buttonHeight = 13
	buttonGap    = 7
	entryIndent  = tile + padding
	tooltipWidth = 190
)

// glass is a translucent panel that lets the pointer through.
func (r *Renderer) glass(area image.Rectangle, border art.Shade) {
	r.tint(area.Inset(1), art.Glass())
	r.frame(area, border)
}

// panel is glass that stops the pointer.
func (r *Renderer) panel(area image.Rectangle, border art.Shade) {
	r.glass(area, border)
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
		area, key := box(x, y, buttonWidth(b), buttonHeight), box(x, y, art.TextWidth(b.Key)+6, buttonHeight)
		r.tint(area, art.Glass())
		r.fill(key.Inset(1), art.Slate)
		r.frame(key, art.Iron)
		r.text(b.Key, key.Min.Add(image.Pt(3, 2)), art.White)
		r.text(b.Label, image.Pt(key.Max.X+3, y+2), art.Silver.Dim(1))
		r.claim(area, input.Target{Kind: input.Button, Command: b.Command, Way: b.Way})
		x = area.Max.X + buttonGap
	}
}

// footHeight is that of the buttons at the foot of a page, which are larger for a finger.
func (r *Renderer) footHeight() int {
	if r.touch && r.size.Y > MinHeight+2*tile {
		return smallKeyHeight
	}
	return buttonHeight
}

// drawFoot draws a page's buttons up from the bottom of an area.
func (r *Renderer) drawFoot(buttons []screen.Button, in image.Rectangle) {
	if in.Min.Y = in.Max.Y - r.footHeight(); in.Dy() == buttonHeight {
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
	return paragraphHeight(e.Title, width) + paragraphHeight(e.Text, width) + 3
}

// drawEntry draws a sprite beside a title and its text.
func (r *Renderer) drawEntry(e narrate.Entry, at image.Point, width int) {
	if e.Sprite != "" {
		r.drawCentred(r.sprites.Named(e.Sprite).Frame(0), box(at.X, at.Y+2, tile, tile))
		at.X, width = at.X+entryIndent, width-entryIndent
	}
	at.Y = r.paragraph(e.Title, at, width, art.Yellow)
	r.paragraph(e.Text, at, width, art.Silver)
}

// drawTooltip describes the focus beside it, on the side away from the hero if
// there is room.
func (r *Renderer) drawTooltip(focus *screen.Focus) {
	w := &r.world
	beside := w.area(focus.Target.Tile)
	beside = image.Rectangle{Min: beside.Min.Mul(w.scale), Max: beside.Max.Mul(w.scale)}
	for _, z := range r.zones {
		if z.target == focus.Target && z.target.Kind == input.Field {
			beside = z.area
			r.frame(beside.Inset(-1), art.Yellow)
		}
	}
	size, entries := image.Pt(0, padding), focus.Entries
	for _, e := range entries {
		size.X = max(size.X, 2*padding+entryIndent+max(art.TextWidth(e.Title), art.TextWidth(e.Text)))
	}
	size.X = min(size.X, tooltipWidth, max(r.size.X, r.size.Y)/2-tile)
	for i, e := range entries {
		height := entryHeight(e, size.X-2*padding)
		if size.Y+height > r.size.Y-2*margin {
			entries = entries[:i]
			break
		}
		size.Y += height
	}
	// Above or below, so that it hides neither the row of the focus nor the hero.
	at, above := image.Pt(beside.Max.X+margin, beside.Max.Y+margin), beside.Min.Y-margin-size.Y
	if at.Y+size.Y > r.size.Y-2*margin-buttonHeight || beside.Max.Y <= w.hero.Y*w.scale && above >= margin {
		at.Y = above
	}
	if left := beside.Min.X - margin - size.X; at.X+size.X > r.size.X-margin || beside.Max.X <= w.hero.X*w.scale && left >= margin {
		at.X = left
	}
	at = clamp(at, image.Rectangle{Min: image.Pt(margin, margin), Max: r.size.Sub(size).Sub(image.Pt(margin, 2*margin+buttonHeight))})
	r.proof.card(sized(at, size))
	r.fill(sized(at, size).Inset(1), art.Ink)
	r.frame(sized(at, size), art.Steel)
	at = at.Add(image.Pt(padding, padding-1))
	for _, e := range entries {
		r.drawEntry(e, at, size.X-2*padding)
		at.Y += entryHeight(e, size.X-2*padding)
	}
}
