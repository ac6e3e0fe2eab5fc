package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	narrowestCell = 72
	narrowestCard = 170
	// cardHead is the part of a card above its text.
	cardHead = 2*art.LineHeight + margin
)

// cellGrid places a page's choices or cards, down each column in turn.
type cellGrid struct {
	cell                 image.Point
	columns, rows, count int
}

func (g cellGrid) perLeaf() int { return g.columns * g.rows }

func (g cellGrid) leaves() int { return (g.count + g.perLeaf() - 1) / g.perLeaf() }

func (g cellGrid) selectedLeaf(page *screen.Page) int {
	if page.Offer != nil {
		return (1 + page.Selected) / g.perLeaf()
	}
	return page.Selected / g.perLeaf()
}

// area returns where a cell is on its leaf.
func (g cellGrid) area(index int, corner image.Point) image.Rectangle {
	index %= g.perLeaf()
	return paint.Sized(corner.Add(image.Pt(index/g.rows*g.cell.X, index%g.rows*g.cell.Y)), g.cell)
}

// gridFor takes the fewest columns that show every cell, or else the most that can be read.
func (r *Renderer) gridFor(page *screen.Page, room image.Point) cellGrid {
	count := len(page.Menu)
	if page.Offer != nil {
		count = 1 + len(page.Cards)
	}
	slots := max(1, count, page.Slots)
	for columns := 1; ; columns++ {
		width := room.X / columns
		height := r.cellHeight(page, width)
		rows, needed := max(1, room.Y/height), (slots+columns-1)/columns
		if rows >= needed || !r.cellsFit(page, room.X/(columns+1)) {
			return cellGrid{image.Pt(width, height), columns, min(rows, needed), count}
		}
	}
}

func (r *Renderer) cellHeight(page *screen.Page, width int) int {
	switch {
	case page.Offer != nil:
		text := 0
		for _, card := range append([]screen.Card{*page.Offer}, page.Cards...) {
			text = max(text, paint.ParagraphHeight(card.Text, width-2*padding))
		}
		return cardHead + text + padding
	case r.touch:
		return fingerHeight
	case !r.labelsFit(page, width, 1):
		return choiceHeight + art.LineHeight
	}
	return choiceHeight - 1
}

func (r *Renderer) cellsFit(page *screen.Page, width int) bool {
	switch {
	case page.Offer != nil:
		return width >= narrowestCard
	case r.touch:
		return width >= narrowestCell && r.labelsFit(page, width, 2)
	}
	return width >= narrowestCell && r.labelsFit(page, width, 1)
}

func (r *Renderer) labelsFit(page *screen.Page, width, lines int) bool {
	for index, label := range page.Menu {
		room := width - 2*padding - r.valueWidth(page.Values[index], fingerHeight)
		if room < narrowestCell/2 || paint.ParagraphHeight(label, room) > lines*art.LineHeight {
			return false
		}
	}
	return true
}

// drawCells draws the choices or cards of one leaf.
func (r *Renderer) drawCells(page *screen.Page, g cellGrid, leaf int, corner image.Point) {
	first := leaf * g.perLeaf()
	for index := first; index < min(first+g.perLeaf(), g.count); index++ {
		area := g.area(index, corner)
		switch {
		case page.Offer == nil:
			r.drawChoiceCell(page, index, area)
		case index == 0:
			r.drawCardCell(*page.Offer, area, art.Green)
		default:
			colour := art.Steel
			if index-1 == page.Selected {
				colour = art.Red
			}
			r.drawCardCell(page.Cards[index-1], area, colour)
			r.claim(area, input.Target{Kind: input.Choice, Index: index - 1})
		}
	}
}

func (r *Renderer) drawChoiceCell(page *screen.Page, index int, area image.Rectangle) {
	if index < page.Leads {
		r.drawLead(page, index, area)
		return
	}
	shade := art.Silver
	if index == page.Selected {
		shade = art.White
		r.Fill(area.Inset(2), art.Navy)
		r.Outline(area.Inset(1), art.Blue)
	} else if r.touch {
		r.Fill(area.Inset(2), art.Ink)
		r.Outline(area.Inset(1), art.Slate)
	}
	r.claim(area, input.Target{Kind: input.Choice, Index: index})
	label, left := page.Menu[index], area.Min.X+padding
	value, row := page.Values[index], area
	if !value.Adjustable {
		row.Max.X -= 2
	}
	right := min(area.Max.X-padding, r.drawValue(value, index, row, shade))
	if slices.ContainsFunc(page.Values, func(value screen.Value) bool { return value.Text != "" }) {
		r.drawLabel(label, image.Rect(left, area.Min.Y, right-2, area.Max.Y), shade)
		return
	}
	extra := paint.ParagraphHeight(label, right-left) - art.LineHeight
	r.CentredParagraph(label, (left+right)/2, textTop(area)-extra/2, right-left, shade)
}

func (r *Renderer) drawCardCell(c screen.Card, area image.Rectangle, colour art.Shade) {
	const cell = 6
	area = area.Inset(1)
	r.Fill(area.Inset(1), art.Ink)
	r.Fill(paint.Box(area.Min.X+1, area.Min.Y+1, area.Dx()-2, cardHead-2), colour.Dim(4))
	r.Outline(area, colour)
	r.BlitCentred(r.sprites.Named(c.Sprite).Frame(0), paint.Box(area.Min.X+margin, area.Min.Y, tile, cardHead))
	diagram := diagramSize(c.Shape, cell)
	right := area.Max.X - margin - diagram.X
	r.drawDiagram(c.Shape, image.Pt(right, area.Min.Y+(cardHead-diagram.Y)/2+1), cell, 0)
	at := area.Min.Add(image.Pt(entryIndent+2, margin))
	r.FittedText(c.Caption, at, right-at.X, art.White)
	r.FittedText(c.Title, at.Add(image.Pt(0, art.LineHeight)), right-at.X, art.Yellow)
	r.Paragraph(c.Text, area.Min.Add(image.Pt(padding-1, cardHead+2)), area.Dx()+2-2*padding, art.Silver)
}
