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
	r.drawMenuFrom(0, page, area, clock)
}

func (r *Renderer) drawMenuFrom(first int, page *screen.Page, area image.Rectangle, clock time.Duration) {
	middle := (area.Min.X + area.Max.X) / 2
	for index := first; index < len(page.Menu); index++ {
		label := page.Menu[index]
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
		right := r.drawValue(page.Values[index], index, area, shade)
		r.drawLabel(label, image.Rectangle{Min: image.Pt(x, area.Min.Y), Max: image.Pt(right, area.Max.Y)}, shade)
		area = area.Add(image.Pt(0, area.Dy()))
	}
}

// drawLabel draws a choice's name, on two lines if it needs them and its row has room.
func (r *Renderer) drawLabel(label string, row image.Rectangle, shade art.Shade) {
	at := image.Pt(row.Min.X, textTop(row))
	if first, rest := paint.BreakLine(label, row.Dx()); rest != "" && row.Dy() >= 2*art.LineHeight {
		r.Text(first, at.Sub(image.Pt(0, art.LineHeight/2)), shade)
		label, at.Y = rest, at.Y+art.LineHeight-art.LineHeight/2
	}
	r.FittedText(label, at, row.Dx(), shade)
}

func (r *Renderer) arrowWidth(rowHeight int) int {
	if r.touch {
		return fingerHeight
	}
	return min(22, max(14, rowHeight-1))
}

func (r *Renderer) valueWidth(value screen.Value, rowHeight int) int {
	switch width := art.TextWidth(value.Text); {
	case value.Adjustable && r.touch:
		return 2*fingerHeight + max(tile, width)
	case value.Adjustable:
		return 2*r.arrowWidth(rowHeight) + max(32, width)
	case value.Text != "":
		return margin + width
	}
	return 0
}

// drawValue draws what is beside a choice, between arrows if it is a setting, and returns its left edge.
func (r *Renderer) drawValue(value screen.Value, index int, row image.Rectangle, shade art.Shade) int {
	arrow := r.arrowWidth(row.Dy())
	area := image.Rect(row.Max.X-r.valueWidth(value, row.Dy()), row.Min.Y, row.Max.X, row.Max.Y)
	if !value.Adjustable {
		r.Text(value.Text, image.Pt(area.Min.X, textTop(area)), art.Yellow)
		return area.Min.X
	}
	middle := (area.Min.X + area.Max.X) / 2
	r.CentredText("←", area.Min.X+arrow/2, textTop(area), shade.Dim(1))
	r.CentredText(value.Text, middle, textTop(area), art.Yellow)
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

// titleMenuRoom is the height that the logo and the illustration leave for the title's choices.
func (r *Renderer) titleMenuRoom(page *screen.Page) int {
	room := r.Size.Y - r.logoBottom() - paint.ParagraphHeight(page.Subtitle, menuWidth) - 3*padding - noteHeight
	if r.Size.Y > r.Size.X {
		room -= r.Size.Y / 5 // for the bin
	}
	return room
}

func (r *Renderer) drawTitleMenu(page *screen.Page, clock time.Duration) {
	const width = 196
	middle := r.besideScene()
	top := r.CentredParagraph(page.Subtitle, middle.X, r.logoBottom(), menuWidth, art.Sand)
	leadPitch, pitch := r.titlePitches(page)
	height := page.Leads*leadPitch + (len(page.Menu)-page.Leads)*pitch
	panel := paint.Box(middle.X-width/2, top+padding, width, height+2*padding+noteHeight)
	r.panel(panel, art.Iron)
	r.drawNote(page.Note, paint.Box(panel.Min.X+padding, panel.Max.Y-noteHeight-margin, width-2*padding, noteHeight))
	rows := panel.Inset(padding)
	for index := range page.Leads {
		r.drawLead(page, index, cutTop(&rows, leadPitch))
	}
	r.drawMenuFrom(page.Leads, page, cutTop(&rows, pitch), clock)
}

// titlePitches returns the heights of a title's main choices and of the rest, which make way for them.
func (r *Renderer) titlePitches(page *screen.Page) (leads, rest int) {
	const leadHeight = 25
	room, lesser := r.titleMenuRoom(page), len(page.Menu)-page.Leads
	even := r.pitch(len(page.Menu), room)
	leads = max(even, min(leadHeight, (room-lesser*art.LineHeight)/max(1, page.Leads)))
	return leads, r.pitch(lesser, room-page.Leads*leads)
}

// drawLead draws a main choice as a button, in large letters if they fit.
func (r *Renderer) drawLead(page *screen.Page, index int, area image.Rectangle) {
	back, edge, shade := art.Navy.Dim(1), art.Slate, art.Sand
	if index == page.Selected {
		back, edge, shade = art.Blue.Dim(1), art.Sky, art.White
	}
	r.claim(area, input.Target{Kind: input.Choice, Index: index})
	r.Fill(area.Inset(1), back)
	r.Outline(area.Inset(1), edge)
	label, value, middle := page.Menu[index], page.Values[index], middleOf(area)
	switch width := paint.HeadingWidth(label); {
	case value.Text != "":
		right := r.drawValue(value, index, area, shade)
		r.drawLabel(label, image.Rect(area.Min.X+padding, area.Min.Y, right, area.Max.Y), shade)
	case area.Dy() >= 2*art.CapHeight+8 && width <= area.Dx()-2*padding:
		r.Heading(label, image.Pt(middle.X-width/2, middle.Y-art.CapHeight-1), shade)
	default:
		area.Min.X = max(area.Min.X, middle.X-art.TextWidth(label)/2)
		r.drawLabel(label, area, shade)
	}
}
