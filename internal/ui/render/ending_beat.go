package render

import (
	"image"
	"strconv"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawHighlight draws the best Beat as a card: its yard, and its words beside that or below.
func (r *Renderer) drawHighlight(f *screen.Frame, card image.Rectangle) {
	h := f.Highlight
	r.Audit.Cover(card)
	r.Fill(card, art.Ink)
	r.Outline(card, art.Steel)
	picture, words := splitHighlight(h, card.Inset(1))
	r.drawInset(f, h.Board, picture)
	if h.Saved > 0 {
		r.drawSaving(h.Saved, cutTop(&picture, art.LineHeight+margin))
	}
	r.drawHighlightWords(h, words.Inset(margin))
}

// splitHighlight takes whichever way leaves the larger tiles.
func splitHighlight(h *screen.Highlight, area image.Rectangle) (picture, words image.Rectangle) {
	const leastWidth, mostWidth, leastLines, mostLines = 96, 170, 2, 5
	tiles := h.Board.View.Ground().Size()
	heightOf := func(lines int) int { return lines*art.LineHeight + 2*margin }
	beside := yardTile(tiles, area.Size().Sub(image.Pt(leastWidth, 0)))
	above := yardTile(tiles, area.Size().Sub(image.Pt(0, heightOf(leastLines+min(2, area.Dy()/70)))))
	if beside >= above {
		words = cutRight(&area, max(leastWidth, min(mostWidth, area.Dx()-(2*tiles.X+1)*beside/2)))
	} else {
		words = cutBottom(&area, max(heightOf(leastLines), min(heightOf(mostLines), area.Dy()-(4*tiles.Y+1)*above/4-1)))
	}
	return area, words
}

// drawHighlightWords leaves out what there is no room for, from the least needed.
func (r *Renderer) drawHighlightWords(h *screen.Highlight, area image.Rectangle) {
	if h.Credit != "" {
		r.drawLines(h.Credit, cutBottom(&area, paint.ParagraphHeight(h.Credit, area.Dx())), art.Ash)
	}
	top := cutTop(&area, art.LineHeight+1)
	r.drawBeatCount(h, &top)
	r.elidedText("Best Beat", top.Min.Add(image.Pt(0, 1)), top.Dx(), art.Sand)
	story, place := paint.ParagraphHeight(h.Story, area.Dx()), paint.ParagraphHeight(h.Place, area.Dx())
	if area.Dy() >= paint.HeadingHeight+story+place && paint.HeadingWidth(h.Headline) <= area.Dx() {
		r.Heading(h.Headline, cutTop(&area, paint.HeadingHeight).Min.Add(image.Pt(0, 1)), art.Yellow)
	} else {
		r.writeFromTop(h.Headline, &area, art.Yellow)
	}
	if area.Dy() >= story+place {
		r.writeFromTop(h.Place, &area, art.Ash)
		cutTop(&area, min(margin, area.Dy()-story))
	}
	r.writeFromTop(h.Story, &area, art.Silver)
	if scale := min(3, (area.Dy()-margin)/tile); h.Can != nil && scale > 1 {
		r.drawPrizePicture(*h.Can, centred(image.Pt(area.Dx(), scale*tile), area))
	}
}

// drawBeatCount takes room from the right of a row for the count, and lights where that stands.
func (r *Renderer) drawBeatCount(h *screen.Highlight, row *image.Rectangle) {
	const pitch = 8
	if row.Dx() < art.TextWidth("Best Beat")+h.Counts*pitch {
		return
	}
	for count := 1; count <= h.Counts; count++ {
		shade := art.Steel
		if count == h.Count {
			shade = art.White
		} else if h.Count == 0 {
			shade = art.Orange
		}
		r.CentredText(strconv.Itoa(count), middleOf(cutRight(row, pitch)).X, row.Min.Y+1, shade)
	}
}

func (r *Renderer) drawSaving(percent int, bar image.Rectangle) {
	r.Fill(bar, art.Void)
	r.Fill(paint.Box(bar.Min.X, bar.Min.Y, bar.Dx()*percent/100, bar.Dy()), art.Blue)
	r.CentredText(elide("Saving the GIF", bar.Dx()), middleOf(bar).X, textTop(bar), art.White)
}
