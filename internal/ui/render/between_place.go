package render

import (
	"image"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// These draw a place in the bin: its can, its tab, and what a prize would do there.

const (
	// tabWidth is the room for a tab's sprite.
	tabWidth = 13
	// A place has its tab at its foot from this height, and otherwise in its caption.
	footedPlace, placeFootHeight = 84, 15
)

// changeAt returns what would become of a place. One that is untouched stays as it is.
func changeAt(b *screen.Between, place int) screen.Change {
	if place < len(b.Changes) && b.Changes[place].Sort != screen.Untouched {
		return b.Changes[place]
	}
	return screen.Change{Before: b.Bin[place], After: b.Bin[place], Verdict: b.Bin[place].Caption}
}

func changeColour(change screen.Change) art.Shade {
	switch {
	case change.Sort == screen.Untouched:
		return art.Steel
	case change.Loses:
		return art.Red
	case change.Sort == screen.Idle:
		return art.Taupe
	case change.Sort == screen.Moved:
		return art.Blue
	}
	return art.Green
}

// drawBinPlace has the picture above the words, or beside them in a card that is wide.
func (r *Renderer) drawBinPlace(change screen.Change, card image.Rectangle, paper, colour art.Shade) {
	r.Fill(card.Inset(1), paper)
	r.Outline(card, colour)
	inner := card.Inset(1)
	caption := cutTop(&inner, captionHeight)
	r.Fill(caption, colour.Dim(3))
	if card.Dy() >= footedPlace {
		foot := cutBottom(&inner, placeFootHeight)
		r.Fill(foot, art.Slate.Dim(1))
		r.drawSocket(change, foot.Inset(1))
	} else if change.After.Tab != nil {
		room := caption.Dx() - art.TextWidth(change.Verdict) - padding
		width := max(tabWidth, min(room, socketWidth(change)))
		r.Fill(image.Rect(caption.Max.X-width-barGap, caption.Min.Y, caption.Max.X, caption.Max.Y), art.Slate.Dim(1))
		r.drawSocket(change, cutRight(&caption, width))
	}
	r.CentredText(elide(change.Verdict, caption.Dx()-barGap), middleOf(caption).X, caption.Min.Y+2, art.White)
	inner = inner.Inset(1)
	var picture image.Rectangle
	if inner.Dx() >= 12*tile && inner.Dy() < 4*tile || inner.Dy() < tile+art.LineHeight {
		picture = cutLeft(&inner, inner.Dx()*9/20)
	} else {
		picture = cutTop(&inner, max(tile+1, min(3*tile, inner.Dy()-5*art.LineHeight)))
	}
	if change.Sort == screen.Untouched {
		r.drawPrizePicture(change.After, picture)
	} else {
		r.drawChangePicture(change, picture)
	}
	if inner.Dx() >= largeCard {
		inner.Min.X, inner.Max.X = inner.Min.X+barGap, inner.Max.X-barGap
	}
	lines := placeLines(change, inner)
	if picture.Min.Y == inner.Min.Y {
		inner = centred(image.Pt(inner.Dx(), min(inner.Dy(), len(lines)*art.LineHeight)), inner)
	}
	r.drawCentredLines(lines, inner)
}

// socketWords name a place's tab, and say if it is new there or of no use.
func socketWords(change screen.Change) (string, art.Shade) {
	was, now := change.Before.Tab, change.After.Tab
	switch {
	case change.After.TabIsIdle:
		return now.Title + ": no effect", art.Orange
	case was == nil || was.Title != now.Title:
		return now.Title, art.Lime
	}
	return now.Title, art.Sky
}

func socketWidth(change screen.Change) int {
	words, _ := socketWords(change)
	return tabWidth + art.TextWidth(words) + margin
}

// drawSocket centres a place's tab in a row. Its name is left out if it does not fit.
func (r *Renderer) drawSocket(change screen.Change, row image.Rectangle) {
	if change.After.Tab == nil {
		r.CentredText(elide("No tab", row.Dx()), middleOf(row).X, textTop(row), art.Steel)
		return
	}
	words, shade := socketWords(change)
	if socketWidth(change) > row.Dx() {
		words = change.After.Tab.Title
	}
	if tabWidth+art.TextWidth(words) > row.Dx() {
		words = ""
	}
	row = centred(image.Pt(tabWidth+art.TextWidth(words), row.Dy()), row)
	r.BlitCentred(r.sprites.Named(change.After.Tab.Sprite).Frame(0), cutLeft(&row, tabWidth))
	r.Text(words, image.Pt(row.Min.X, textTop(row)), shade)
}

// shadedLine is a line of a card's words.
type shadedLine struct {
	text  string
	shade art.Shade
}

// appendWrapped adds some text in whatever room an area has below the lines so far.
func appendWrapped(lines []shadedLine, text string, shade art.Shade, area image.Rectangle) []shadedLine {
	for _, line := range elidedLines(text, below(lines, area)) {
		lines = append(lines, shadedLine{line, shade})
	}
	return lines
}

func below(lines []shadedLine, area image.Rectangle) image.Rectangle {
	cutTop(&area, len(lines)*art.LineHeight)
	return area
}

func (r *Renderer) drawCentredLines(lines []shadedLine, area image.Rectangle) {
	for i, line := range lines {
		r.CentredText(line.text, middleOf(area).X, area.Min.Y+1+i*art.LineHeight, line.shade)
	}
}

// placeLines has a can's name, and then its numbers before and after.
func placeLines(change screen.Change, area image.Rectangle) []shadedLine {
	before, after := change.Before, change.After
	title := after.Title
	if both := before.Title + " → " + title; !keepsCan(change) && art.TextWidth(both) <= area.Dx() {
		title = both
	}
	lines := []shadedLine{{elide(title, area.Dx()), art.Yellow}}
	switch change.Sort {
	case screen.Untouched:
		return appendEffects(lines, after, area)
	case screen.Idle:
		lines = appendWrapped(lines, after.Tab.Title+" would not change it.", art.Orange, area)
		return appendWrapped(lines, differences(change), art.Silver, area)
	case screen.Enlarged, screen.Fitted:
		lines = appendWrapped(lines, differences(change), differenceShade(change), area)
		if fits(after.Text, below(lines, area)) {
			lines = appendWrapped(lines, after.Text, art.Ash, area)
		}
		return lines
	default:
	}
	if linesIn(area) < 3 {
		return appendEffects(lines, after, area)
	}
	const was = "Was: "
	foot := cutBottom(&area, art.LineHeight)
	cutLeft(&foot, art.TextWidth(was))
	return append(appendEffects(lines, after, area), shadedLine{elide(was+briefIn(before, foot), area.Dx()), art.Ash})
}

// differenceShade is green only for a change that is all gain.
func differenceShade(change screen.Change) art.Shade {
	switch {
	case change.Sort == screen.Idle:
		return art.Orange
	case change.Loses || change.Sort == screen.Untouched:
		return art.White
	}
	return art.Lime
}

func differences(change screen.Change) string {
	return narrate.Capital(strings.Join(change.Differences, ", "))
}
