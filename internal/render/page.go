package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/art"
	"github.com/binday-game/binday/internal/input"
	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/screen"
)

const (
	choiceHeight = 15
	menuWidth    = 208
	bookWidth    = 312
	bookHeight   = 212
	pagePadding  = 9
)

func (r *Renderer) drawPage(f *screen.Frame) {
	page := f.Page
	r.claim(r.bounds(), input.Target{})
	if isTitleMenu(f) {
		r.drawTitleMenu(page, f.Clock)
		return
	}
	if page.Offer != nil {
		r.drawCards(page)
		return
	}
	size, middle := image.Pt(bookWidth, 0), r.size.Div(2)
	if len(page.Menu) > 0 {
		size.X = max(menuWidth, headingWidth(page.Title)+2*pagePadding)
	}
	if len(page.Menu) > 0 && f.Scene > screen.TitleScene {
		middle = r.besideScene()
	} else {
		r.tint(r.bounds(), art.Dim(2))
	}
	width := size.X - 2*pagePadding
	size.Y = pageHeight(page, width) + 2*pagePadding - 4
	if len(page.Buttons) > 1 {
		size.Y = max(size.Y, bookHeight) // the buttons stay under the pointer from page to page
	}
	panel := sized(middle.Sub(size.Div(2)), size)
	r.frame(panel.Inset(-1), art.Void)
	r.panel(panel, art.Steel)

	x, y := panel.Min.X+pagePadding, panel.Min.Y+pagePadding
	r.heading(page.Title, image.Pt(middle.X-headingWidth(page.Title)/2, y), art.Sand)
	y = r.centredParagraph(page.Subtitle, middle.X, y+headingHeight, width, art.Silver)
	r.fill(box(x, y+1, width, 1), art.Iron)
	y += padding
	column := labelColumn(page)
	for _, row := range page.Rows {
		if row.Sprite != "" {
			r.drawEntry(rowEntry(row), image.Pt(x, y), width)
		} else {
			r.text(row.Label, image.Pt(x, y), art.Ash)
			r.paragraph(row.Text, image.Pt(x+column, y), width-column, toneShade(row.Tone))
		}
		y += rowHeight(row, width, column)
	}
	bottom := panel.Max.Y - pagePadding + 3
	r.drawMenu(page, box(x, bottom-len(page.Menu)*choiceHeight, width, choiceHeight), f.Clock)
	r.drawButtons(page.Buttons, middle.X-buttonsWidth(page.Buttons)/2, bottom-buttonHeight)
}

func pageHeight(page *screen.Page, width int) int {
	height := headingHeight + paragraphHeight(page.Subtitle, width) + padding + len(page.Menu)*choiceHeight
	column := labelColumn(page)
	for _, row := range page.Rows {
		height += rowHeight(row, width, column)
	}
	if len(page.Rows) > 0 {
		height += margin
	}
	if len(page.Buttons) > 0 {
		height += buttonHeight
	}
	return height
}

func labelColumn(page *screen.Page) (width int) {
	for _, row := range page.Rows {
		width = max(width, art.TextWidth(row.Label)+pagePadding)
	}
	return width
}

func rowEntry(row screen.Row) narrate.Entry {
	return narrate.Entry{Title: row.Label, Text: row.Text, Sprite: row.Sprite}
}

func rowHeight(row screen.Row, width, column int) int {
	if row.Sprite != "" {
		return entryHeight(rowEntry(row), width) + 2
	}
	return max(padding, paragraphHeight(row.Text, width-column)) + 1
}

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
			r.fill(area.Inset(1), art.Navy)
			r.frame(area, art.Blue)
			r.draw(art.Named("pointer").Frame(0), image.Pt(x-12+beat(clock, idlePeriod)%2, area.Min.Y+4), style{})
		}
		r.claim(area, input.Target{Kind: input.Choice, Index: index})
		right := area.Max.X
		if value := page.Values[index]; value.Adjustable {
			right = r.drawValue(value.Text, index, area, shade)
		} else if value.Text != "" {
			right -= margin + art.TextWidth(value.Text)
			r.text(value.Text, image.Pt(right, area.Min.Y+4), art.Yellow)
		}
		r.fittedText(label, image.Pt(x, area.Min.Y+4), right-x, shade)
		area = area.Add(image.Pt(0, choiceHeight))
	}
}

// drawValue draws a choice's setting between two arrows, and returns its left edge.
func (r *Renderer) drawValue(value string, index int, row image.Rectangle, shade art.Shade) int {
	const arrow = 14
	area := image.Rect(row.Max.X-2*arrow-max(32, art.TextWidth(value)), row.Min.Y, row.Max.X, row.Max.Y)
	middle := (area.Min.X + area.Max.X) / 2
	r.centredText("←", area.Min.X+arrow/2, area.Min.Y+4, shade.Dim(1))
	r.centredText(value, middle, area.Min.Y+4, art.Yellow)
	r.centredText("→", area.Max.X-arrow/2, area.Min.Y+4, shade.Dim(1))
	r.claim(area, input.Target{Kind: input.Choice, Index: index, Way: grid.East})
	r.claim(box(area.Min.X, area.Min.Y, arrow, area.Dy()), input.Target{Kind: input.Choice, Index: index, Way: grid.West})
	return area.Min.X
}

// isTitleMenu reports whether the logo stands in for the page's title.
func isTitleMenu(f *screen.Frame) bool { return f.Scene == screen.TitleScene && f.Page.Title == "" }

func (r *Renderer) drawTitleMenu(page *screen.Page, clock time.Duration) {
	const width, noteHeight = 196, art.LineHeight + margin
	middle, height := r.besideScene(), len(page.Menu)*choiceHeight+2*padding+noteHeight
	top := r.logoBottom()
	top = r.centredParagraph(page.Subtitle, middle.X, top, menuWidth, art.Sand)
	panel := box(middle.X-width/2, top+padding, width, height)
	r.panel(panel, art.Iron)
	r.fill(box(panel.Min.X+padding, panel.Max.Y-noteHeight-margin, width-2*padding, 1), art.Iron)
	note, _ := breakLine(page.Note, width-2*margin)
	r.centredText(note, middle.X, panel.Max.Y-noteHeight+1, art.Ash)
	r.drawMenu(page, box(panel.Min.X+padding, panel.Min.Y+padding, width-2*padding, choiceHeight), clock)
}
