package terminal

import (
	"image"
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
	for i, topic := range yard.Terrain[:min(len(yard.Terrain), picture.Dy())] {
		x, y, terrain := picture.Max.X, picture.Min.Y+i, b.Topics[topic]
		face := p.glyphs.beside(terrain.Symbol)
		p.text(x+1, y, string(face.face), strong(face.faceShade))
		p.text(x+3, y, fit(terrain.Label, inner.Max.X-x-3), pen(art.Silver))
	}
	inner.Min.Y = picture.Max.Y
	waves := inner
	waves.Max.Y = max(inner.Max.Y-diagramRows, min(inner.Max.Y-1, inner.Min.Y+len(yard.Waves)))
	p.drawWaves(b, yard, waves)
	inner.Min.Y = waves.Max.Y
	p.drawPrize(yard.Prize, inner)
}

// drawYardMap draws a yard with the painter of the real one.
func (p *painter) drawYardMap(f *screen.Frame, board *screen.Board, through camera) {
	frame, usual := *f, p.camera
	frame.Board, p.camera = board, through
	p.drawFloor(&frame, makersOf(board.View))
	p.camera = usual
}

// drawWaves gives each a row of faces, and puts the names on a row of their own if there is one.
func (p *painter) drawWaves(b *screen.Between, yard screen.YardOffer, area image.Rectangle) {
	const whenWidth = 8
	pitch := max(1, min(2, area.Dy()/len(yard.Waves)))
	for i, wave := range yard.Waves[:min(len(yard.Waves), area.Dy())] {
		x, y := area.Min.X+whenWidth, area.Min.Y+i*pitch
		p.text(area.Min.X, y, wave.When, pen(art.Sand))
		for _, crowd := range wave.Crowds {
			face := p.glyphs.beside(b.Topics[crowd.Topic].Symbol)
			x = p.text(x, y, fit(strings.Repeat(string(face.face), crowd.Count), max(1, area.Max.X-x)), strong(face.faceShade))
		}
		names := image.Rect(x+1, y, max(x+1, area.Max.X), y+pitch)
		for j, text := range fitLines(wave.Packs, names) {
			p.text(names.Min.X, y+j, text, pen(art.Silver))
		}
	}
}

// drawPrize puts any footprint at the right of an area.
func (p *painter) drawPrize(prize screen.Prize, area image.Rectangle) {
	const diagramWidth = 16
	if prize.Shaped && area.Dy() >= diagramRows {
		area.Max.X -= diagramWidth
		p.drawDiagram(prize.Shape, box(area.Max.X, area.Min.Y, diagramWidth, diagramRows))
	}
	x := p.text(area.Min.X, area.Min.Y, prize.Caption+": ", pen(art.Tan))
	p.text(x, area.Min.Y, fit(prize.Title, area.Max.X-x), strong(art.Yellow))
	area.Min.Y++
	for i, text := range effectLines(prize, area) {
		p.text(area.Min.X, area.Min.Y+i, text, pen(art.Silver))
	}
}
