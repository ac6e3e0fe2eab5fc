package render

import (
	"image"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// leastTradeWidth holds a line of a brief trade.
const leastTradeWidth = 210

// drawYardWords fills a small picture's strip of words.
func (r *Renderer) drawYardWords(b *screen.Board) {
	words := r.board.words
	if b.HasCard() && !b.Previewing && briefHeight(b.Focus.Entries, words.Dx()-2*padding) <= insideWords(words).Dy() {
		r.drawBrief(b.Focus.Entries, insideWords(words))
		return
	}
	height := wordsHeight(paint.ParagraphHeight(b.Hint, words.Dx()-2*padding))
	if len(b.Trade) > 0 {
		r.placeTrade(b, &words, height)
	}
	if b.Hint != "" && height <= words.Dy()+3 && !words.Empty() {
		hint := cutBottom(&words, height)
		hint.Min.Y = hint.Max.Y - height
		r.drawHint(b, hint)
		if !b.Urgent && b.Lesson == 0 { // it has no plate for the line above to run into
			words.Max.Y += 3
		}
	}
	text := insideWords(words)
	switch {
	case !b.HasCard():
		r.drawLog(b, text)
	case briefHeight(b.Focus.Entries, text.Dx()) <= text.Dy():
		r.drawBrief(b.Focus.Entries, text)
	default:
		r.drawFloatingCard(b.Focus)
	}
}

// placeTrade takes the trade's room from the words, if that leaves a hint's. Otherwise it goes over
// the cans, since it names the one that fires. If they are too narrow, it displaces any hint but
// one of death.
func (r *Renderer) placeTrade(b *screen.Board, words *image.Rectangle, hintHeight int) {
	height, cans := wordsHeight(len(b.Trade)*art.LineHeight), r.board.cans
	if cans.Empty() {
		cans = r.board.bar
		cutLeft(&cans, slimHealthWidth+2*barGap)
	}
	switch {
	case b.Hint == "" || height+hintHeight <= words.Dy()+3:
		r.drawBriefTrade(b, cutTop(words, height))
	case cans.Dx() >= leastTradeWidth:
		r.Audit.Overlay(cans)
		r.drawBriefTrade(b, cans)
	case b.Aim.Outcome != view.Lost:
		r.drawBriefTrade(b, cutTop(words, height))
	}
}

// insideWords returns the part of a strip that text may fill.
func insideWords(strip image.Rectangle) image.Rectangle {
	return image.Rect(strip.Min.X+padding, strip.Min.Y+2, strip.Max.X-padding, max(strip.Min.Y+2, strip.Max.Y-1))
}

// drawFloatingCard lays a card over whichever side of the focus has more room, so that the yard
// need not move for it.
func (r *Renderer) drawFloatingCard(focus *screen.Focus) {
	room := r.Bounds()
	room.Max.Y = r.board.words.Min.Y
	spared := r.board.bar.Union(r.board.cans)
	if focus.Target.Kind == input.Tile {
		spared = r.floor.focusArea(focus.Target.Tile).Inset(-2)
	}
	height := wordsHeight(briefHeight(focus.Entries, room.Dx()-2*padding))
	var card image.Rectangle
	if spared.Min.Y > room.Max.Y-spared.Max.Y {
		card = cutTop(&room, max(min(height, spared.Min.Y), r.board.shown.Min.Y)) // no panel is left half hidden
	} else {
		card = cutBottom(&room, min(height, room.Max.Y-spared.Max.Y))
	}
	r.Audit.Overlay(card)
	r.Fill(card, art.Ink)
	r.Outline(card, art.Steel)
	r.drawBrief(focus.Entries, insideWords(card))
	r.floating = card
}
