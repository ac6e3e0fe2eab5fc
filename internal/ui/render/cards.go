package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// diagramArea returns a shape with its range cut to what a diagram holds, and the
// cells that it spans, with the caster at 0,0 facing east.
func diagramArea(shape spell.Shape, ways []spell.Veer) (spell.Shape, image.Rectangle) {
	const longest, longestAllRound = 7, 3
	shape.Range = min(shape.Range, longest)
	if len(ways) > 0 || !shape.IsAimed() {
		shape.Range = min(shape.Range, longestAllRound)
	}
	if slices.Contains(ways, spell.Left) || slices.Contains(ways, spell.Right) {
		shape.Range = min(shape.Range, longestAllRound-1)
	}
	cells := image.Rect(0, -1, 1, 2)
	for _, p := range appendDiagram(nil, shape, ways) {
		cells = cells.Union(spell.Box(p, 1))
	}
	if shape.Footprint == spell.Self {
		cells = image.Rect(-1, -1, 2, 2)
	}
	return shape, cells
}

// appendDiagram appends what a shape covers on open ground, fired some ways or else ahead.
func appendDiagram(dst []image.Point, shape spell.Shape, ways []spell.Veer) []image.Point {
	fired := content.Spell{Shape: shape, Ways: ways}
	return fired.AppendTiles(dst, spell.OpenGround{}, image.Point{}, grid.East)
}

// fitCell shrinks a diagram's cells until it is about as large as the largest usual one.
func fitCell(cells image.Rectangle, cell int) int {
	return max(1, min(cell, (3*cell+3)/cells.Dy(), 9*cell/cells.Dx()))
}

func diagramSize(shape spell.Shape, cell int, ways ...spell.Veer) image.Point {
	_, cells := diagramArea(shape, ways)
	return cells.Size().Mul(fitCell(cells, cell))
}

// drawDiagram draws a shape as squares: the caster white, tiles hit blue, and
// tiles that are only flown over as dots.
func (r *Renderer) drawDiagram(shape spell.Shape, at image.Point, cell, dim int, ways ...spell.Veer) {
	shape, cells := diagramArea(shape, ways)
	cell = fitCell(cells, cell)
	side := max(min(cell, 2), cell-1)
	r.diagram = appendDiagram(r.diagram[:0], shape, ways)
	for p := range grid.Points(cells) {
		square := paint.Sized(at.Add(p.Sub(cells.Min).Mul(cell)), image.Pt(side, side))
		switch hit := slices.Contains(r.diagram, p); {
		case p == image.Point{}:
			r.Fill(square, art.White.Dim(dim))
		case hit && (shape.Footprint != spell.First || view.Distance(p, image.Point{}) >= shape.Range):
			r.Fill(square, art.Blue.Dim(dim))
		case hit || p.Y == 0 && p.X > 0 && p.X <= shape.Range && shape.Thrown() && len(ways) == 0:
			r.Fill(square.Inset(max(0, cell/2-1)), art.Sky.Dim(dim))
		}
	}
}

// drawCards lays the can on offer beside those in the bin.
func (r *Renderer) drawCards(page *screen.Page) {
	const gap, cell = 12, 6
	width := min(116, (r.Size.X-2*margin-2*padding-gap)/(len(page.Cards)+1))
	textHeight := paint.ParagraphHeight(page.Offer.Text, width-2*padding)
	for _, card := range page.Cards {
		textHeight = max(textHeight, paint.ParagraphHeight(card.Text, width-2*padding))
	}
	card := paint.Box(0, 0, width-barGap, 70+textHeight)
	height := card.Dy() + paint.HeadingHeight + art.LineHeight + r.footHeight() + 4*padding
	size := image.Pt(width*(len(page.Cards)+1)+gap+2*padding, height)
	panel, middle := paint.Sized(r.Size.Sub(size).Div(2), size), r.Size.X/2
	r.Tint(r.Bounds(), art.Dim(2))
	r.panel(panel, art.Steel)
	r.Heading(page.Title, image.Pt(middle-paint.HeadingWidth(page.Title)/2, panel.Min.Y+padding), art.Sand)
	r.CentredText(page.Subtitle, middle, panel.Min.Y+padding+paint.HeadingHeight, art.Silver)
	r.drawFoot(page.Buttons, panel.Inset(padding))

	card = card.Add(panel.Min.Add(image.Pt(padding+1, 2*padding+paint.HeadingHeight+art.LineHeight)))
	draw := func(c screen.Card, colour art.Shade) {
		x := (card.Min.X + card.Max.X) / 2
		r.Fill(card.Inset(1), art.Ink)
		r.Outline(card, colour)
		r.Fill(paint.Box(card.Min.X+1, card.Min.Y+1, card.Dx()-2, art.LineHeight), colour.Dim(3))
		r.CentredText(c.Caption, x, card.Min.Y+3, art.White)
		r.BlitCentred(r.sprites.Named(c.Sprite).Frame(0), paint.Box(card.Min.X, card.Min.Y+13, card.Dx(), tile))
		r.CentredText(c.Title, x, card.Min.Y+31, art.Yellow)
		r.drawDiagram(c.Shape, image.Pt(x-diagramSize(c.Shape, cell).X/2, card.Min.Y+44), cell, 0)
		r.CentredParagraph(c.Text, x, card.Min.Y+66, width-2*padding, art.Silver)
	}
	draw(*page.Offer, art.Green)
	card = card.Add(image.Pt(gap, 0))
	for index, c := range page.Cards {
		colour := art.Steel
		card = card.Add(image.Pt(width, 0))
		if index == page.Selected {
			colour = art.Red
			r.Outline(card.Inset(-1), art.White)
		}
		draw(c, colour)
		r.claim(card, input.Target{Kind: input.Choice, Index: index})
	}
}
