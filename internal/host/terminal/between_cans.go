package terminal

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawCans puts the offers in a row above the bin's cans, over the linings and all about what is
// selected. Too many offers scroll.
func (p *painter) drawCans(b *screen.Between, area image.Rectangle) {
	const widest, narrowest, tallest, shortest, aboutRows = 26, 13, 13, 7, 2
	area.Max.Y -= aboutRows
	about := box(area.Min.X, area.Max.Y, area.Dx(), aboutRows)
	p.centredLines(about, about.Min.Y, fitLines(aboutSelected(b), about), pen(art.White))
	if len(b.Linings) > 0 {
		area.Max.Y--
		p.drawLinings(b, box(area.Min.X+1, area.Max.Y, area.Dx()-2, 1))
	}
	shown, offerRows, binRows := min(len(b.Offers), area.Dx()/narrowest), 0, min(tallest, area.Dy())
	if shown > 0 {
		offerRows = min(tallest, (area.Dy()-1)/2)
		wanted := liningRows(b.Offers, min(widest, area.Dx()/shown))
		offerRows = max(offerRows, min(wanted, area.Dy()-shortest))
		binRows = min(tallest, area.Dy()-offerRows)
	}
	top := area.Min.Y + (area.Dy()-offerRows-binRows)/2
	draw := func(first, count, y, height int) {
		width := min(widest, area.Dx()/max(1, count))
		for i := range count {
			p.drawCan(b, first+i, box(area.Min.X+(area.Dx()-count*width)/2+i*width, y, width, height))
		}
	}
	focus := b.Held
	if b.Selected < len(b.Offers) {
		focus = b.Selected
	}
	draw(max(0, min(focus, len(b.Offers)-1)-shown+1), shown, top, offerRows)
	draw(len(b.Offers), len(b.Bin), top+offerRows, binRows)
}

// liningRows returns the height at which cards of some width show all of each lining on offer,
// since a lining has no diagram to be known by.
func liningRows(offers []screen.Prize, width int) (rows int) {
	const borders, title = 2, 1
	for _, offer := range offers {
		if offer.Sort == screen.LiningPrize {
			rows = max(rows, borders+title+len(wrap(offer.Text, width-borders)))
		}
	}
	return rows
}

// aboutSelected tells in full of the selected card, or of what would become of it.
func aboutSelected(b *screen.Between) string {
	chosen := b.Selected
	switch {
	case b.Pointed >= 0:
		return b.Linings[b.Pointed].Title + ": " + b.Linings[b.Pointed].Text
	case chosen < 0:
		return ""
	}
	if change, changes := changeAt(b, chosen); changes {
		return change.String()
	}
	card := b.Cans()[chosen]
	return strings.TrimSpace(card.Name() + ": " + card.Text + " " + card.Note)
}

// changeAt returns what to show in place of a card. A can that would be replaced stays until it is selected.
func changeAt(b *screen.Between, index int) (change screen.Change, changes bool) {
	place := index - len(b.Offers)
	if place < 0 || len(b.Changes) == 0 {
		return change, false
	}
	change = b.Changes[place]
	return change, change.Sort != screen.Untouched && (change.Sort != screen.Replaced || index == b.Selected)
}

// drawLinings names those that are held, and lets each be pointed at.
func (p *painter) drawLinings(b *screen.Between, row image.Rectangle) {
	before := "Linings: "
	for index, lining := range b.Linings {
		p.put(&row, before, pen(art.Ash))
		start := row.Min.X
		p.put(&row, lining.Title, pen(art.Silver))
		p.claim(image.Rect(start, row.Min.Y, row.Min.X, row.Max.Y), input.Target{Kind: input.Field, Index: index})
		before = ", "
	}
}

// drawCan draws a card, with any tab set into its foot.
func (p *painter) drawCan(b *screen.Between, index int, area image.Rectangle) {
	can, border := b.Cans()[index], faint(art.Steel)
	if index < len(b.Offers) {
		border = pen(art.Orange)
	}
	caption := can.Caption
	if index == b.Held {
		caption, border = "Held", strong(art.Lime)
	}
	if index == b.Selected {
		caption, border = "► "+caption+" ◄", strong(art.Sky)
	}
	p.panel(area, caption, border)
	p.claim(area, input.Target{Kind: input.Choice, Index: index})
	change, changes := changeAt(b, index)
	before := can.Footprint
	if changes {
		can = change.After
	}
	if can.Tab != nil {
		p.centred(area, area.Max.Y-1, " "+fit("+"+can.Tab.Title, area.Dx()-4)+" ", pen(art.Tan))
	}
	inner := area.Inset(1)
	p.centred(inner, inner.Min.Y, fit(can.Title, inner.Dx()), strong(p.glyphs.shade(can.Sprite)))
	inner.Min.Y++
	if change.Sort == screen.Moved || change.Sort == screen.Replaced {
		before = can.Footprint // it is another can
	}
	if can.Shaped {
		rows := max(diagramRows, footprintRows(before), footprintRows(can.Footprint))
		rows = min(rows, (inner.Dy()-2)|1)
		p.drawFootprint(before, can.Footprint, box(inner.Min.X, inner.Min.Y, inner.Dx(), rows))
		inner.Min.Y += rows
	}
	if changes {
		verdict := verdictOf(change)
		p.centredLines(inner, inner.Min.Y, fitLines(verdict.text, inner), verdict.ink)
	} else {
		p.centredLines(inner, inner.Min.Y, effectLines(can, inner), pen(art.Silver))
	}
}

// verdictOf says what would be lost, and what would differ.
func verdictOf(change screen.Change) line {
	differences := strings.Join(change.Differences, ", ")
	switch {
	case change.Sort == screen.Idle:
		return line{change.Verdict, pen(art.Ash)}
	case change.Loses && differences != "":
		return line{change.Verdict + ": " + differences, pen(art.Orange)}
	case change.Loses:
		return line{change.Verdict, pen(art.Orange)}
	}
	return line{cmp.Or(differences, change.Verdict), pen(art.Lime)}
}

const diagramRows = 3

// effectLines has as much of a prize's text as an area has room for.
func effectLines(prize screen.Prize, area image.Rectangle) []string {
	fits := func(text string) bool { return len(wrap(text, area.Dx())) <= area.Dy() }
	return fitLines(screen.Fitting(prize.Text, append([]string{prize.Brief}, prize.Terser...), fits), area)
}

// fitLines wraps text to an area, and shortens the last line that fits.
func fitLines(text string, area image.Rectangle) []string {
	lines := wrap(text, area.Dx())
	if last := area.Dy() - 1; last < 0 {
		return nil
	} else if len(lines) > area.Dy() {
		return append(slices.Clip(lines[:last]), fit(strings.Join(lines[last:], " "), area.Dx()))
	}
	return lines
}
