package render

import (
	"image"
	"strconv"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	choiceHeight = 15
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
	if page.Start != nil {
		r.drawStart(f)
		return
	}
	if page.List != nil {
		r.drawList(page)
		return
	}
	if page.Entry != nil {
		r.drawTextEntry(f)
		return
	}
	if r.cramped(f) {
		r.drawLeaf(f)
		return
	}
	if isTitleMenu(f) {
		r.drawTitleMenu(page, clock)
		return
	}
	if page.Offer != nil {
		r.drawCards(page)
		return
	}
	panel, pitch := r.placePage(f)
	if !page.BesideBoard && (!isBesideScene(f) || page.Wide) {
		r.Tint(r.Bounds(), art.Dim(2))
	}
	middle, width := panel.Min.X+panel.Dx()/2, panel.Dx()-2*pagePadding
	r.Outline(panel.Inset(-1), art.Void)
	r.panel(panel, art.Steel)

	x, y := panel.Min.X+pagePadding, panel.Min.Y+pagePadding
	r.Heading(page.Title, image.Pt(middle-paint.HeadingWidth(page.Title)/2, y), art.Sand)
	y = r.CentredParagraph(page.Subtitle, middle, y+paint.HeadingHeight, width, art.Silver)
	r.Fill(paint.Box(x, y+1, width, 1), art.Iron)
	y = r.drawRows(page, page.Rows, image.Pt(x, y+padding), width)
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

// placePage returns the panel of a page that is not cramped, and the height of each of its choices.
func (r *Renderer) placePage(f *screen.Frame) (panel image.Rectangle, pitch int) {
	size, pitch := r.pageSize(f)
	middle := r.Size.Div(2)
	if isBesideScene(f) && !f.Page.Wide {
		middle = r.besideScene()
	}
	panel = paint.Sized(middle.Sub(size.Div(2)), size)
	if f.Page.BesideBoard {
		panel = r.againstEdge(panel)
	}
	return panel.Add(image.Pt(0, max(0, 1-panel.Min.Y))), pitch
}

// againstEdge moves a panel to the right of a wide picture, or to the foot of a tall one.
func (r *Renderer) againstEdge(panel image.Rectangle) image.Rectangle {
	if r.Size.X > r.Size.Y {
		return panel.Add(image.Pt(r.Size.X-barGap-panel.Max.X, 0))
	}
	return panel.Add(image.Pt(0, r.Size.Y-barGap-panel.Max.Y))
}

func (r *Renderer) panelOf(f *screen.Frame) image.Rectangle {
	if r.cramped(f) {
		return r.leavesOf(f).panel
	}
	panel, _ := r.placePage(f)
	return panel
}

// besidePage returns what a page that is against the edge leaves of the picture.
func (r *Renderer) besidePage(f *screen.Frame) image.Rectangle {
	panel := r.panelOf(f)
	if r.Size.X > r.Size.Y {
		return image.Rect(0, 0, panel.Min.X-1, r.Size.Y)
	}
	return image.Rect(0, 0, r.Size.X, panel.Min.Y-1)
}

func showsBoardBeside(f *screen.Frame) bool { return f.Page != nil && f.Page.BesideBoard }

func isBesideScene(f *screen.Frame) bool {
	return f.Scene > screen.TitleScene && len(f.Page.Buttons) == 0
}

// pageSize returns the size of a page's panel, and the height of each of its choices.
func (r *Renderer) pageSize(f *screen.Frame) (size image.Point, pitch int) {
	page := f.Page
	size.X = bookWidth
	if (len(page.Menu) > 0 || isBesideScene(f)) && !page.Wide {
		size.X = max(menuWidth, paint.HeadingWidth(page.Title)+2*pagePadding)
	}
	size.Y = r.heightAroundMenu(page, size.X-2*pagePadding) + 2*pagePadding - 4
	slots := max(len(page.Menu), page.Slots)
	pitch = r.pitch(slots, r.Size.Y-2*margin-size.Y)
	size.Y += slots * pitch
	if len(page.Buttons) > 1 {
		size.Y = max(size.Y, bookHeight+r.footHeight()-buttonHeight) // the buttons stay under the pointer from page to page
	}
	return size, pitch
}

// drawRows draws some of a page's rows, and returns the y below them.
func (r *Renderer) drawRows(page *screen.Page, rows []screen.Row, at image.Point, width int) int {
	column := labelColumn(page)
	for _, row := range rows {
		switch {
		case row.Gauge:
			r.drawPercent(row.Percent, paint.Box(at.X, at.Y, width, art.LineHeight))
		case row.Sprite != "":
			r.drawEntry(row.Entry(), at, width)
		default:
			r.Text(row.Label, at, art.Ash)
			r.Paragraph(row.Text, at.Add(image.Pt(column, 0)), width-column, toneShade(row.Tone))
		}
		at.Y += rowHeight(row, width, column)
	}
	return at.Y
}

// drawPercent draws a bar, with its figure at the right.
func (r *Renderer) drawPercent(percent int, row image.Rectangle) {
	figure, place := strconv.Itoa(percent)+"%", cutRight(&row, art.TextWidth("100%")+margin)
	r.Text(figure, image.Pt(place.Max.X-art.TextWidth(figure), textTop(place)), art.White)
	bar := paint.Box(row.Min.X, textTop(row)-1, row.Dx(), art.CapHeight+2)
	r.Outline(bar, art.Steel)
	filled := bar.Inset(2)
	filled.Max.X = filled.Min.X + max(1, filled.Dx()*percent/100)
	r.Fill(filled, art.Sky)
}

func (r *Renderer) heightAroundMenu(page *screen.Page, width int) int {
	height := paint.HeadingHeight + paint.ParagraphHeight(page.Subtitle, width) + padding
	if page.HasNotes {
		height += noteHeight
	}
	height += rowsHeight(page, page.Rows, width)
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
