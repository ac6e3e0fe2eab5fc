package terminal

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	listWidth = 96
	// listDetailRows tell of the selected row.
	listDetailRows = 6
	// aroundList is the border, the summary, the filters, a rule, the detail, the buttons and a notice.
	aroundList = 2 + 1 + 1 + 1 + listDetailRows + 1 + 1
)

// listRows returns how many rows of a list fit a terminal of some height.
func listRows(height int) int { return max(1, min(height-aroundList, 30)) }

// drawList draws a page whose menu is a window on a long list.
func (p *painter) drawList(page *screen.Page) {
	rows, width := listRows(p.size.Y), min(listWidth, p.size.X)
	panel := box((p.size.X-width)/2, (p.size.Y-rows-aroundList)/2, width, rows+aroundList-1)
	p.panel(panel, page.Title, pen(art.Steel))
	x, y, inner := panel.Min.X+pagePadding, panel.Min.Y+1, width-2*pagePadding
	p.text(x, y, fit(page.Subtitle, inner), pen(art.Silver))
	p.drawFilters(page.List, box(x, y+1, inner, 1))
	p.drawMenu(page, box(x, y+2, inner-1, min(rows, len(page.Menu))))
	if len(page.Menu) < page.List.Total {
		p.drawScrollBar(page.List, box(x+inner, y+2, 1, rows))
	}
	y += 2 + rows
	p.fill(box(x, y, inner, 1), "─", pen(art.Iron))
	p.drawLines(shorten(p.rowLines(page.Rows, inner, 0), listDetailRows), image.Pt(x, y+1))
	p.drawButtons(page.Buttons, box(x, panel.Max.Y-2, inner, 1))
}

// drawFilters shows as many as fit, with the one in force among them.
func (p *painter) drawFilters(list *screen.List, row image.Rectangle) {
	widthOf := func(i int) int { return columns(list.Filters[i]) + 3 }
	first := list.FirstFilter(row.Dx(), widthOf)
	for i := first; i < len(list.Filters) && widthOf(i) <= row.Dx(); i++ {
		name, with := " "+list.Filters[i]+" ", pen(art.Ash)
		if i == list.Filter {
			name, with = "["+list.Filters[i]+"]", strong(art.Yellow)
		}
		p.text(row.Min.X, row.Min.Y, name, with)
		p.claim(box(row.Min.X, row.Min.Y, widthOf(i), 1), input.Target{Kind: input.Field, Index: i})
		row.Min.X += widthOf(i)
	}
}

func (p *painter) drawScrollBar(list *screen.List, track image.Rectangle) {
	from, size := list.Thumb(track.Dy())
	for i := range track.Dy() {
		cell := box(track.Min.X, track.Min.Y+i, 1, 1)
		if i >= from && i < from+size {
			p.fill(cell, "█", pen(art.Ash))
		} else {
			p.fill(cell, "·", pen(art.Iron))
		}
		p.claim(cell, input.Target{Kind: input.Bar, Index: list.TopAt(i, track.Dy())})
	}
}
