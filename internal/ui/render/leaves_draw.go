package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawLeaf draws the open leaf of a cramped page.
func (r *Renderer) drawLeaf(f *screen.Frame) {
	page, l := f.Page, r.leavesOf(f)
	switch {
	case isTitleMenu(f):
		r.CentredParagraph(page.Subtitle, r.logoMiddle(f), r.logoBottom(), r.taglineWidth(), art.Sand)
	case page.BesideBoard:
	case f.Scene <= screen.TitleScene || len(page.Buttons) > 0:
		r.Tint(r.Bounds(), art.Dim(2))
	}
	r.Outline(l.panel.Inset(-1), art.Void)
	r.panel(l.panel, art.Steel)
	if !isTitleMenu(f) {
		r.drawHead(page, l.head)
		r.drawPips(l.shown, l.count, image.Pt(middleOf(l.head).X, l.head.Max.Y-margin))
	} else {
		r.drawPips(l.shown, l.count, image.Pt(middleOf(l.menu).X, l.panel.Min.Y+2))
	}
	r.drawRows(page, l.rows[min(l.shown, len(l.rows)-1)], l.text.Min, l.text.Dx())
	ofSelected := l.cells.selectedLeaf(page)
	ofCells := ofSelected
	if r.touch {
		ofCells = max(0, min(l.shown, l.cells.leaves()-1))
	}
	r.drawCells(page, l.cells, ofCells, l.menu.Min)
	if page.HasNotes && ofCells == ofSelected {
		r.CentredParagraph(page.Note, middleOf(l.note).X, l.note.Min.Y+5, l.note.Dx()+margin, art.Ash)
	}
	r.drawLeafButtons(page, &l)
}

func (r *Renderer) drawLeafButtons(page *screen.Page, l *leaves) {
	buttons := slices.Clone(l.buttons)
	for i, b := range buttons[:len(buttons)-len(page.Buttons)] {
		buttons[i].Off = b.Way == grid.West && l.shown == 0 || b.Way == grid.East && l.shown == l.count-1
	}
	if l.foot.Dx() != railWidth {
		r.drawFoot(buttons, l.foot)
		return
	}
	r.drawRail(buttons, l.foot)
}

// head is how a page's title and subtitle fit a width.
type head struct {
	// large says that the title is a heading, and inline that the subtitle is beside it.
	large, inline bool
	height        int
}

func headOf(page *screen.Page, width int) head {
	const rule = padding + 1
	title := paint.HeadingWidth(page.Title)
	subtitle := paint.ParagraphHeight(page.Subtitle, width)
	switch {
	case title > width:
		return head{height: paint.ParagraphHeight(page.Title, width) + subtitle + rule + 2}
	case page.Subtitle != "" && title+2*padding+art.TextWidth(page.Subtitle) <= width:
		return head{large: true, inline: true, height: paint.HeadingHeight + rule - 2}
	}
	return head{large: true, height: paint.HeadingHeight + subtitle + rule - 2}
}

func (r *Renderer) drawHead(page *screen.Page, area image.Rectangle) {
	middle, top := (area.Min.X+area.Max.X)/2, area.Min.Y+1
	r.Fill(paint.Box(area.Min.X, area.Max.Y-margin, area.Dx(), 1), art.Iron)
	switch h := headOf(page, area.Dx()); {
	case h.inline:
		r.Heading(page.Title, image.Pt(area.Min.X, top), art.Sand)
		r.Text(page.Subtitle, image.Pt(area.Max.X-art.TextWidth(page.Subtitle), top+art.CapHeight-1), art.Silver)
		return
	case h.large:
		r.Heading(page.Title, image.Pt(middle-paint.HeadingWidth(page.Title)/2, top), art.Sand)
		top += paint.HeadingHeight - 1
	default:
		top = r.CentredParagraph(page.Title, middle, top, area.Dx(), art.Sand)
	}
	r.CentredParagraph(page.Subtitle, middle, top, area.Dx(), art.Silver)
}

// drawPips shows which leaf is open, if there are several.
func (r *Renderer) drawPips(shown, count int, middle image.Point) {
	const pitch = 14
	if count == 1 {
		return
	}
	for i := range count {
		shade := art.Steel
		if i == shown {
			shade = art.Yellow
		}
		r.Fill(paint.Box(middle.X-count*pitch/2+i*pitch+2, middle.Y-1, pitch-4, 3), shade)
	}
}

// taglineWidth is the room for the logo of a cramped title, and the line under it.
func (r *Renderer) taglineWidth() int {
	if r.Size.Y > r.Size.X {
		return menuWidth
	}
	return max(art.Named("logo").Frame(0).Size.X+2*padding, r.Size.X*3/8)
}

// logoMiddle is over the menu, unless a sideways title needs the whole height for that.
func (r *Renderer) logoMiddle(f *screen.Frame) int {
	if r.Size.X >= r.Size.Y && r.cramped(f) {
		return r.taglineWidth() / 2
	}
	return r.besideScene().X
}

// titleRoom is what the logo leaves for a cramped title's menu.
func (r *Renderer) titleRoom(page *screen.Page) image.Rectangle {
	room := r.Bounds().Inset(2)
	if r.Size.X >= r.Size.Y {
		room.Min.X += r.taglineWidth()
		return room
	}
	room.Min.Y = r.logoBottom() + paint.ParagraphHeight(page.Subtitle, menuWidth) + margin
	room.Max.Y -= r.Size.Y / 6 // for the bin
	return room
}
