package terminal

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawBoard puts the sidebar at the left and the map beside it, over the log, the
// hint and the prompts.
func (p *painter) drawBoard(f *screen.Frame) {
	b := f.Board
	side, logRows := sidebarWidth+min(6, max(0, p.size.X-102)/4*2), 3+min(3, (p.size.Y-minHeight)/2)
	bottom, prompts := p.size.Y-1-logRows, p.size.Y-1
	area, makers := box(side, 0, (p.size.X-side)/tileWidth*tileWidth, bottom), makersOf(b.View)
	if b.View.Yard != nil {
		p.drawYardFight(f, area, makers)
	} else {
		p.camera.follow(b, area)
		p.claim(p.camera.area, input.Target{Kind: input.Tile})
		p.drawFloor(f, makers)
	}
	p.fill(box(side-1, 0, 1, bottom), "│", faint(art.Iron))
	bar := box(0, 0, side-1, bottom)
	p.drawSidebar(b, bar, makers)
	if f.Timeline != nil {
		prompts--
	}
	hintTop := p.drawLog(b, image.Rect(0, bottom, p.size.X, prompts))
	p.drawButtons(b.Buttons, box(0, prompts, p.size.X, 1))
	switch {
	case !b.HasCard():
	case b.View.Yard != nil:
		p.drawYardFocus(b.Focus, bar, hintTop)
	default:
		p.drawFocus(b.Focus)
	}
}

// drawLog shows the hint under as many messages as fit. A long hint grows upwards.
// It returns the y of the hint.
func (p *painter) drawLog(b *screen.Board, area image.Rectangle) (hintTop int) {
	lines, hint := []line(nil), pen(art.Sand)
	if b.Urgent {
		hint = ink{art.White, art.Wine, lit.plain}
	}
	for i, text := range wrap(b.Hint, area.Dx()-3) {
		lines = append(lines, line{[...]string{"► ", "  "}[min(i, 1)] + text + " ", hint})
	}
	if !b.HasCard() {
		lines = append(lines, tradeLines(b, area.Dx())...)
	}
	hintTop = area.Max.Y - len(lines)
	lines = append(logLines(b.Log, area.Dx(), max(1, area.Dy()-len(lines))), lines...)
	top := area.Max.Y - len(lines)
	p.fill(image.Rect(0, min(top, area.Min.Y), area.Max.X, area.Max.Y), " ", pen(art.Silver))
	p.claim(image.Rect(0, top, area.Max.X, area.Max.Y), input.Target{})
	for i, l := range lines {
		p.text(0, top+i, l.text, l.ink)
	}
	return hintTop
}

// logLines keeps the newest messages that fit some rows. Fresh ones share a row
// if they must, and those that matter are the last to go. Only a fresh one is ever shown in part.
func logLines(log []screen.Message, width, rows int) []line {
	lay := func(share bool) (lines []line) {
		for i, message := range log {
			k := toneInk(message.Tone)
			if !message.Fresh {
				k = faint(k.fore.Dim(2))
			}
			last := len(lines) - 1
			mayShare := share && i > 0 && log[i-1].Fresh
			if mayShare && columns(lines[last].text)+1+columns(message.Text) <= width {
				lines[last].text += " " + message.Text
				if message.Tone == narrate.Bad {
					lines[last].ink = k
				}
				continue
			}
			lines = append(lines, inked(wrap(message.Text, width), k)...)
		}
		return lines
	}
	for log = slices.Clone(log); ; {
		if lines := lay(false); len(lines) <= rows {
			return lines
		}
		if lines := lay(true); log[0].Fresh && len(lines) <= rows {
			return lines
		}
		if len(log) == 1 && log[0].Fresh {
			return inked(fitLines(log[0].Text, box(0, 0, width, rows)), toneInk(log[0].Tone))
		}
		drop := max(0, slices.IndexFunc(log, func(m screen.Message) bool { return !m.Fresh || !m.Matters() }))
		log = slices.Delete(log, drop, drop+1)
	}
}

// drawFocus describes what is examined, in the half of the map that it is not in.
func (p *painter) drawFocus(focus *screen.Focus) {
	area := p.camera.area
	width := min(area.Dx(), 64)
	var lines []pageLine
	for _, entry := range focus.Entries {
		lines = append(lines, p.entryLines(entry, width-4)...)
	}
	y := area.Max.Y
	if focus.Target.Kind == input.Tile {
		y = p.camera.cellOf(focus.Target.Tile).Y
	}
	room := max(y-area.Min.Y, area.Max.Y-1-y)
	lines = shorten(lines, min(room, area.Dy())-2)
	panel := box(area.Min.X+(area.Dx()-width)/2, area.Min.Y, width, len(lines)+2)
	if y-area.Min.Y < room {
		panel = panel.Add(image.Pt(0, area.Dy()-panel.Dy()))
	}
	p.panel(panel, "", pen(art.Tan))
	p.drawLines(lines, panel.Min.Add(image.Pt(2, 1)))
}
