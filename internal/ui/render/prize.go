package render

import (
	"image"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// These draw the card of a prize or a can, in each of the shapes that there may be room for.

const (
	captionHeight = art.LineHeight + 1
	// largeCard is the least height at which a card's picture is doubled.
	largeCard = 100
	// prizeHeight is that of a prize with one line of text, in a yard's card.
	prizeHeight = tile + art.LineHeight + 2
)

const prizeColour, stolenColour = art.Orange, art.Lilac

// elide shortens a line to a width, and shows that it has.
func elide(text string, width int) string {
	if art.TextWidth(text) <= width {
		return text
	}
	const dots = ".."
	end := 0
	for i := range art.Letters(text) {
		if art.TextWidth(text[:i]+dots) > width {
			break
		}
		end = i
	}
	if end == 0 {
		return ""
	}
	return strings.TrimRight(text[:end], " ,") + dots
}

// elidedText is for a line that is given in full elsewhere.
func (r *Renderer) elidedText(text string, at image.Point, width int, shade art.Shade) {
	r.Text(elide(text, width), at, shade)
}

// linesIn is how many lines of text an area holds.
func linesIn(area image.Rectangle) int { return (area.Dy() + 2) / art.LineHeight }

// elidedLines wraps text to an area, and shortens the last line that fits.
func elidedLines(text string, area image.Rectangle) (lines []string) {
	for left := linesIn(area); text != "" && left > 0; left-- {
		line, rest := paint.BreakLine(text, area.Dx())
		if left == 1 {
			line = elide(text, area.Dx())
		}
		lines, text = append(lines, line), rest
	}
	return lines
}

// drawLines draws from the top left of an area.
func (r *Renderer) drawLines(text string, area image.Rectangle, shade art.Shade) {
	for _, line := range elidedLines(text, area) {
		r.Text(line, area.Min, shade)
		area.Min.Y += art.LineHeight
	}
}

// effectsIn returns as much of a prize's text as an area has room for.
func effectsIn(prize screen.Prize, area image.Rectangle) string {
	if paint.ParagraphHeight(prize.Text, area.Dx()) <= linesIn(area)*art.LineHeight {
		return prize.Text
	}
	return prize.Brief
}

// footprintCell returns the largest cell, up to some size, with which a footprint fits a room.
func footprintCell(prize screen.Prize, room image.Point, most int) int {
	for cell := most; cell > 2; cell-- {
		if size := diagramSize(prize.Shape, cell); size.X <= room.X && size.Y <= room.Y {
			return cell
		}
	}
	return 2
}

// drawPrizePicture centres a prize's sprite beside its footprint.
func (r *Renderer) drawPrizePicture(prize screen.Prize, area image.Rectangle) {
	scale := max(1, min(2, area.Dy()/tile, area.Dx()/(3*tile)))
	sprite := r.sprites.Named(prize.Sprite).Frame(0)
	width, middle := scale*(tile-margin), middleOf(area)
	if prize.Shaped {
		cell := footprintCell(prize, image.Pt(area.Dx()-width-margin, area.Dy()), 2+3*scale)
		size := diagramSize(prize.Shape, cell)
		middle.X -= (size.X + margin) / 2
		r.drawDiagram(prize.Shape, middle.Add(image.Pt(width/2+margin, -size.Y/2)), cell, 0)
	}
	r.drawIcon(sprite, middle, scale, grid.East, 0)
}

// drawPrizeCard draws a whole card on some paper, under a caption that has a colour.
func (r *Renderer) drawPrizeCard(prize screen.Prize, card image.Rectangle, paper, colour art.Shade) {
	r.Fill(card.Inset(1), paper)
	r.Outline(card, colour)
	inner, middle := card.Inset(1), middleOf(card).X
	if card.Dy() >= captionHeight+tile+2*art.LineHeight {
		caption := cutTop(&inner, captionHeight)
		r.Fill(caption, colour.Dim(3))
		r.CentredText(elide(prize.Caption, caption.Dx()), middle, caption.Min.Y+2, art.White)
	}
	inner = inner.Inset(1)
	picture := tile + 1
	if card.Dy() >= largeCard && card.Dx() >= largeCard {
		picture = 2*tile + margin
	}
	r.drawPrizePicture(prize, cutTop(&inner, picture))
	if inner.Dx() >= largeCard {
		inner.Min.X, inner.Max.X = inner.Min.X+barGap, inner.Max.X-barGap
	}
	width := paint.HeadingWidth(prize.Title)
	if inner.Dy() >= paint.HeadingHeight+4*art.LineHeight && inner.Dx() > largeCard && width <= inner.Dx() {
		r.Heading(prize.Title, image.Pt(middle-width/2, cutTop(&inner, paint.HeadingHeight).Min.Y+1), art.Yellow)
	} else {
		r.CentredText(elide(prize.Title, inner.Dx()), middle, cutTop(&inner, art.LineHeight).Min.Y+1, art.Yellow)
	}
	inner.Min.Y++
	for i, line := range elidedLines(effectsIn(prize, inner), inner) {
		r.CentredText(line, middle, inner.Min.Y+i*art.LineHeight, art.Silver)
	}
}

// drawPrizeTile draws only the picture and the name.
func (r *Renderer) drawPrizeTile(prize screen.Prize, area image.Rectangle) {
	r.Outline(area, art.Iron)
	inner := area.Inset(barGap)
	name := cutBottom(&inner, art.LineHeight)
	r.drawPrizePicture(prize, inner)
	r.CentredText(elide(prize.Title, name.Dx()), middleOf(name).X, name.Min.Y+1, art.Yellow)
}

// drawPrizeBrief draws a prize within a yard's card. A low one has its name beside its footprint.
func (r *Renderer) drawPrizeBrief(prize screen.Prize, area image.Rectangle) {
	if area.Dy() >= captionHeight+tile+3*art.LineHeight+margin {
		r.drawPrizeCard(prize, area, art.Ink, prizeColour)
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
	r.BlitCentred(r.sprites.Named(prize.Sprite).Frame(0), cutLeft(&row, tile))
	if prize.Shaped {
		room := image.Pt(max(row.Dx()/3, row.Dx()-art.TextWidth(prize.Title)-padding), row.Dy())
		cell := footprintCell(prize, room, 5)
		size := diagramSize(prize.Shape, cell)
		r.drawDiagram(prize.Shape, cutRight(&row, size.X).Min.Add(image.Pt(0, (tile-size.Y)/2)), cell, 0)
	}
	r.elidedText(prize.Title, image.Pt(row.Min.X+1, textTop(row)), row.Dx()-barGap, art.Yellow)
	inner.Min = inner.Min.Add(image.Pt(barGap, 0))
	r.drawLines(effectsIn(prize, inner), inner, art.Silver)
}
