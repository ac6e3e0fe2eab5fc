package render

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

var largestCan = image.Pt(150, 117)

// drawCanChoices puts the offers in a row above the bin's cans.
func (r *Renderer) drawCanChoices(b *screen.Between, area image.Rectangle) {
	area = area.Inset(1)
	perRow := max(1, (area.Dx()+margin)/(fingerHeight+margin))
	offerRows := (len(b.Offers) + perRow - 1) / perRow
	size := image.Pt(
		min(largestCan.X, (area.Dx()+margin)/max(len(b.Bin), min(perRow, len(b.Offers)))-margin),
		min(largestCan.Y, (area.Dy()-padding*offerRows)/(offerRows+1)))
	if size.X < 4*tile && area.Dy() >= (offerRows+1)*(fingerHeight+padding)+3*art.LineHeight {
		// The cards are too narrow to say it all.
		r.drawCanNote(b, cutBottom(&area, 3*art.LineHeight))
		size.Y = min(size.Y, (area.Dy()-padding*offerRows)/(offerRows+1))
	}
	spare := area.Dy() - (offerRows+1)*size.Y
	gap := min(2*tile, spare/max(1, offerRows))
	top := area.Min.Y + (spare-gap*offerRows)/2
	card := func(column, columns, row int) image.Rectangle {
		left := middleOf(area).X - (columns*(size.X+margin)-margin)/2
		return paint.Sized(image.Pt(left+column*(size.X+margin), top+row*(size.Y+gap)), size)
	}
	for i, offer := range b.Offers {
		row := i / perRow
		r.drawCanChoice(b, i, card(i%perRow, min(perRow, len(b.Offers)-row*perRow), row), captionColour(offer))
	}
	for place := range b.Bin {
		index, at := len(b.Offers)+place, card(place, len(b.Bin), offerRows)
		r.drawCanChoice(b, index, at, art.Steel)
		if b.Held >= 0 && b.Held < len(b.Offers) && index == b.Selected && gap > tile {
			arrow := art.Named("touch.arrow").Frame(0)
			r.drawIcon(arrow, image.Pt(middleOf(at).X, at.Min.Y-gap/2), 1, grid.South, 0)
		}
	}
	if bin := card(0, len(b.Bin), offerRows); bin.Min.X-area.Min.X >= 4*tile {
		r.drawHolder(image.Rect(area.Min.X, bin.Min.Y, bin.Min.X, bin.Max.Y))
	}
}

func captionColour(offer screen.Prize) art.Shade {
	if offer.Stolen {
		return stolenColour
	}
	return prizeColour
}

func (r *Renderer) drawCanChoice(b *screen.Between, index int, card image.Rectangle, colour art.Shade) {
	can, selected := b.Cans()[index], index == b.Selected
	paper := art.Ink
	if selected {
		paper = art.Navy.Dim(1)
	}
	switch {
	case index == b.Held:
		paper, colour = art.Pine.Dim(1), art.Green
	case selected && b.Held >= 0 && b.Held < len(b.Offers) && index >= len(b.Offers):
		can.Caption, colour = "Replace", art.Red
	}
	r.drawPrizeCard(can, card, paper, colour)
	if index == b.Held {
		r.Outline(card.Inset(-1), art.Lime)
	}
	if selected {
		r.highlight(card)
	}
	if len(b.Buttons) > 0 {
		r.claim(card, input.Target{Kind: input.Choice, Index: index})
	}
}

// drawCanNote describes the can that is held, or else the one that is selected.
func (r *Renderer) drawCanNote(b *screen.Between, area image.Rectangle) {
	index := b.Held
	if index < 0 {
		index = b.Selected
	}
	if index >= 0 {
		can := b.Cans()[index]
		area.Min.Y += margin
		r.drawLines(can.Title+": "+can.Text, area, art.Silver)
	}
}

// drawHolder shows whose the cans beside it are.
func (r *Renderer) drawHolder(area image.Rectangle) {
	const label = "Your bin"
	middle := image.Pt(area.Max.X-2*tile, middleOf(area).Y)
	r.drawIcon(r.sprites.Pose(r.rules.Hero.Sprite, "east").Frame(0), middle.Sub(image.Pt(0, padding)), 2, grid.East, 0)
	r.CentredText(label, middle.X, middle.Y+tile-barGap, art.Silver)
}
