package terminal

import (
	"fmt"
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawBesideHighlight draws an ending's page with the best Beat at its left, and reports whether
// there was room for both.
func (p *painter) drawBesideHighlight(f *screen.Frame) bool {
	h, page := f.ShownHighlight(), f.Page
	if h == nil || len(page.Menu) == 0 || page.Wide {
		return false
	}
	room := image.Rect(0, 1, p.size.X, p.size.Y)
	if f.Notice != "" {
		room.Max.Y -= min(2, len(wrap(f.Notice, p.size.X-2)))
	}
	tiles := h.Board.View.Terrain.Bounds()
	for _, grow := range [...]image.Point{{2, 1}, {}} {
		yard := camera{tiles: tiles, grow: grow}
		size := image.Pt(tiles.Dx()*yard.pitch().X, tiles.Dy()*yard.pitch().Y)
		width := min(bookWidth, room.Dx()-size.X-2)
		if size.Y+2 > room.Dy() || width < menuWidth || p.leastHeight(page, width) > room.Dy() {
			continue
		}
		left := (room.Dx() - size.X - 2 - width) / 2
		card := box(left, room.Min.Y+(room.Dy()-size.Y-2)/2, size.X+2, size.Y+2)
		yard.area = card.Inset(1)
		p.claim(p.bounds(), input.Target{})
		p.drawHighlight(f, card, yard)
		p.drawPanel(page, box(card.Max.X, room.Min.Y, width, room.Dy()), width)
		return true
	}
	return false
}

// leastHeight is that of a page's panel with no blank lines.
func (p *painter) leastHeight(page *screen.Page, width int) int {
	inner := width - 2*pagePadding
	height := 2 + len(wrap(page.Subtitle, inner)) + len(p.rowLines(page.Rows, inner, 0)) + len(page.Menu)
	if page.HasNotes {
		height += max(noteRows, len(wrap(page.Note, inner)))
	}
	return height + min(1, len(page.Buttons))
}

func (p *painter) drawHighlight(f *screen.Frame, card image.Rectangle, yard camera) {
	h := f.Highlight
	title := "Best Beat"
	if h.Saved > 0 {
		title = fmt.Sprintf("Saving the GIF: %d%%", h.Saved)
	}
	p.panel(card, title, pen(art.Steel))
	p.claim(card, input.Target{Kind: input.Field})
	p.camera = yard
	board, makers := &screen.Frame{Board: h.Board, Settings: f.Settings}, makersOf(h.Board.View)
	if yard.grow == (image.Point{}) {
		p.drawFloor(board, makers)
	} else {
		p.drawPlots(board, makers)
	}
}
