package game

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/view"
)

// spokenFor is what the hero could take before a prize is won, or in another yard. No prize is
// any of it.
type spokenFor struct {
	cans    []*content.Spell
	tabs    []*content.Tab
	linings []*content.Lining
}

func (s *spokenFor) add(prize view.Prize) {
	s.cans = append(s.cans, prize.Can)
	s.tabs = append(s.tabs, prize.Tab)
	s.linings = append(s.linings, prize.Linings...)
}

// prizeOf returns the prize of a yard that the hero would begin with some HP. It is always one
// that would change something, as things stand.
func (s *state) prizeOf(next *levelgen.Level, not spokenFor, hp int) view.Prize {
	if s.depth+1 == len(s.deal.Levels) {
		return view.Prize{}
	}
	for _, sort := range next.Yard.Prizes.Sorts {
		prize := s.prizeOfSort(&next.Yard.Prizes, sort, not)
		if prize.IsThing() || prize.Heal > 0 && hp < s.rules.Hero.MaxHP {
			return prize
		}
	}
	return view.Prize{Heal: s.rules.Yards.PrizeHeal} // which the fight may yet make welcome
}

func (s *state) prizeOfSort(deck *levelgen.Prizes, sort levelgen.Sort, not spokenFor) view.Prize {
	switch sort {
	case levelgen.CanPrize:
		return view.Prize{Can: first(deck.Cans, not.cans, func(can *content.Spell) bool { return !s.bin.holds(can) })}
	case levelgen.LargePrize:
		return view.Prize{Can: first(deck.AllCans, not.cans, s.bin.wouldEnlarge)}
	case levelgen.TabPrize:
		return view.Prize{Tab: first(deck.Tabs, not.tabs, s.bin.wouldUse)}
	case levelgen.LiningPrize:
		linings := slices.DeleteFunc(slices.Clone(deck.Linings), func(l *content.Lining) bool {
			return slices.Contains(not.linings, l) || slices.Contains(s.bin.linings, l)
		})
		return view.Prize{Linings: linings[:min(len(linings), deck.Choices)]}
	default:
		return view.Prize{Heal: s.rules.Yards.PrizeHeal}
	}
}

// chutePrize returns a can that would make one large, or else a new one, or nil.
func (s *state) chutePrize(not spokenFor) *content.Spell {
	deck := &s.floor.yard.plan.Prizes
	return cmp.Or(s.prizeOfSort(deck, levelgen.LargePrize, not).Can, s.prizeOfSort(deck, levelgen.CanPrize, not).Can)
}

// first returns the first of a deck that is wanted and not among some others, or nil.
func first[T any](deck, not []*T, wanted func(*T) bool) *T {
	for _, thing := range deck {
		if wanted(thing) && !slices.Contains(not, thing) {
			return thing
		}
	}
	return nil
}

// wouldEnlarge reports whether it holds a can's small form, and there is a large one.
func (b *bin) wouldEnlarge(can *content.Spell) bool {
	return can.Large != nil && slices.Contains(b.cans(), can)
}

// wouldTake reports whether a can would change it.
func (b *bin) wouldTake(can *content.Spell) bool { return !b.holds(can) || b.wouldEnlarge(can) }

// wouldUse reports whether it lacks a tab, and has a can that the tab would change.
func (b *bin) wouldUse(tab *content.Tab) bool {
	return !slices.Contains(b.tabs[:], tab) && slices.ContainsFunc(b.cans(), tab.Changes)
}
