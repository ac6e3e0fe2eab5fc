package terminal

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// drawDiagram centres a shape in three rows, as the map would show it, with its
// range cut to what they hold.
func (p *painter) drawDiagram(shape spell.Shape, area image.Rectangle) {
	shape.Range = min(shape.Range, area.Dx()/tileWidth-2)
	tiles, span := shape.AppendTiles(nil, spell.OpenGround{}, image.Point{}, grid.East), box(0, -1, 1, 3)
	for _, tile := range tiles {
		span = span.Union(box(tile.X, tile.Y, 1, 1))
	}
	if span.Min.Y < -1 || span.Max.Y > 2 || span.Dx()*tileWidth > area.Dx() {
		p.drawSmallDiagram(tiles, span, area)
		return
	}
	for tile := range grid.Points(span) {
		x, y := area.Min.X+(area.Dx()-span.Dx()*tileWidth)/2+(tile.X-span.Min.X)*tileWidth, area.Min.Y+1+tile.Y
		switch {
		case tile == image.Point{}:
			p.drawGlyph(x, y, fixed(symbol.HeroGlyph(grid.East)))
		case slices.Contains(tiles, tile) && (shape.Footprint != spell.First || tile.X == shape.Range):
			p.text(x, y, aimGlyph.String(), ink{fore: art.Sky, back: art.Navy})
		case tile.Y == 0:
			p.text(x, y, "·", pen(art.Sky))
		}
	}
}

// drawSmallDiagram draws a large drawing with two tiles in each cell, if even that fits.
func (p *painter) drawSmallDiagram(tiles []image.Point, span, area image.Rectangle) {
	const rows = 3
	if span.Dy() > 2*rows || span.Dx() > area.Dx() {
		return
	}
	b := &art.Bitmap{Size: span.Size(), Pix: slices.Repeat([]art.Shade{art.Transparent}, span.Dx()*span.Dy())}
	set := func(tile image.Point, shade art.Shade) {
		b.Pix[(tile.Y-span.Min.Y)*span.Dx()+tile.X-span.Min.X] = shade
	}
	for _, tile := range tiles {
		set(tile, art.Blue)
	}
	set(image.Point{}, art.White)
	p.drawBitmap(b, area.Min.X+(area.Dx()-span.Dx())/2, area.Min.Y+rows)
}

// drawCards lays the can on offer beside those in the bin.
func (p *painter) drawCards(page *screen.Page) {
	const aboveText, aroundCards = 7, 6
	cards := append([]screen.Card{*page.Offer}, page.Cards...)
	width, textRows := min(24, (p.size.X-3)/len(cards)), 0
	for _, card := range cards {
		textRows = max(textRows, len(wrap(card.Text, width-2)))
	}
	textRows = min(textRows, p.size.Y-aroundCards-aboveText-1)
	size := image.Pt(max(bookWidth+4, width*len(cards)+3), aroundCards+aboveText+textRows+1)
	panel := box((p.size.X-size.X)/2, (p.size.Y-size.Y)/2, size.X, size.Y)
	p.panel(panel, page.Title, pen(art.Steel))
	p.centred(panel, panel.Min.Y+1, fit(page.Subtitle, size.X-2), pen(art.Silver))
	p.drawButtons(page.Buttons, box(panel.Min.X, panel.Max.Y-2, size.X, 1))
	for i, card := range cards {
		area := box(panel.Min.X+(size.X-1-width*len(cards))/2+i*width+min(i, 1), panel.Min.Y+3, width, aboveText+textRows+1)
		caption, border := card.Caption, faint(art.Steel)
		if i == 0 {
			border = pen(art.Green)
		} else {
			p.claim(area, input.Target{Kind: input.Choice, Index: i - 1})
			if i-1 == page.Selected {
				caption, border = "► "+caption+" ◄", strong(art.Red)
			}
		}
		p.panel(area, caption, border)
		p.centred(area, area.Min.Y+1, fit(card.Title, width-2), strong(p.glyphs.shade(card.Sprite)))
		p.drawDiagram(card.Shape, box(area.Min.X+1, area.Min.Y+3, width-2, 3))
		text := wrap(card.Text, width-2)
		p.centredLines(area, area.Min.Y+aboveText, text[:min(len(text), textRows)], pen(art.Silver))
	}
}
