package terminal

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawYard draws a card: the map beside its terrain, then the waves, then the prize.
func (p *painter) drawYard(f *screen.Frame, index int, area image.Rectangle) {
	b := f.Between
	yard, border := b.Yards[index], faint(art.Steel)
	title := fit(yard.Title, area.Dx()-8)
	if index == b.Selected {
		title, border = "► "+title+" ◄", strong(art.Sky)
	}
	p.panel(area, title, border)
	p.claim(area, input.Target{Kind: input.Choice, Index: index})
	inner, tiles := area.Inset(1), yard.Board.View.Terrain.Bounds()
	if tiles.Dy()+len(yard.Waves)+diagramRows > inner.Dy() {
		tiles.Min.Y, tiles.Max.Y = tiles.Min.Y+1, tiles.Max.Y-1 // there is no room for its walls
	}
	picture := box(inner.Min.X, inner.Min.Y, tiles.Dx()*tileWidth, tiles.Dy())
	p.drawYardMap(f, yard.Board, camera{area: picture, tiles: tiles})
	beside := image.Rect(picture.Max.X, picture.Min.Y, inner.Max.X, picture.Max.Y)
	beside.Min.Y = p.drawBoss(yard.Boss, beside)
	p.drawKey(b, yard, beside)
	inner.Min.Y = picture.Max.Y
	if news := newcomers(b, yard); news != "" && inner.Dy() > len(yard.Waves)+diagramRows {
		p.text(inner.Min.X, inner.Min.Y, fit("New: "+news, inner.Dx()), pen(art.Orange))
		inner.Min.Y++
	}
	waves := inner
	waves.Max.Y = max(inner.Max.Y-diagramRows, min(inner.Max.Y-1, inner.Min.Y+len(yard.Waves)))
	p.drawWaves(b, yard, waves)
	inner.Min.Y = waves.Max.Y
	p.drawPrize(yard.Prize, inner)
}

// drawBoss names any, and asks its question. It returns the y below that.
func (p *painter) drawBoss(boss *screen.Boss, area image.Rectangle) int {
	if boss == nil {
		return area.Min.Y
	}
	area.Min.X++
	p.text(area.Min.X, area.Min.Y, fit(fmt.Sprintf("%s, %d HP", boss.Name, boss.HP), area.Dx()), strong(art.Salmon))
	area.Min.Y++
	for _, text := range fitLines(boss.Question, area) {
		p.text(area.Min.X, area.Min.Y, text, pen(art.White))
		area.Min.Y++
	}
	return area.Min.Y
}

func newcomers(b *screen.Between, yard screen.YardOffer) string {
	var names []string
	for _, topic := range b.Newcomers(yard) {
		names = append(names, topic.Label)
	}
	return strings.Join(names, ", ")
}

// drawKey says what the terrain on a yard's map is.
func (p *painter) drawKey(b *screen.Between, yard screen.YardOffer, area image.Rectangle) {
	y := area.Min.Y
	for _, index := range append(slices.Clip(yard.Terrain), yard.Hatch) {
		if index < 0 || y >= area.Max.Y {
			return
		}
		topic := b.Topics[index]
		p.drawGlyph(area.Min.X+1, y, p.glyphs.beside(topic.Symbol))
		name := image.Rect(area.Min.X+tileWidth+2, y, area.Max.X, min(y+2, area.Max.Y))
		for _, text := range fitLines(topic.Label, name) {
			p.text(name.Min.X, y, text, pen(art.Silver))
			y++
		}
	}
}

// drawYardMap draws a yard with the painter of the real one.
func (p *painter) drawYardMap(f *screen.Frame, board *screen.Board, through camera) {
	frame, usual := *f, p.camera
	frame.Board, p.camera = board, through
	p.drawFloor(&frame, makersOf(board.View))
	p.camera = usual
}

// drawWaves gives each a row of faces and packs, and another that names the faces if there is room.
func (p *painter) drawWaves(b *screen.Between, yard screen.YardOffer, area image.Rectangle) {
	const whenWidth = 7
	pitch := max(1, min(2, area.Dy()/len(yard.Waves)))
	for i, wave := range yard.Waves[:min(len(yard.Waves), area.Dy())] {
		x, y := area.Min.X+whenWidth, area.Min.Y+i*pitch
		x = max(x, p.text(area.Min.X, y, wave.When, pen(art.Sand))+1)
		for _, crowd := range wave.Crowds {
			face := p.glyphs.beside(b.Topics[crowd.Topic].Symbol)
			x = p.text(x, y, fit(strings.Repeat(string(face.face), crowd.Count), max(1, area.Max.X-x)), strong(face.faceShade))
		}
		if x+1 < area.Max.X {
			p.text(x+1, y, fit(wave.Packs, area.Max.X-x-1), pen(art.Silver))
		}
		if pitch > 1 && !strings.EqualFold(wave.Kinds, wave.Packs) {
			p.text(area.Min.X+1, y+1, fit(wave.Kinds, area.Dx()-1), faint(art.Ash))
		}
	}
}

// drawPrize puts any footprint at the right of an area.
func (p *painter) drawPrize(prize screen.Prize, area image.Rectangle) {
	const diagramWidth = 14
	before, after := prize.Footprint, prize.Footprint
	for _, change := range prize.Changes {
		if change.Sort == screen.Enlarged {
			before, after = change.Before.Footprint, change.After.Footprint
			prize.Text = change.Verdict + ": " + strings.Join(change.Differences, ", ")
			prize.Brief = prize.Text
		}
	}
	if prize.Shaped && area.Dy() >= diagramRows {
		area.Max.X -= diagramWidth
		p.drawFootprint(before, after, box(area.Max.X, area.Min.Y, diagramWidth, diagramRows))
	}
	x := p.text(area.Min.X, area.Min.Y, prize.Caption+": ", pen(art.Tan))
	p.text(x, area.Min.Y, fit(prize.Title, area.Max.X-x), strong(art.Yellow))
	area.Min.Y++
	for i, text := range effectLines(prize, area) {
		p.text(area.Min.X, area.Min.Y+i, text, pen(art.Silver))
	}
}
