package game

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Entrance is how the hero came to a floor, so that it can be begun again under rules that
// have been edited. The zero value is the start of a run.
type Entrance struct {
	// Floor counts from 1, as does Pick among the yards that were on offer.
	Floor, Pick int

	// rules are those that the bin points into, or nil if the hero brings nothing.
	rules *content.Rules
	bin   bin
	hp    int
}

// EntranceBy must come straight after the action that led to a new floor.
func (g *Game) EntranceBy(action view.Action) Entrance {
	return Entrance{Floor: g.w.depth, Pick: action.Pick, rules: g.w.rules, bin: g.w.bin, hp: g.w.hero().HP}
}

// kitUnder returns what the hero brought, found again by name. It is the rules' own start
// instead on the first floor, if that start has been edited, or if they lack any of the kit.
func (e Entrance) kitUnder(rules *content.Rules) (bin, int) {
	if e.rules != nil && e.Floor > 1 && startAlike(e.rules.Campaign.Hero, rules.Campaign.Hero) {
		if carried, whole := e.bin.under(rules); whole {
			return carried, e.hp
		}
	}
	return newBin(rules), rules.StartingHP
}

func startAlike(a, b campaign.Hero) bool {
	return a.HP == b.HP && a.MaxHP == b.MaxHP &&
		slices.Equal(a.Cans, b.Cans) && slices.Equal(a.Tabs, b.Tabs) && slices.Equal(a.Linings, b.Linings)
}

// under returns the same bin in other rules, if they have all that is in it.
func (b *bin) under(rules *content.Rules) (same bin, whole bool) {
	same.size = b.size
	for place, old := range b.cans() {
		index := slices.IndexFunc(rules.Spells, func(s *content.Spell) bool { return s.Name == old.Name && s.Can != nil })
		if index < 0 {
			return bin{}, false
		}
		same.slots[place] = rules.Spells[index]
		if large := rules.Spells[index].Large; old.IsLarge() && large != nil {
			same.slots[place] = large
		}
		if b.tabs[place] == nil {
			continue
		}
		index = slices.IndexFunc(rules.Tabs, func(t *content.Tab) bool { return t.Name == b.tabs[place].Name })
		if index < 0 {
			return bin{}, false
		}
		same.tabs[place] = rules.Tabs[index]
	}
	for _, old := range b.linings {
		index := slices.IndexFunc(rules.Linings, func(l *content.Lining) bool { return l.Name == old.Name })
		if index < 0 {
			return bin{}, false
		}
		same.linings = append(same.linings, rules.Linings[index])
	}
	return same, true
}
