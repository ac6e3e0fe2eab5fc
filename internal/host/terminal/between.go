package terminal

import (
	"fmt"
	"image"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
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
	forBin := area.Max.X - x - 1 - min(columns(b.Left)+2, area.Dx()/3)
	x = p.text(x, area.Max.Y, binLine(b.Bin, forBin), pen(art.Silver))
	left := fit(b.Left, area.Max.X-x-3)
	p.text(area.Max.X-1-columns(left), area.Max.Y, left, strong(art.Orange))
	width := min(area.Dx()/len(b.Yards), largestBetween.X/2)
	if len(b.Yards) == 1 && b.Yards[0].Boss != nil {
		width = minWidth
	}
	for i := range b.Yards {
		left := area.Min.X + (area.Dx()-width*len(b.Yards))/2 + i*width
		p.drawYard(f, i, box(left, area.Min.Y, width, area.Dy()))
	}
}

// binLine lists the cans, and leaves out their tabs rather than a can.
func binLine(bin []screen.Prize, width int) string {
	if whole := screen.Titles(bin); columns(whole) <= width {
		return whole
	}
	var titles []string
	for _, can := range bin {
		titles = append(titles, can.Title)
	}
	return fit(strings.Join(titles, ", "), width)
}

func (p *painter) drawBetweenHead(b *screen.Between, area image.Rectangle) {
	health := fmt.Sprint(b.HP)
	if b.NextHP > b.HP {
		health += fmt.Sprintf(" → %d", b.NextHP)
	}
	y, right := area.Min.Y, area.Max.X-1-columns(health)-tileWidth
	x := p.text(area.Min.X+1, y, b.Title, strong(art.Sand)) + 2
	prompt := pen(art.White)
	if b.Asking {
		prompt = strong(art.Yellow)
	}
	p.text(x, y, fit(b.Prompt, right-x-1), prompt)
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
			case yard > route.Cleared && route.Bosses[yard] != "":
				parts = append(parts, line{"B", pen(art.Salmon)})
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
