package terminal

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// The screen between yards keeps to this size in a larger terminal.
var largestBetween = image.Pt(110, 30)

func (p *painter) drawBetween(f *screen.Frame) {
	b, room := f.Between, p.size
	if f.Timeline != nil {
		room.Y -= 2
	}
	size := image.Pt(min(room.X, largestBetween.X), min(room.Y, largestBetween.Y))
	area := box((room.X-size.X)/2, (room.Y-size.Y)/2, size.X, size.Y)
	p.drawBetweenHead(b, area)
	p.drawRoute(f.Route, box(area.Min.X, area.Min.Y+1, area.Dx(), 1))
	area.Min.Y += 2
	if len(b.Buttons) > 0 {
		area.Max.Y--
		p.drawButtons(b.Buttons, box(area.Min.X, area.Max.Y, area.Dx(), 1))
	}
	if len(b.Yards) == 0 {
		p.drawCans(b, area)
		return
	}
	area.Max.Y--
	x := p.text(area.Min.X+1, area.Max.Y, "Bin: ", pen(art.Ash))
	x = p.text(x, area.Max.Y, fit(screen.Titles(b.Bin), area.Dx()*2/3), pen(art.Silver))
	left := fit(b.Left, area.Max.X-x-3)
	p.text(area.Max.X-1-columns(left), area.Max.Y, left, strong(art.Orange))
	width := min(area.Dx()/len(b.Yards), largestBetween.X/2)
	for i := range b.Yards {
		left := area.Min.X + (area.Dx()-width*len(b.Yards))/2 + i*width
		p.drawYard(f, i, box(left, area.Min.Y, width, area.Dy()))
	}
}

func (p *painter) drawBetweenHead(b *screen.Between, area image.Rectangle) {
	health := fmt.Sprint(b.HP)
	if b.NextHP > b.HP {
		health += fmt.Sprintf(" → %d", b.NextHP)
	}
	y, right := area.Min.Y, area.Max.X-1-columns(health)-tileWidth
	x := p.text(area.Min.X+1, y, b.Title, strong(art.Sand)) + 2
	p.text(x, y, fit(b.Prompt, right-x-1), pen(art.White))
	p.drawGlyph(right, y, fixed(symbol.Heart.Glyph))
	p.text(right+tileWidth, y, health, strong(art.White))
}

// drawRoute centres a mark for each yard in a row, with the districts' names if they fit.
func (p *painter) drawRoute(route *screen.Route, row image.Rectangle) {
	parts := routeParts(route, true)
	if widthOf(parts) > row.Dx() {
		parts = routeParts(route, false)
	}
	x := row.Min.X + max(0, row.Dx()-widthOf(parts))/2
	for _, part := range parts {
		x = p.text(x, row.Min.Y, part.text, part.ink)
	}
}

func widthOf(parts []line) (width int) {
	for _, part := range parts {
		width += columns(part.text)
	}
	return width
}

func routeParts(route *screen.Route, named bool) (parts []line) {
	for i, d := range route.Districts {
		name := faint(art.Ash)
		if d.First <= route.Cleared {
			name = pen(art.Sand)
		}
		if named && i > 0 {
			parts = append(parts, line{" ─ ", faint(art.Steel)})
		}
		if named {
			parts = append(parts, line{d.Name + " ", name})
		}
		for yard := d.First; yard < d.First+d.Yards; yard++ {
			switch {
			case yard < route.Cleared:
				parts = append(parts, line{"√", strong(art.Lime)})
			case yard > route.Cleared:
				parts = append(parts, line{"·", pen(art.Ash)})
			case route.Outcome == view.Lost:
				parts = append(parts, line{"×", strong(art.Salmon)})
			default:
				parts = append(parts, line{"@", strong(art.White)})
			}
		}
	}
	return parts
}

// drawCans puts the offers in a row above the bin's cans. Too many offers scroll.
func (p *painter) drawCans(b *screen.Between, area image.Rectangle) {
	const widest, narrowest, tallest = 26, 13, 11
	shown := min(len(b.Offers), area.Dx()/narrowest)
	width, rows := min(widest, area.Dx()/max(shown, len(b.Bin))), 1+min(1, shown)
	if chosen := max(b.Selected, b.Held); width < widest && chosen >= 0 {
		can := b.Cans()[chosen]
		area.Max.Y--
		p.centred(area, area.Max.Y, fit(can.Title+": "+can.Text, area.Dx()), pen(art.Silver))
	}
	height := min(tallest, area.Dy()/rows)
	top := area.Min.Y + (area.Dy()-rows*height)/2
	draw := func(first, count, y int) {
		for i := range count {
			p.drawCan(b, first+i, box(area.Min.X+(area.Dx()-count*width)/2+i*width, y, width, height))
		}
	}
	focus := b.Held
	if b.Selected < len(b.Offers) {
		focus = b.Selected
	}
	draw(max(0, min(focus, len(b.Offers)-1)-shown+1), shown, top)
	draw(len(b.Offers), len(b.Bin), top+(rows-1)*height)
}

func (p *painter) drawCan(b *screen.Between, index int, area image.Rectangle) {
	can, border := b.Cans()[index], faint(art.Steel)
	if index < len(b.Offers) {
		border = pen(art.Orange)
	}
	caption := can.Caption
	if index == b.Held {
		caption, border = "Held", strong(art.Lime)
	}
	if index == b.Selected {
		caption, border = "► "+caption+" ◄", strong(art.Sky)
	}
	p.panel(area, caption, border)
	p.claim(area, input.Target{Kind: input.Choice, Index: index})
	inner := area.Inset(1)
	p.centred(inner, inner.Min.Y, fit(can.Title, inner.Dx()), strong(p.glyphs.shade(can.Sprite)))
	if can.Shaped {
		p.drawDiagram(can.Shape, box(inner.Min.X, inner.Min.Y+1, inner.Dx(), diagramRows))
	}
	inner.Min.Y += 1 + diagramRows
	p.centredLines(inner, inner.Min.Y, effectLines(can, inner), pen(art.Silver))
}

const diagramRows = 3

// effectLines has as much of a prize's text as an area has room for.
func effectLines(prize screen.Prize, area image.Rectangle) []string {
	if lines := wrap(prize.Text, area.Dx()); len(lines) <= area.Dy() {
		return lines
	}
	return fitLines(prize.Brief, area)
}

// fitLines wraps text to an area, and shortens the last line that fits.
func fitLines(text string, area image.Rectangle) []string {
	lines := wrap(text, area.Dx())
	if last := area.Dy() - 1; last < 0 {
		return nil
	} else if len(lines) > area.Dy() {
		return append(slices.Clip(lines[:last]), fit(strings.Join(lines[last:], " "), area.Dx()))
	}
	return lines
}
