package screen

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Start is what a host that draws can show of the page before a run. The page's first choice is
// the bin, and a click on a bin is one on the [input.Field] with its index. The page's rows tell of
// the selected choice in words.
type Start struct {
	Bins []BinCard
	// Bin is the one on show.
	Bin int
}

// BinCard is a bin that a run can start as.
type BinCard struct {
	name                 string // as in a [campaign.Start]
	Title, About, Sprite string
	HP                   int
	// Cans are front first.
	Cans    []Prize
	Linings []narrate.Entry
	// A Locked bin is opened by a Feat, in which the player's Best is short of the Goal.
	Locked     bool
	Feat       string
	Best, Goal int
	// Won tells of the best win with it, if there is one.
	Won string
}

// binCardsOf has a card for each bin, or for the hero of a campaign that has none. It leaves out their HP.
func binCardsOf(rules *campaign.Campaign, record progress.Record) (cards []BinCard) {
	if len(rules.Bins) == 0 {
		return []BinCard{heroCard(rules)}
	}
	for _, bin := range rules.Bins {
		started, _ := rules.WithBin(bin.Name) // it has that one
		card := heroCard(started)
		card.Title, card.Locked = bin.Title, !record.IsOpen(bin)
		card.Feat, card.Best, card.Goal = bin.Feat.String(), record.Towards(bin.Feat), int(bin.Feat.Count)
		switch missed, won := record.MostMissedWon(rules, bin); {
		case missed > 0:
			card.Won = fmt.Sprintf("Won, with %d missed.", missed)
		case won:
			card.Won = "Won, with none missed."
		}
		cards = append(cards, card)
	}
	return cards
}

func heroCard(rules *campaign.Campaign) BinCard {
	hero, compiled := rules.Hero, content.Compile(rules)
	card := BinCard{name: rules.Bin, Title: narrate.Capital(hero.Name), About: hero.About, Sprite: hero.Sprite}
	for place, can := range compiled.StartingCans {
		var tab *content.Tab
		if place < len(compiled.StartingTabs) {
			tab = compiled.StartingTabs[place]
		}
		card.Cans = append(card.Cans, canCard(rules, view.FittedCan(can, tab), placeName(place)))
	}
	for _, lining := range compiled.StartingLinings {
		card.Linings = append(card.Linings, narrate.Lining(lining))
	}
	return card
}

func startingHP(rules *campaign.Campaign, start campaign.Start) int {
	started, _ := rules.WithStart(start) // the chooser offers only what it has
	return int(started.Hero.HP)
}

// Progress says how near the player has come to the feat.
func (c BinCard) Progress() string { return fmt.Sprintf("%d of %d", c.Best, c.Goal) }

func (c BinCard) rows() []Row {
	rows := []Row{{Label: "Bin", Text: c.Title + ". " + c.About}}
	if c.Locked {
		text := c.Feat + " Your best is " + c.Progress() + "."
		rows = append(rows, Row{Label: "To open", Text: text, Tone: narrate.Warning})
	}
	rows = append(rows, Row{Label: "HP", Text: strconv.Itoa(c.HP)})
	for _, can := range c.Cans {
		rows = append(rows, Row{Label: can.Caption + " can", Text: can.Title + ": " + can.Text})
	}
	for _, lining := range c.Linings {
		rows = append(rows, Row{Label: "Lining", Text: lining.Title + ": " + lining.Text})
	}
	if c.Won != "" {
		rows = append(rows, Row{Label: "Best", Text: c.Won, Tone: narrate.Good})
	}
	return rows
}

// missedRows list the handicaps that are chosen, the latest first, and say how to open another.
func missedRows(rules *campaign.Campaign, chosen, open int) (rows []Row) {
	for _, missed := range slices.Backward(rules.Missed[:chosen]) {
		rows = append(rows, Row{Label: missed.Name, Text: missed.About})
	}
	if chosen == 0 {
		rows = append(rows, Row{Label: "None", Text: "Each missed collection is a handicap, added to those before it."})
	}
	switch {
	case open == 0:
		rows = append(rows, Row{Label: "To open", Text: "Win a run, with any bin.", Tone: narrate.Warning})
	case open < len(rules.Missed):
		text := fmt.Sprintf("Win with %d, as any bin, to open another.", open)
		rows = append(rows, Row{Label: "Next", Text: text, Tone: narrate.Warning})
	}
	return rows
}
