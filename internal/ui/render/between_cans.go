package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

var largestOffer, largestPlace = image.Pt(170, 106), image.Pt(200, 140)

const (
	// The hero stands beside its cans if that leaves each of them this wide.
	holderWidth, roomyPlace = 92, 140
	// The places are rows, one above another, if each can be this high.
	leastPlaceRow, tallestPlaceRow = 50, 76
)

// cansLayout shares out the step for the cans.
type cansLayout struct {
	offers, places []image.Rectangle
	// The hero and its linings have a holder beside the places, or else a row below them.
	note, holder, linings image.Rectangle
}

func layOutCans(b *screen.Between, area image.Rectangle) (l cansLayout) {
	count, upright := len(b.Bin), area.Dy() > area.Dx()
	perRow := offersPerRow(len(b.Offers), area)
	rows := (len(b.Offers) + perRow - 1) / perRow
	least := (rows + 1) * (fingerHeight + margin)
	beside := !upright && area.Dx() >= holderWidth+count*roomyPlace
	if !beside && area.Dy() >= least+binRowHeight {
		l.linings = cutBottom(&area, binRowHeight)
	}
	noteLines := 2
	if upright {
		noteLines = 3
	}
	noteLines = max(0, min(noteLines, (area.Dy()-least-art.LineHeight)/art.LineHeight))
	note := noteLines*art.LineHeight + margin
	rest := area.Dy() - note
	stacks := upright && rest >= rows*(fingerHeight+margin)+count*(leastPlaceRow+margin)
	bin := min(largestPlace.Y, max(fingerHeight, min(rest*3/5, rest-rows*(fingerHeight+margin))))
	if rows == 0 {
		bin = min(largestPlace.Y, rest)
	}
	if stacks {
		bin = count * max(leastPlaceRow+margin, min(tallestPlaceRow, (rest-rows*(footedPlace+margin))/count))
	}
	offers := min(rows*(largestOffer.Y+margin), rest-bin)
	area = centred(image.Pt(area.Dx(), offers+note+bin), area)
	l.offers = layOutOffers(len(b.Offers), perRow, cutTop(&area, offers))
	l.note = cutTop(&area, note)
	if !stacks {
		widest := count * (largestPlace.X + margin)
		if beside {
			widest += holderWidth + margin
		}
		area = centred(image.Pt(min(area.Dx(), widest), area.Dy()), area)
	}
	if beside {
		l.holder = cutLeft(&area, holderWidth)
		cutLeft(&area, margin)
	}
	for place := range count {
		if pitch := bin / count; stacks {
			l.places = append(l.places, paint.Box(area.Min.X, area.Min.Y+place*pitch, area.Dx(), pitch-margin))
		} else {
			l.places = append(l.places, share(area, place, count, margin))
		}
	}
	return l
}

// offersPerRow keeps the cards wide enough for a name where there is height to spare, and the rows even.
func offersPerRow(count int, area image.Rectangle) int {
	narrowest := fingerHeight
	if area.Dy() > area.Dx() {
		narrowest = 4 * tile
	}
	most := max(1, (area.Dx()+margin)/(narrowest+margin))
	rows := max(1, (count+most-1)/most)
	return max(1, (count+rows-1)/rows)
}

func layOutOffers(count, perRow int, area image.Rectangle) (cards []image.Rectangle) {
	rows := max(1, (count+perRow-1)/perRow)
	pitch := image.Pt(min(largestOffer.X, (area.Dx()+margin)/perRow), (area.Dy()+margin)/rows)
	for i := range count {
		row := i / perRow
		left := middleOf(area).X - (min(perRow, count-row*perRow)*pitch.X-margin)/2
		cards = append(cards, paint.Box(left+i%perRow*pitch.X, area.Min.Y+row*pitch.Y, pitch.X-margin, pitch.Y-margin))
	}
	return cards
}

// drawCanChoices puts the offers above the bin, whose places show what the one in question would do.
func (r *Renderer) drawCanChoices(b *screen.Between, area image.Rectangle) {
	l := layOutCans(b, area.Inset(1))
	focus := b.Selected
	if b.Held >= 0 && b.Held < len(b.Offers) && b.Selected >= len(b.Offers) {
		focus = b.Held
	}
	saidInFull := false
	for i, card := range l.offers {
		paper, colour := cardShades(b, i, offerColour(b.Offers[i]))
		parts := layOutPrize(card, b.Offers...)
		r.drawPrizeCard(b.Offers[i], card, parts, paper, colour)
		if i == focus {
			saidInFull = prizeTextHeight(b.Offers[i], parts.words.Dx()) <= linesIn(parts.words)*art.LineHeight
		}
		r.finishCard(b, i, card)
	}
	for place, card := range l.places {
		index, change := len(b.Offers)+place, changeAt(b, place)
		paper, colour := cardShades(b, index, changeColour(change))
		r.drawBinPlace(change, card, paper, colour)
		if index == focus {
			saidInFull = card.Dy() >= footedPlace && card.Dx() >= roomyPlace
		}
		r.finishCard(b, index, card)
	}
	if focus >= 0 {
		r.drawCardNote(noteOn(b.Cans()[focus], saidInFull), l.note)
	}
	if !l.holder.Empty() {
		r.drawHolder(b, l.holder)
	} else if !l.linings.Empty() {
		r.drawHolderRow(b, l.linings)
	}
	if b.Pointed >= 0 {
		r.drawTip(b.Pointed, b.Linings[b.Pointed].Entry)
	}
}

func (r *Renderer) drawCardNote(text string, area image.Rectangle) {
	lines := appendWrapped(nil, text, art.Sand, area.Inset(barGap))
	r.drawCentredLines(lines, centred(image.Pt(area.Dx(), len(lines)*art.LineHeight), area))
}

// noteOn returns what there is to say of a card, beyond what it has room for.
func noteOn(card screen.Prize, saidInFull bool) string {
	switch {
	case card.Tab != nil:
		return card.Tab.Title + " tab: " + card.Tab.Text
	case saidInFull:
		return card.Note
	case card.Sort == screen.TabPrize:
		return card.Title + ": " + card.Text
	}
	return card.Title + ": " + card.Text + " " + card.Note
}

func offerColour(offer screen.Prize) art.Shade {
	switch {
	case offer.Stolen:
		return stolenColour
	case offer.Sort == screen.RecyclePrize:
		return art.Green
	case offer.Sort == screen.ChutePrize:
		return art.Sky
	}
	return prizeColour
}

func cardShades(b *screen.Between, index int, usual art.Shade) (paper, colour art.Shade) {
	switch index {
	case b.Held:
		return art.Pine.Dim(1), usual
	case b.Selected:
		return art.Navy.Dim(1), usual
	}
	if index >= len(b.Offers) && usual == art.Red {
		return art.Ink, art.Red.Dim(2) // only the one that is selected would be lost
	}
	return art.Ink, usual
}

// finishCard rings one that is held or selected, and lets it be clicked.
func (r *Renderer) finishCard(b *screen.Between, index int, card image.Rectangle) {
	if index == b.Selected {
		r.highlight(card)
	}
	if index == b.Held {
		r.Outline(card.Inset(-1), art.Lime)
	}
	if len(b.Buttons) > 0 {
		r.claim(card, input.Target{Kind: input.Choice, Index: index})
	}
}
