package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawCard describes the focus at the foot of the side. It grows over the roster if it must.
func (r *Renderer) drawCard(focus *screen.Focus, room image.Rectangle) {
	side := r.board.side.Inset(barGap)
	width, height, entries := side.Dx()-2*margin, padding, focus.Entries
	for i, e := range entries {
		if i > 0 && height+entryHeight(e, width) > side.Dy() {
			entries = entries[:i]
			break
		}
		height += entryHeight(e, width)
	}
	overflows := height > side.Dy()
	card := cutBottom(&side, height)
	card.Max.Y = room.Max.Y
	for _, z := range r.zones {
		if z.target.Kind == input.Field && z.area.Overlaps(card) {
			card.Min.Y = min(card.Min.Y, z.area.Min.Y) // no row is left half hidden
		}
	}
	r.Audit.Overlay(card)
	r.Fill(card.Inset(1), art.Ink)
	r.Outline(card, art.Steel)
	if overflows { // there is no room for a sprite
		r.drawBrief(entries, card.Inset(margin))
		return
	}
	at := card.Min.Add(image.Pt(margin, padding-1))
	for _, e := range entries {
		r.drawEntry(e, at, width)
		at.Y += entryHeight(e, width)
	}
}

func briefHeight(entries []narrate.Entry, width int) (height int) {
	for _, e := range entries {
		height += paint.ParagraphHeight(e.Title, width) + paint.ParagraphHeight(e.Text, width)
	}
	return height
}

// drawBrief is a card for a small picture, with no sprites. Where even that does not fit, it has
// only the titles of the later things, and as much of the first's text as there is room for.
func (r *Renderer) drawBrief(entries []narrate.Entry, area image.Rectangle) {
	y := area.Min.Y + 1
	for i, e := range entries {
		if y+art.CapHeight+2 > area.Max.Y {
			return
		}
		y = r.Paragraph(e.Title, image.Pt(area.Min.X, y), area.Dx(), art.Yellow)
		lines := (area.Max.Y+2-y)/art.LineHeight - min(1, len(entries)-1-i)
		for rest := e.Text; rest != "" && lines > 0; lines-- {
			line, after := paint.BreakLine(rest, area.Dx())
			if lines == 1 {
				line = elide(rest, area.Dx())
			}
			rest = after
			r.Text(line, image.Pt(area.Min.X, y), art.Silver)
			y += art.LineHeight
		}
	}
}

func (r *Renderer) outlineFocusedField(focus *screen.Focus) {
	for i := 0; focus != nil && focus.Target.Kind == input.Field && i < len(r.zones); i++ {
		if r.zones[i].target == focus.Target {
			r.Outline(r.zones[i].area, art.Yellow)
		}
	}
}
