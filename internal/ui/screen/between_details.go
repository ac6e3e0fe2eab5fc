package screen

import (
	"slices"

	"github.com/binday-game/binday/internal/ui/narrate"
)

// topicsPerPage is as many as a terminal has room for.
const topicsPerPage = 3

// readOn opens a book about the step that the player is at.
func (b *between) readOn(u *ui, r *runScreen) {
	if !b.atCans {
		b.read(u, r, b.yard)
		return
	}
	v := b.view(r)
	var offered, held []Row
	for _, o := range b.offers(r) {
		offered = append(offered, prizeRow(o.Prize))
	}
	for _, can := range binCards(v) {
		held = append(held, prizeRow(can))
		if tab := can.Tab; tab != nil {
			held = append(held, Row{Sprite: tab.Sprite, Label: can.Caption + " place: " + tab.Title + " tab", Text: tab.Text})
		}
	}
	for _, lining := range liningCards(v.Linings) {
		held = append(held, prizeRow(lining))
	}
	details := &book{pages: paged("On offer", offered)}
	if b.can >= len(offered) {
		details.open = len(details.pages)
	} else {
		details.open = b.can / topicsPerPage
	}
	details.pages = append(details.pages, paged("Your bin", held)...)
	u.stack.push(details)
}

func prizeRow(prize Prize) Row {
	row := Row{Sprite: prize.Sprite, Glyph: prize.Glyph, Label: prize.Caption + ": " + prize.Title, Text: prize.Text}
	if prize.Note != "" {
		row.Text += " " + prize.Note
	}
	return row
}

func paged(title string, rows []Row) (pages []Page) {
	for some := range slices.Chunk(rows, topicsPerPage) {
		pages = append(pages, Page{Title: title, Rows: some})
	}
	return pages
}

// read opens a book of all that is in the yards on offer, at one of them.
func (b *between) read(u *ui, r *runScreen, at int) {
	var all Between
	details := &book{}
	for index, v := range b.view(r).Yard.Choice.Next {
		all.addYard(v, r.session.HasMet)
		if index == at {
			details.open = len(details.pages)
		}
		details.pages = append(details.pages, all.pagesOf(index)...)
	}
	u.stack.push(details)
}

// pagesOf has what is in a yard, any newcomers first, then its waves, and then its prize.
func (b *Between) pagesOf(index int) []Page {
	yard := b.Yards[index]
	waves := []Row{{Label: "Ground", Text: groundIn(yard.Board.View)}}
	for i, wave := range yard.Board.View.Yard.Waves {
		text := yard.Waves[i].Packs
		if len(wave.Packs) > 0 {
			text += ": " + yard.Waves[i].Kinds
		}
		waves = append(waves, Row{Label: yard.Waves[i].When, Text: text})
	}
	var first, others []Row
	for i, topic := range b.Topics {
		row := Row{Sprite: topic.Sprite, Glyph: topic.Glyph, Label: topic.Title, Text: topic.Text}
		switch {
		case topic.Yard != index:
		case topic.New:
			row.Label = "New: " + row.Label
			first = append(first, row)
		case yard.Boss != nil && yard.Boss.Topic == i:
			first = slices.Insert(first, 0, row)
		default:
			others = append(others, row)
		}
	}
	pages := append(paged(yard.Title, append(first, others...)), Page{Title: yard.Title, Rows: waves})
	return append(pages, prizePage(yard))
}

// prizePage says what a yard's prize would do in each place of the bin, or what each option is.
func prizePage(yard YardOffer) Page {
	prize := yard.Prize
	page := Page{Title: yard.Title, Rows: []Row{{Label: prize.Caption, Text: prize.Title + ". " + prize.Text}}}
	for _, option := range prize.Options {
		page.Rows = append(page.Rows, Row{Label: option.Title, Text: option.Text})
	}
	for _, change := range prize.Changes {
		if change.Sort != Untouched {
			page.Rows = append(page.Rows, Row{Label: change.Before.Caption, Text: change.String(), Tone: change.tone()})
		}
	}
	return page
}

func (c Change) tone() narrate.Tone {
	switch {
	case c.Sort == Idle:
		return narrate.Warning
	case c.Loses:
		return narrate.Plain
	}
	return narrate.Good
}
