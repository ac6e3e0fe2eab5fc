package terminal

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	almanacWidth, almanacHeight = 100, 36
	entryListWidth              = 22
)

// drawAlmanac has the chapters along the top, their entries down the left, and one of those beside them.
func (p *painter) drawAlmanac(f *screen.Frame) {
	a := f.Almanac
	size := image.Pt(min(almanacWidth, p.size.X), min(almanacHeight, p.size.Y))
	area := box((p.size.X-size.X)/2, (p.size.Y-size.Y)/2, size.X, size.Y)
	x := area.Min.X + 1
	for i, chapter := range a.Chapters {
		k := pen(art.Silver)
		if i == a.Chapter {
			k = lit
		}
		end := p.text(x, area.Min.Y, " "+chapter.Title+" ", k)
		p.claim(box(x, area.Min.Y, end-x, 1), input.Target{Kind: input.Field, Index: i})
		x = end + 1
	}
	p.drawButtons(a.Buttons, box(area.Min.X, area.Max.Y-1, size.X, 1))
	area.Min.Y++
	area.Max.Y--
	list := box(area.Min.X, area.Min.Y, entryListWidth, area.Dy())
	p.drawEntryList(a, list)
	area.Min.X = list.Max.X
	p.drawArticle(f, area)
}

// drawEntryList scrolls to keep the selected entry in the middle.
func (p *painter) drawEntryList(a *screen.Almanac, area image.Rectangle) {
	chapter := a.Chapters[a.Chapter]
	p.panel(area, fmt.Sprintf("%d of %d", chapter.Known, chapter.Total), pen(art.Steel))
	p.centred(area, area.Max.Y-1, " "+a.Left+" ", pen(art.Ash))
	area = area.Inset(1)
	first := max(0, min(a.Selected-area.Dy()/2, len(a.Entries)-area.Dy()))
	for i, entry := range a.Entries[first:min(len(a.Entries), first+area.Dy())] {
		row, k := box(area.Min.X, area.Min.Y+i, area.Dx(), 1), pen(art.Silver)
		switch {
		case first+i == a.Selected:
			k = lit
		case !entry.Known:
			k = faint(art.Steel)
		}
		p.claim(row, input.Target{Kind: input.Choice, Index: first + i})
		if entry.Number > 0 {
			p.text(row.Min.X, row.Min.Y, strconv.Itoa(entry.Number), pen(art.Orange))
		} else if entry.Known {
			p.drawGlyph(row.Min.X, row.Min.Y, p.glyphs.beside(entry.Symbol))
		}
		row.Min.X += tileWidth
		p.fill(row, " ", k)
		p.text(row.Min.X+1, row.Min.Y, fit(entry.Label, row.Dx()-1), k)
	}
}

func (p *painter) drawArticle(f *screen.Frame, area image.Rectangle) {
	entry := f.Almanac.Entry()
	p.panel(area, entry.Title, pen(art.Steel))
	area = image.Rect(area.Min.X+pagePadding, area.Min.Y+1, area.Max.X-pagePadding, area.Max.Y-1)
	if f.Almanac.Demo != nil {
		area.Min.Y = p.drawDemo(f, area)
	}
	lead := inked(wrap(entry.Lead, area.Dx()), strong(art.Yellow))
	var lines []pageLine
	for _, l := range slices.Concat(lead, inked(wrap(entry.Text, area.Dx()), pen(art.Silver))) {
		lines = append(lines, pageLine{line: l})
	}
	p.drawLines(shorten(lines, area.Dy()), area.Min)
}

// drawDemo draws a small board beside the hero's HP, count and queue, and returns the y below its caption.
func (p *painter) drawDemo(f *screen.Frame, area image.Rectangle) int {
	const captionRows = 2
	demo := f.Almanac.Demo
	v := demo.Board.View
	tiles := v.Terrain.Bounds()
	picture := box(area.Min.X, area.Min.Y, tiles.Dx()*tileWidth, tiles.Dy())
	p.drawYardMap(f, demo.Board, camera{area: picture, tiles: tiles})
	p.claim(picture, input.Target{Kind: input.Button, Command: input.Wait})
	var queue []string
	for _, field := range demo.Board.Fields {
		if field.Group == screen.Can {
			queue = append(queue, field.Label)
		}
	}
	side := image.Rect(picture.Max.X+pagePadding, picture.Min.Y, area.Max.X, picture.Max.Y)
	turn := strings.TrimPrefix(fmt.Sprintf("%s: turn %d of %d", demo.Take, demo.Played, demo.Turns), ": ")
	facts := []string{turn, fmt.Sprintf("HP %d, count %d", v.Hero.HP, v.BeatIn)}
	facts = append(facts, wrap(strings.Join(queue, ", "), side.Dx())...)
	for i, fact := range facts[:min(len(facts), side.Dy())] {
		p.text(side.Min.X, side.Min.Y+i, fit(fact, side.Dx()), pen(art.Ash))
	}
	for i, text := range fitLines(demo.Caption, box(0, 0, area.Dx(), captionRows)) {
		p.text(area.Min.X, picture.Max.Y+i, text, strong(art.White))
	}
	return picture.Max.Y + captionRows + 1
}
