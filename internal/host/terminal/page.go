package terminal

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	menuWidth  = 44
	bookWidth  = 66
	bookHeight = 22
	// noteRows are kept for any note, so that the choices stay still.
	noteRows = 2
	// pagePadding is the border and a blank, at each side.
	pagePadding = 2
)

// pageLine is a row of a page: a glyph or a label, and text from some column.
type pageLine struct {
	glyph  glyph
	label  string
	column int
	line
}

func (p *painter) drawPage(f *screen.Frame) {
	page, room := f.Page, p.bounds()
	p.claim(room, input.Target{})
	if f.Scene == screen.TitleScene && page.Title == "" {
		p.drawTitle(f)
		return
	}
	if f.Scene <= screen.TitleScene {
		p.dim()
	}
	if page.List != nil {
		p.drawList(page)
		return
	}
	if page.Entry != nil {
		p.drawEntry(page)
		return
	}
	if page.Offer != nil {
		p.drawCards(page)
		return
	}
	width := bookWidth
	if len(page.Menu) > 0 && !page.Wide {
		width = max(menuWidth, choicesWidth(page)+2*pagePadding)
	}
	if f.Notice != "" {
		room.Max.Y -= min(2, len(wrap(f.Notice, p.size.X-2)))
	}
	if f.Route != nil && f.Between == nil {
		room.Min.Y++
	}
	if page.Teaches {
		room.Min.X = max(0, p.size.X-bookWidth-legendWidth) / 2
		p.drawLegend(room.Min.X)
		room.Min.X += legendWidth
		room.Max.X = min(room.Max.X, room.Min.X+bookWidth)
	}
	p.drawPanel(page, room, min(width, room.Dx()))
}

// drawPanel centres a page in some room. One that is too tall for it loses its
// blank lines and grows wider, and then its menu scrolls.
func (p *painter) drawPanel(page *screen.Page, room image.Rectangle, width int) {
	var subtitle, note []string
	var lines []pageLine
	measure := func(gap int) (height int) {
		inner := width - 2*pagePadding
		subtitle, note, lines = wrap(page.Subtitle, inner), wrap(page.Note, inner), p.rowLines(page.Rows, inner, gap)
		if page.HasNotes {
			note = append(note, make([]string, max(0, noteRows-len(note)))...)
		}
		for _, part := range [...]int{len(subtitle), len(lines), len(page.Menu), len(note), min(1, len(page.Buttons))} {
			height += part + min(part, gap)
		}
		return height + 2 + gap
	}
	gap := 1
	if measure(gap) > room.Dy() {
		gap = 0
	}
	if measure(gap) > room.Dy() {
		width = min(room.Dx(), minWidth)
	}
	height, choices := measure(gap), len(page.Menu)
	if over := height - room.Dy(); over > 0 {
		choices = max(min(choices, 5), choices-over)
		lines = shorten(lines, len(lines)-(over-(len(page.Menu)-choices)))
	} else if len(page.Buttons) > 1 {
		height = max(height, bookHeight) // the buttons stay under the pointer from page to page
	}
	height = min(height, room.Dy())
	panel := box(room.Min.X+(room.Dx()-width)/2, room.Min.Y+(room.Dy()-height)/2, width, height)
	p.panel(panel, page.Title, pen(art.Steel))
	x, inner := panel.Min.X+pagePadding, width-2*pagePadding
	y := p.centredLines(panel, panel.Min.Y+1+gap, subtitle, pen(art.Silver)) + min(len(subtitle), gap)
	p.drawLines(lines, image.Pt(x, y))
	top := y
	y = panel.Max.Y - 1 - gap
	if len(page.Buttons) > 0 {
		p.drawButtons(page.Buttons, box(x, y-1, inner, 1))
		y -= 1 + gap
	}
	p.centredLines(panel, y-len(note), note, pen(art.Ash))
	y -= len(note) + min(len(note), gap)
	if len(lines) > 0 {
		top = y - choices // rows may change with the choice, and must not move it
	}
	p.drawMenu(page, box(x, top, inner, choices))
}

// rowLines lays out a table, or entries with a gap between them.
func (p *painter) rowLines(rows []screen.Row, width, gap int) (lines []pageLine) {
	column := 0
	for _, row := range rows {
		if row.Sprite == "" && row.Label != "" {
			column = min(max(column, columns(row.Label)+2), width/2)
		}
	}
	for i, row := range rows {
		if row.Gauge {
			figure := fmt.Sprintf("%4d%%", row.Percent)
			bar := meter("━", "─", width-len(figure), row.Percent, 100)
			lines = append(lines, pageLine{line: line{bar + figure, pen(art.Sky)}})
			continue
		}
		if row.Sprite != "" {
			lines = append(lines, make([]pageLine, min(i, gap))...)
			lines = append(lines, p.entryLines(row.Entry(), width)...)
			continue
		}
		labels, texts := wrap(row.Label, column-1), wrap(row.Text, width-column)
		block := make([]pageLine, max(len(labels), len(texts), gap))
		for i, label := range labels {
			block[i].label = label
		}
		for i, text := range texts {
			block[i].column, block[i].line = column, line{text, toneInk(row.Tone)}
		}
		lines = append(lines, block...)
	}
	return lines
}

func (p *painter) entryLines(entry narrate.Entry, width int) []pageLine {
	const indent = tileWidth + 1
	var lines []pageLine
	title := inked(wrap(entry.Title, width-indent), strong(art.Yellow))
	text := inked(wrap(entry.Text, width-indent), pen(art.Silver))
	for _, l := range slices.Concat(title, text) {
		lines = append(lines, pageLine{column: indent, line: l})
	}
	if len(lines) > 0 {
		lines[0].glyph = p.glyphs.beside(entry.Symbol)
	}
	return lines
}

// narrowLines is entryLines for a narrow card, whose text goes under the glyph too.
func (p *painter) narrowLines(entry narrate.Entry, width int) []pageLine {
	lines := p.entryLines(narrate.Entry{Title: entry.Title, Symbol: entry.Symbol}, width)
	for _, l := range inked(wrap(entry.Text, width), pen(art.Silver)) {
		lines = append(lines, pageLine{line: l})
	}
	return lines
}

// shorten ends with an ellipsis if there are more lines than some.
func shorten(lines []pageLine, most int) []pageLine {
	if len(lines) <= most {
		return lines
	} else if most <= 0 {
		return nil
	}
	return append(lines[:most-1], pageLine{line: line{"…", pen(art.Ash)}})
}

func (p *painter) drawLines(lines []pageLine, at image.Point) {
	for i, l := range lines {
		if l.glyph.face != 0 {
			p.drawGlyph(at.X, at.Y+i, l.glyph)
		}
		p.text(at.X, at.Y+i, l.label, pen(art.Ash))
		p.text(at.X+l.column, at.Y+i, l.text, l.ink)
	}
}
