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
		face, edge, caption, label := art.Slate, art.Iron, art.White, art.Silver.Dim(1)
		if b.Lit {
			face, edge, label = art.Navy, art.Sky, art.White
		} else if b.Off {
			face, edge, caption, label = art.Ink, art.Slate, art.Steel, art.Steel
		}
		r.Fill(key.Inset(1), face)
		r.Outline(key, edge)
		r.Text(b.Key, key.Min.Add(image.Pt(3, 2)), caption)
		r.Text(b.Label, image.Pt(key.Max.X+3, y+2), label)
		r.claim(area, input.Target{Kind: input.Button, Command: b.Command, Way: b.Way})
		x = area.Max.X + buttonGap
	}
}

// footHeight is that of the buttons at the foot of a page, which are larger for a finger.
func (r *Renderer) footHeight() int {
	if r.touch {
		return fingerHeight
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

// drawRail shares a column among some buttons, for a finger.
func (r *Renderer) drawRail(buttons []screen.Button, column image.Rectangle) {
	for i, b := range buttons {
		r.drawKey(b, stacked(column, i, len(buttons)))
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
		icon, place := r.sprites.Named(e.Sprite).Frame(0), paint.Box(at.X, at.Y+2, tile, tile)
		if min(icon.Size.X, icon.Size.Y) >= 2*tile {
			r.drawCropped(icon, place)
		} else {
			r.BlitCentred(icon, place)
		}
		at.X, width = at.X+entryIndent, width-entryIndent
	}
	at.Y = r.Paragraph(e.Title, at, width, art.Yellow)
	r.Paragraph(e.Text, at, width, art.Silver)
}

func toneShade(tone narrate.Tone) art.Shade {
	return [...]art.Shade{
		narrate.Plain:   art.White,
		narrate.Good:    art.Lime,
		narrate.Bad:     art.Salmon,
		narrate.Warning: art.Yellow,
	}[tone]
}
