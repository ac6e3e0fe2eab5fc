package render

import (
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// These keep the whole bin in sight: its cans, their tabs and its linings.

const (
	// binStripHeight has room to say what a prize would do in each place.
	binStripHeight = 3*art.LineHeight + 5
	// liningWidth is the room for a lining's sprite.
	liningWidth = 14
)

// drawBinStrip draws the bin under the yards, with what the selected one's prize would do to it.
func (r *Renderer) drawBinStrip(b *screen.Between, area image.Rectangle) {
	for place := range b.Bin {
		change, card := changeAt(b, place), share(area, place, len(b.Bin), barGap)
		r.Fill(card.Inset(1), art.Ink)
		r.Outline(card, changeColour(change).Dim(1))
		if inner := card.Inset(1); card.Dy() >= binStripHeight {
			r.drawPlaceBrief(change, inner.Inset(1))
		} else {
			r.drawPlaceChip(change, inner)
		}
	}
}

// drawPlaceBrief has a small picture beside three lines.
func (r *Renderer) drawPlaceBrief(change screen.Change, area image.Rectangle) {
	picture := cutLeft(&area, area.Dx()*2/5)
	if change.Sort == screen.Untouched {
		r.drawChangeResult(change, picture)
	} else {
		r.drawChangePicture(change, picture)
	}
	cutLeft(&area, barGap)
	after, title := change.After, cutTop(&area, art.LineHeight)
	if after.Tab != nil {
		r.drawSocket(change, cutRight(&title, tabWidth))
	}
	heading, words := change.Before.Name(), briefIn(after, area)
	switch change.Sort {
	case screen.Replaced:
		heading = change.Before.Title + " → " + after.Title
		if art.TextWidth(heading) > title.Dx() { // the picture's badge says that it is large
			heading = strings.ReplaceAll(heading, narrate.LargePrefix, "")
		}
		isList := strings.Contains(change.Before.Brief, ",") // whose last part alone would seem to change
		if both := change.Before.Brief + " → " + after.Brief; fits(both, area) && !isList {
			words = both
		}
	case screen.Idle:
		words = change.Verdict
	case screen.Enlarged:
		heading, words = after.Title, differences(change)
	case screen.Fitted:
		words = differences(change)
		if len(change.Differences) > 0 && !fits(words, area) {
			words = differences(withTabNamed(change))
		}
		if both := change.Verdict + ". " + words; change.Loses && fits(both, area) {
			words = both
		} else if change.Loses {
			heading = change.Verdict
		}
	default:
	}
	if !fits(words, area) {
		words = strings.NewReplacer(" damage", " dmg", ", then ", ", ").Replace(words)
	}
	r.elidedText(heading, title.Min.Add(image.Pt(0, 1)), title.Dx(), art.Yellow)
	r.drawLines(words, area.Add(image.Pt(0, 1)), differenceShade(change))
}

// withTabNamed puts the tab's name in place of the longest difference. Its own card has the rest.
func withTabNamed(change screen.Change) screen.Change {
	longest := slices.MaxFunc(change.Differences, func(a, b string) int { return len(a) - len(b) })
	change.Differences = slices.DeleteFunc(slices.Clone(change.Differences), func(text string) bool { return text == longest })
	change.Differences = append(change.Differences, "has "+change.After.Tab.Title)
	return change
}

// drawPlaceChip has only pictures, so it keeps to the can and the tab that are there now.
func (r *Renderer) drawPlaceChip(change screen.Change, area image.Rectangle) {
	now := screen.Change{Before: change.Before, After: change.Before}
	if now.After.Tab != nil && area.Dx() >= tile+tabWidth {
		r.drawSocket(now, cutRight(&area, tabWidth))
	}
	if !keepsCan(change) {
		change = now
	}
	r.drawChangeResult(change, area)
}

// drawLiningRow lists some linings from the left of a row, with their names if all fit.
func (r *Renderer) drawLiningRow(linings []screen.Prize, row image.Rectangle) (cells []image.Rectangle) {
	needed := 0
	for _, lining := range linings {
		needed += liningWidth + art.TextWidth(lining.Title) + padding
	}
	named := needed <= row.Dx()
	pitch := min(liningWidth, row.Dx()/max(1, len(linings)))
	for _, lining := range linings {
		cell := cutLeft(&row, pitch)
		r.BlitCentred(r.sprites.Named(lining.Sprite).Frame(0), cell)
		if named {
			name := cutLeft(&row, art.TextWidth(lining.Title)+padding)
			r.Text(lining.Title, image.Pt(name.Min.X+1, textTop(name)), art.Silver)
			cell = cell.Union(name)
		}
		cells = append(cells, cell)
	}
	return cells
}

// drawHolderRow has the hero and its linings, each of which a pointer can ask about.
func (r *Renderer) drawHolderRow(b *screen.Between, row image.Rectangle) {
	r.BlitCentred(r.sprites.Pose(b.Hero, "east").Frame(0), cutLeft(&row, tile+padding))
	if len(b.Linings) == 0 {
		r.elidedText("No linings yet", image.Pt(row.Min.X, textTop(row)), row.Dx(), art.Steel)
	}
	for i, cell := range r.drawLiningRow(b.Linings, row) {
		r.claimTopic(b, i, cell)
	}
}

// drawHolder stands the hero beside its cans, over its linings and any that is about to join them.
func (r *Renderer) drawHolder(b *screen.Between, area image.Rectangle) {
	r.Fill(area.Inset(1), art.Ink)
	r.Outline(area, art.Iron)
	inner := area.Inset(1)
	caption := cutTop(&inner, captionHeight)
	r.Fill(caption, art.Steel.Dim(3))
	r.CentredText("Your bin", middleOf(caption).X, caption.Min.Y+2, art.White)
	linings := b.Linings[:len(b.Linings):len(b.Linings)]
	if b.Selected >= 0 && b.Selected < len(b.Offers) && b.Offers[b.Selected].Sort == screen.LiningPrize {
		linings = append(linings, b.Offers[b.Selected])
	}
	inner = inner.Inset(barGap)
	if spare := inner.Dy() - max(1, len(linings))*liningWidth; spare >= 3*tile-margin {
		figure := cutTop(&inner, 3*tile-margin)
		r.drawIcon(r.sprites.Pose(b.Hero, "east").Frame(0), middleOf(figure), 2, grid.East, 0)
	}
	if len(linings) == 0 {
		r.CentredText(elide("No linings yet", inner.Dx()), middleOf(inner).X, inner.Min.Y+margin, art.Steel)
	}
	rows := max(1, inner.Dy()/liningWidth)
	columns := (len(linings) + rows - 1) / rows
	for i, lining := range linings {
		row := share(inner, i%columns, columns, 0).Add(image.Pt(0, i/columns*liningWidth))
		row.Max.Y = row.Min.Y + liningWidth
		shade := art.Lime
		if i < len(b.Linings) {
			shade = art.Silver
			r.claimTopic(b, i, row)
		}
		r.BlitCentred(r.sprites.Named(lining.Sprite).Frame(0), cutLeft(&row, liningWidth))
		r.elidedText(lining.Title, image.Pt(row.Min.X+barGap, textTop(row)), row.Dx()-barGap, shade)
	}
}

// claimTopic lets a pointer ask about an enemy, some terrain or a lining.
func (r *Renderer) claimTopic(b *screen.Between, topic int, area image.Rectangle) {
	if len(b.Buttons) > 0 && !r.touch {
		r.claim(area, input.Target{Kind: input.Field, Index: topic})
	}
}
