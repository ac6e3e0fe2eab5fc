package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	choiceHeight = 15
	fingerHeight = 36
	noteHeight   = art.LineHeight + margin
	menuWidth    = 208
	bookWidth    = 312
	bookHeight   = 212
	pagePadding  = 9
)

func (r *Renderer) drawPage(f *screen.Frame) {
	page, clock := f.Page, r.calm.Motion(f.Clock)
	r.zones = r.zones[:0]
	r.Audit.Cover(r.Bounds())
	r.claim(r.Bounds(), input.Target{})
	if isTitleMenu(f) {
		r.drawTitleMenu(page, clock)
		return
	}
	if page.Offer != nil {
		r.drawCards(page)
		return
	}
	size, middle := image.Pt(bookWidth, 0), r.Size.Div(2)
	beside := f.Scene > screen.TitleScene && len(page.Buttons) == 0
	if (len(page.Menu) > 0 || beside) && !page.Wide {
		size.X = max(menuWidth, paint.HeadingWidth(page.Title)+2*pagePadding)
	}
	if beside && !page.Wide {
		middle = r.besideScene()
	} else {
		r.Tint(r.Bounds(), art.Dim(2))
	}
	width := size.X - 2*pagePadding
	size.Y = r.heightAroundMenu(page, width) + 2*pagePadding - 4
	slots := max(len(page.Menu), page.Slots)
	pitch := r.pitch(slots, r.Size.Y-2*margin-size.Y)
	size.Y += slots * pitch
	if len(page.Buttons) > 1 {
		size.Y = max(size.Y, bookHeight+r.footHeight()-buttonHeight) // the buttons stay under the pointer from page to page
	}
	panel := paint.Sized(middle.Sub(size.Div(2)), size)
	panel = panel.Add(image.Pt(0, max(0, 1-panel.Min.Y)))
	r.Outline(panel.Inset(-1), art.Void)
	r.panel(panel, art.Steel)

	x, y := panel.Min.X+pagePadding, panel.Min.Y+pagePadding
	r.Heading(page.Title, image.Pt(middle.X-paint.HeadingWidth(page.Title)/2, y), art.Sand)
	y = r.CentredParagraph(page.Subtitle, middle.X, y+paint.HeadingHeight, width, art.Silver)
	r.Fill(paint.Box(x, y+1, width, 1), art.Iron)
	y += padding
	column := labelColumn(page)
	for _, row := range page.Rows {
		if row.Sprite != "" {
			r.drawEntry(row.Entry(), image.Pt(x, y), width)
		} else {
			r.Text(row.Label, image.Pt(x, y), art.Ash)
			r.Paragraph(row.Text, image.Pt(x+column, y), width-column, toneShade(row.Tone))
		}
		y += rowHeight(row, width, column)
	}
	bottom := panel.Max.Y - pagePadding + 3
	if len(page.Buttons) > 0 {
		r.drawFoot(page.Buttons, image.Rect(x, y, x+width, bottom))
		bottom -= r.footHeight() + margin
	}
	if page.HasNotes {
		bottom -= noteHeight
		r.drawNote(page.Note, paint.Box(x, bottom+2, width, noteHeight))
	}
	if len(page.Rows) > 0 {
		y = bottom - len(page.Menu)*pitch
	}
	r.drawMenu(page, paint.Box(x, y, width, pitch), clock)
}

func (r *Renderer) heightAroundMenu(page *screen.Page, width int) int {
	height := paint.HeadingHeight + paint.ParagraphHeight(page.Subtitle, width) + padding
	if page.HasNotes {
		height += noteHeight
	}
	column := labelColumn(page)
	for _, row := range page.Rows {
		height += rowHeight(row, width, column)
	}
	if len(page.Rows) > 0 {
		height += margin
	}
	if len(page.Buttons) > 0 {
		height += r.footHeight() + min(len(page.Menu), margin)
	}
	return height
}

func labelColumn(page *screen.Page) (width int) {
	for _, row := range page.Rows {
		width = max(width, art.TextWidth(row.Label)+pagePadding)
	}
	return width
}

func rowHeight(row screen.Row, width, column int) int {
	if row.Sprite != "" {
		return entryHeight(row.Entry(), width) + 2
	}
	return max(padding, paint.ParagraphHeight(row.Text, width-column)) + 1
}
