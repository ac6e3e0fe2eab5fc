package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// These draw the card of a prize or a can, in each of the shapes that there may be room for.

const (
	captionHeight = art.LineHeight + 1
	// largeCard is the least width at which a card's text has margins.
	largeCard = 100
	// prizeHeight is that of a prize with one line of text, in a yard's card.
	prizeHeight = tile + art.LineHeight + 2
)

const prizeColour, stolenColour = art.Orange, art.Lilac

// effectsIn returns as much of a prize's text as an area has room for.
func effectsIn(prize screen.Prize, area image.Rectangle) string {
	if fits(prize.Text, area) {
		return prize.Text
	}
	return briefIn(prize, area)
}

// briefIn returns a prize's brief text, in terser words if it must.
func briefIn(prize screen.Prize, area image.Rectangle) string {
	return screen.Fitting(prize.Brief, prize.Terser, func(text string) bool { return fits(text, area) })
}

// appendEffects adds as much of what a prize does as an area has room for. A can has its numbers first.
func appendEffects(lines []shadedLine, prize screen.Prize, area image.Rectangle) []shadedLine {
	switch {
	case prize.Sort == screen.CanPrize && prize.Enlarges:
		return appendWrapped(lines, "Makes yours large", art.Lime, area)
	case prize.Detail != "":
		lines = appendWrapped(lines, briefIn(prize, below(lines, area)), art.White, area)
		if fits(prize.Detail, below(lines, area)) {
			lines = appendWrapped(lines, prize.Detail, art.Silver, area)
		}
		return lines
	}
	return appendWrapped(lines, effectsIn(prize, below(lines, area)), art.Silver, area)
}

// prizeTextHeight is what all of a prize's text needs at some width.
func prizeTextHeight(prize screen.Prize, width int) int {
	if prize.Detail != "" {
		return paint.ParagraphHeight(prize.Brief, width) + paint.ParagraphHeight(prize.Detail, width)
	}
	return paint.ParagraphHeight(prize.Text, width)
}

// prizeLayout shares out a card. Its caption may be empty.
type prizeLayout struct{ caption, picture, title, words image.Rectangle }

// layOutPrize makes the picture and the title as large as leaves room for the text of any of some
// prizes, so that cards in a row come out alike.
func layOutPrize(card image.Rectangle, prizes ...screen.Prize) (l prizeLayout) {
	inner := card.Inset(1)
	if card.Dy() >= captionHeight+tile+art.LineHeight+margin {
		l.caption = cutTop(&inner, captionHeight)
	}
	inner = inner.Inset(1)
	if inner.Dx() >= largeCard {
		inner.Min.X, inner.Max.X = inner.Min.X+barGap, inner.Max.X-barGap
	}
	words, heading := 0, 0
	for _, prize := range prizes {
		words = max(words, prizeTextHeight(prize, inner.Dx()))
		heading = max(heading, paint.HeadingWidth(prize.Title))
	}
	picture, title := tile+1, art.LineHeight
	if inner.Dy() >= 2*tile+title+words {
		picture = 2 * tile
	}
	if inner.Dy() >= 2*tile+paint.HeadingHeight+words && heading <= inner.Dx() {
		title = paint.HeadingHeight
	}
	l.picture, l.title = cutTop(&inner, picture), cutTop(&inner, title)
	l.words = inner
	return l
}

// drawPrizeCard draws a whole card on some paper, under a caption that has a colour.
func (r *Renderer) drawPrizeCard(prize screen.Prize, card image.Rectangle, l prizeLayout, paper, colour art.Shade) {
	r.Fill(card.Inset(1), paper)
	r.Outline(card, colour)
	middle := middleOf(card).X
	if !l.caption.Empty() {
		r.Fill(l.caption, colour.Dim(3))
		r.CentredText(elide(prize.Caption, l.caption.Dx()), middle, l.caption.Min.Y+2, art.White)
	}
	r.drawPrizePicture(prize, l.picture)
	if l.title.Dy() == paint.HeadingHeight {
		r.Heading(prize.Title, image.Pt(middle-paint.HeadingWidth(prize.Title)/2, l.title.Min.Y+1), art.Yellow)
	} else {
		r.CentredText(elide(prize.Title, l.title.Dx()), middle, l.title.Min.Y+1, art.Yellow)
	}
	r.drawCentredLines(appendEffects(nil, prize, l.words), l.words)
}

// drawPrizeTile draws only the picture, the name and any tab.
func (r *Renderer) drawPrizeTile(prize screen.Prize, area image.Rectangle) {
	r.Outline(area, art.Iron)
	inner := area.Inset(barGap)
	name := cutBottom(&inner, art.LineHeight)
	r.drawPrizePicture(prize, inner)
	if prize.Tab != nil {
		name = centred(image.Pt(min(name.Dx(), art.TextWidth(prize.Title)+tabWidth+barGap), name.Dy()), name)
		r.BlitCentred(r.sprites.Named(prize.Tab.Sprite).Frame(0), cutRight(&name, tabWidth))
	}
	r.CentredText(elide(prize.Title, name.Dx()), middleOf(name).X, name.Min.Y+1, art.Yellow)
}

// drawPrizeBrief draws a prize within a yard's card. A low one has its name beside its footprint.
func (r *Renderer) drawPrizeBrief(prize screen.Prize, area image.Rectangle) {
	if area.Dy() >= captionHeight+tile+3*art.LineHeight+margin {
		r.drawPrizeCard(prize, area, layOutPrize(area, prize), art.Ink, prizeColour)
		return
	}
	r.Outline(area, prizeColour)
	inner := area.Inset(barGap)
	if inner.Dx() >= 10*tile {
		caption := cutLeft(&inner, 2*tile)
		r.Fill(caption.Inset(-1), prizeColour.Dim(3))
		r.CentredText(prize.Caption, middleOf(caption).X, textTop(caption), art.White)
		cutLeft(&inner, barGap)
	} else if captioned := prize.Caption + ": " + prize.Title; art.TextWidth(captioned) <= inner.Dx()-5*tile/2 {
		prize.Title = captioned
	}
	row := cutTop(&inner, tile)
	r.drawPrizeIcon(prize, middleOf(cutLeft(&row, tile)), 1)
	if prize.Shaped {
		room := image.Pt(max(row.Dx()/3, row.Dx()-art.TextWidth(prize.Title)-padding), row.Dy())
		tiles := prize.Footprint.Bounds()
		cell := cellFor(tiles, room, 5)
		r.drawFootprint(prize.Footprint, prize.Footprint, cutRight(&row, cell*tiles.Dx()), cell)
	}
	r.elidedText(prize.Title, image.Pt(row.Min.X+1, textTop(row)), row.Dx()-barGap, art.Yellow)
	inner.Min = inner.Min.Add(image.Pt(barGap, 0))
	for i, line := range appendEffects(nil, prize, inner) {
		r.Text(line.text, inner.Min.Add(image.Pt(0, i*art.LineHeight)), line.shade)
	}
}
