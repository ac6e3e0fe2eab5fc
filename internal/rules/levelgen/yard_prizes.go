package levelgen

import (
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
)

// Sort is a sort of prize.
type Sort uint8

// The sorts. A LargePrize is a can that the hero holds, and a CanPrize is one that it does not.
const (
	CanPrize Sort = iota
	LargePrize
	TabPrize
	LiningPrize
	HealPrize
)

// Prizes is what a yard may offer. The rules take the first thing that would change the hero's
// bin, from the first sort that has any.
type Prizes struct {
	Sorts []Sort
	// Cans are those that can be won, and AllCans has the rest too.
	Cans, AllCans []*content.Spell
	Tabs          []*content.Tab
	Linings       []*content.Lining
	// Choices is how many linings are on offer.
	Choices int
}

// drawSorts draws one for each yard of a floor. They differ, as far as there are enough.
func (y yardDealer) drawSorts(count int, random *rand.Rand) (sorts []Sort) {
	keys := y.rules.Campaign.Yards.PrizeOdds
	if keys == (campaign.PrizeOdds{}) {
		keys = campaign.PrizeOdds{Can: 1, Large: 1, Tab: 1, Lining: 1, Heal: 1}
	}
	odds := [...]int32{
		CanPrize: keys.Can, LargePrize: keys.Large, TabPrize: keys.Tab, LiningPrize: keys.Lining, HealPrize: keys.Heal,
	}
	left := slices.DeleteFunc(allSorts(), func(s Sort) bool { return odds[s] == 0 })
	for range count {
		drawn := weighted(random, left, func(s Sort) int32 { return odds[s] })
		sorts = append(sorts, drawn)
		if len(left) > 1 {
			left = slices.DeleteFunc(left, func(s Sort) bool { return s == drawn })
		}
	}
	return sorts
}

func allSorts() []Sort { return []Sort{CanPrize, LargePrize, TabPrize, LiningPrize, HealPrize} }

func (y yardDealer) dealPrizes(plan campaign.Floor, first Sort, random *rand.Rand) Prizes {
	p := Prizes{
		Sorts:   append([]Sort{first}, allSorts()...),
		Cans:    shuffled(random, y.rules.Yards.PrizeCans),
		AllCans: slices.DeleteFunc(shuffled(random, y.rules.Spells), func(s *content.Spell) bool { return s.Can == nil }),
		Tabs:    shuffled(random, y.rules.Tabs),
		Linings: slices.DeleteFunc(shuffled(random, y.rules.Linings), func(l *content.Lining) bool { return l.NoPrize }),
		Choices: max(1, int(plan.Linings)),
	}
	if plan.Linings > 0 {
		p.Sorts = []Sort{LiningPrize, HealPrize} // a chute may follow, with a can
	}
	return p
}
