package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// PrizeSort is what a [Prize] is the card of.
type PrizeSort uint8

// The sorts. Only a can or a tab needs a place in the bin.
const (
	CanPrize PrizeSort = iota
	TabPrize
	LiningPrize
	// HealPrize is a yard's HP, and RecyclePrize the HP for giving up what has been won.
	HealPrize
	RecyclePrize
	// ChutePrize is the ride for a can, and WinPrize the last yard's.
	ChutePrize
	WinPrize
)

// Prize is the card of anything that can be won, or of a can or a lining in the bin.
type Prize struct {
	Card
	Sort PrizeSort
	// Brief stands in for its text where there is little room.
	// A can's Detail is the rest of its text.
	Brief, Detail string
	// Terser has other wordings of a can's Brief, for [Fitting].
	Terser []string
	// Note is a line on what it is good for, or on what it would do to this bin.
	Note string
	// Shaped says that it has a Footprint, and Stolen that a counter won it.
	Shaped, Stolen bool
	Footprint      Footprint
	// Large says that it is a large can. Enlarges says that taking it would make one.
	Large, Enlarges bool
	// Tab is the one on a can's place, or nil. TabIsIdle says that it leaves this can as it is.
	Tab       *narrate.Entry
	TabIsIdle bool
	// Changes has what a can or a tab would do in each place of the bin.
	Changes []Change
	// Options are the linings of a yard's prize, if there is a choice of them.
	Options []Prize
}

// NeedsPlace reports whether taking it means choosing a place in the bin.
func (p Prize) NeedsPlace() bool { return p.Sort == CanPrize || p.Sort == TabPrize }

// Name is its title and any tab's, as in "Fizz with Straw".
func (p Prize) Name() string {
	if p.Tab == nil {
		return p.Title
	}
	return p.Title + " with " + p.Tab.Title
}

// prizeOf makes the card of what a yard wins, for the bin of a view.
func prizeOf(v *view.View, prize view.Prize) Prize {
	const caption = "Prize"
	entry := narrate.Prize(v.Rules.Campaign, prize)
	entry.Sprite = cmp.Or(entry.Sprite, "route.flag")
	card := Prize{Card: Card{Entry: entry, Caption: caption}, Brief: entry.Text, Sort: WinPrize}
	switch {
	case prize.Can != nil:
		return offeredCan(v, prize.Can, caption)
	case prize.Tab != nil:
		card.Sort, card.Changes, card.Note = TabPrize, tabChanges(v, prize.Tab), narrate.TabRule
	case len(prize.Linings) == 1:
		card.Sort = LiningPrize
	case len(prize.Linings) > 0:
		card.Sort, card.Options = LiningPrize, liningCards(prize.Linings)
		card.Brief = narrate.LiningNames(prize.Linings, "or")
	case prize.Heal > 0:
		card.Sort = HealPrize
	}
	return card
}

func offeredCan(v *view.View, can *content.Spell, caption string) Prize {
	card := canCard(v.Rules.Campaign, view.KnownCan(can), caption)
	card.Changes = canChanges(v, can)
	if v.Enlarges(can) > 0 {
		card.Enlarges, card.Note = true, fmt.Sprintf("A second %s makes yours large.", card.Title)
	} else if slices.ContainsFunc(card.Changes, func(c Change) bool { return c.After.Large }) {
		card.Note += " In place of a large can, it is large."
	}
	return card
}

func canCard(rules *campaign.Campaign, can view.Can, caption string) Prize {
	entry, brief := narrate.HeldCan(rules, can, 0)
	card := Prize{Card: Card{Entry: entry, Caption: caption, Shape: can.Shape}, Brief: brief, Shaped: true}
	if can.Spell == nil {
		return card
	}
	card.Note, card.Large, card.Footprint = can.Spell.About, can.Spell.IsLarge(), FootprintOf(can.Spell)
	card.Detail = narrate.CanDetail(rules, can)
	card.Terser = terseEffects(can.Spell, 0)
	if can.Tab != nil {
		tab := narrate.Tab(can.Tab)
		card.Tab, card.TabIsIdle = &tab, narrate.TabIsIdle(can)
	}
	return card
}

func liningCards(linings []*content.Lining) (cards []Prize) {
	for _, lining := range linings {
		card := Card{Entry: narrate.Lining(lining), Caption: "Lining"}
		cards = append(cards, Prize{Card: card, Sort: LiningPrize, Brief: card.Text})
	}
	return cards
}

func recycleCard(hp int) Prize {
	entry := narrate.Entry{Title: fmt.Sprintf("%d HP", hp), Text: "Give up the prize, and heal.", Symbol: symbol.Heart}
	entry.Sprite = "icon-recycle"
	return Prize{Card: Card{Entry: entry, Caption: "Recycle"}, Sort: RecyclePrize, Brief: "In place of the prize"}
}

func chuteCard(v *view.View, mouth *view.Chute) Prize {
	can := offeredCan(v, mouth.Prize, "")
	entry := narrate.Entry{Title: "The Chute", Symbol: symbol.Chute}
	entry.Text = fmt.Sprintf("Reach the end with no fall to win %s. A fall costs nothing else.", can.Title)
	return Prize{
		Card: Card{Entry: entry, Caption: "Ride"}, Sort: ChutePrize,
		Brief: "Ride for " + can.Title, Note: can.Note, Enlarges: can.Enlarges, Changes: can.Changes,
	}
}

var ordinals = [campaign.MaxCans]string{"first", "second", "third", "fourth", "fifth"}

func placeName(place int) string { return narrate.Capital(ordinals[place]) }

// binCards has the hero's cans, front first.
func binCards(v *view.View) (cards []Prize) {
	for place, can := range v.Bin {
		cards = append(cards, canCard(v.Rules.Campaign, can, placeName(place)))
	}
	return cards
}

// Titles lists some cards by name, with their tabs.
func Titles(cards []Prize) string {
	var titles []string
	for _, card := range cards {
		titles = append(titles, card.Name())
	}
	return strings.Join(titles, ", ")
}
