package terminal

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

const coachWidth, coachHeight = 130, 36

// drawCoach has the lanes side by side, over what made the difference.
func (p *painter) drawCoach(f *screen.Frame) {
	c := f.Coach
	size := image.Pt(min(coachWidth, p.size.X), min(coachHeight, p.size.Y))
	area := box((p.size.X-size.X)/2, (p.size.Y-size.Y)/2, size.X, size.Y)
	end := p.text(area.Min.X+1, area.Min.Y, c.Title, strong(art.Sand))
	p.text(end+2, area.Min.Y, fit(c.Subtitle, area.Max.X-end-2), pen(art.Ash))
	p.drawButtons(c.Buttons, box(area.Min.X, area.Max.Y-1, size.X, 1))
	text := slices.Concat(wrap(c.Text, size.X-2), wrap(c.Remedy, size.X-2))
	top := area.Max.Y - 1 - len(text)
	p.centredLines(area, top, text, strong(art.White))
	if c.Searching {
		p.centred(area, top-1, meter("━", "─", size.X/2, c.Percent, 100), pen(art.Sky))
	} else if t := c.Track; t != nil {
		p.centred(area, top-1, meter("━", "─", size.X/2, t.Turn, t.Turns)+" "+t.Label, pen(art.Sky))
	}
	for i, lane := range c.Lanes {
		width := size.X / len(c.Lanes)
		p.drawLane(f, lane, image.Rect(area.Min.X+i*width, area.Min.Y+1, area.Min.X+(i+1)*width, top-1))
	}
}

func (p *painter) drawLane(f *screen.Frame, lane screen.Lane, area image.Rectangle) {
	const captionRows = 2
	v, k := lane.Board.View, toneInk(lane.Tone)
	p.panel(area, lane.Title, k)
	p.claim(area, input.Target{Kind: input.Button, Command: input.Wait})
	area = area.Inset(1)
	facts := fmt.Sprintf("HP %d, count %d", v.Hero.HP, v.BeatIn)
	if lane.Verdict != "" {
		facts = fmt.Sprintf("%s, HP %d", lane.Verdict, v.Hero.HP)
	}
	p.centred(area, area.Min.Y, facts, strong(art.White))
	room := image.Rect(area.Min.X, area.Min.Y+1, area.Max.X, area.Max.Y)
	frame, usual := *f, p.camera
	frame.Board = lane.Board
	if p.camera.hold(v, room); p.camera.area.In(room) {
		p.drawPlots(&frame, makersOf(v))
	} else {
		p.drawSmallYard(f, lane.Board, room)
	}
	p.camera = usual
	p.centredLines(area, area.Max.Y-captionRows, fitLines(lane.Caption, box(0, 0, area.Dx(), captionRows)), k)
}

// drawSmallYard shows as much of a yard as fits at the top of some room, round the hero.
func (p *painter) drawSmallYard(f *screen.Frame, b *screen.Board, room image.Rectangle) {
	all := b.View.Terrain.Bounds()
	size := image.Pt(min(all.Dx(), room.Dx()/tileWidth), min(all.Dy(), room.Dy()-yardFootRows))
	corner := b.View.Hero.At.Sub(size.Div(2))
	tiles := box(max(0, min(corner.X, all.Dx()-size.X)), max(0, min(corner.Y, all.Dy()-size.Y)), size.X, size.Y)
	top := room.Min.Y + (room.Dy()-yardFootRows-size.Y)/2
	area := box(room.Min.X+(room.Dx()-size.X*tileWidth)/2, top, size.X*tileWidth, size.Y)
	p.drawYardMap(f, b, camera{area: area, tiles: tiles})
}
