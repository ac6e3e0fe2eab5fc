package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

func textTop(row image.Rectangle) int { return row.Min.Y + (row.Dy()-art.CapHeight)/2 }

// drawMenu draws choices down from the area of the first.
func (r *Renderer) drawMenu(page *screen.Page, area image.Rectangle, clock time.Duration) {
	middle := (area.Min.X + area.Max.X) / 2
	for index, label := range page.Menu {
		shade, x := art.Silver, middle-art.TextWidth(label)/2
		if slices.ContainsFunc(page.Values, func(value screen.Value) bool { return value.Text != "" }) {
			x = area.Min.X + 16
		}
		if index == page.Selected {
			shade = art.White
			r.Fill(area.Inset(1), art.Navy)
			r.Outline(area, art.Blue)
			nudge := paint.Periods(clock, paint.IdlePeriod) % 2
			r.Blit(art.Named("pointer").Frame(0), image.Pt(x-12+nudge, textTop(area)), paint.Style{})
		}
		r.claim(area, input.Target{Kind: input.Choice, Index: index})
		right := area.Max.X
		if value := page.Values[index]; value.Adjustable {
			right = r.drawValue(value.Text, index, area, shade)
		} else if value.Text != "" {
			right -= margin + art.TextWidth(value.Text)
			r.Text(value.Text, image.Pt(right, textTop(area)), art.Yellow)
		}
		r.FittedText(label, image.Pt(x, textTop(area)), right-x, shade)
		area = area.Add(image.Pt(0, area.Dy()))
	}
}

// drawValue draws a choice's setting between two arrows, and returns its left edge.
func (r *Renderer) drawValue(value string, index int, row image.Rectangle, shade art.Shade) int {
	arrow := min(22, max(14, row.Dy()-1))
	area := image.Rect(row.Max.X-2*arrow-max(32, art.TextWidth(value)), row.Min.Y, row.Max.X, row.Max.Y)
	middle := (area.Min.X + area.Max.X) / 2
	r.CentredText("←", area.Min.X+arrow/2, textTop(area), shade.Dim(1))
	r.CentredText(value, middle, textTop(area), art.Yellow)
	r.CentredText("→", area.Max.X-arrow/2, textTop(area), shade.Dim(1))
	r.claim(area, input.Target{Kind: input.Choice, Index: index, Way: grid.East})
	leftArrow := paint.Box(area.Min.X, area.Min.Y, arrow, area.Dy())
	r.claim(leftArrow, input.Target{Kind: input.Choice, Index: index, Way: grid.West})
	return area.Min.X
}

// isTitleMenu reports whether the logo stands in for the page's title.
func isTitleMenu(f *screen.Frame) bool { return f.Scene == screen.TitleScene && f.Page.Title == "" }

// pitch returns the height of each of some choices, which close up where they would not fit.
func (r *Renderer) pitch(choices, room int) int {
	if r.touch {
		return min(fingerHeight, room/max(1, choices))
	}
	return min(choiceHeight, room/max(1, choices))
}

// drawNote puts a line under a rule.
func (r *Renderer) drawNote(note string, area image.Rectangle) {
	r.Fill(paint.Box(area.Min.X, area.Min.Y, area.Dx(), 1), art.Iron)
	note, rest := paint.BreakLine(note, area.Dx()+margin)
	r.CentredText(note, (area.Min.X+area.Max.X)/2, area.Min.Y+5, art.Ash)
	r.Audit.Cut(rest)
}

func (r *Renderer) drawTitleMenu(page *screen.Page, clock time.Duration) {
	const width = 196
	middle := r.besideScene()
	top := r.CentredParagraph(page.Subtitle, middle.X, r.logoBottom(), menuWidth, art.Sand)
	room := r.Size.Y - top - 3*padding - noteHeight
	if r.Size.Y > r.Size.X {
		room -= r.Size.Y / 5 // for the bin
	}
	pitch := r.pitch(len(page.Menu), room)
	panel := paint.Box(middle.X-width/2, top+padding, width, len(page.Menu)*pitch+2*padding+noteHeight)
	r.panel(panel, art.Iron)
	r.drawNote(page.Note, paint.Box(panel.Min.X+padding, panel.Max.Y-noteHeight-margin, width-2*padding, noteHeight))
	r.drawMenu(page, paint.Box(panel.Min.X+padding, panel.Min.Y+padding, width-2*padding, pitch), clock)
}
