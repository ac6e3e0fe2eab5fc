package bot

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

const (
	rememberedFights = 8
	// A can must beat another by this much a fight to be worth the swap.
	swapMargin = 6
)

// shopper chooses cans on floors, and has a builder for yards. It has no table of them: it asks
// how each would have done in the fights that it remembers, so it serves for any campaign.
type shopper struct {
	fights []*fight
	search beam
	builder
}

// fight is a position, and what it has been found to be worth with each can at the front.
type fight struct {
	seen   *view.View
	guess  game.Guess // made when first needed
	worths map[*content.Spell]int
}

// remember keeps the positions from which there was time to aim.
func (s *shopper) remember(v *view.View) {
	switch {
	case len(v.Bin) == 0 || v.BeatIn != 2 || len(v.Enemies) == 0:
	case v.Yard != nil:
		s.trials.note(v)
	default:
		s.fights = append(s.fights[max(0, len(s.fights)+1-rememberedFights):], &fight{seen: v})
	}
}

// worth is hopeful of an untried can, as a curious player is.
func (s *shopper) worth(rules *content.Rules, can view.Can) (best int) {
	for _, tried := range likely(rules, can) {
		sum := 0
		for _, f := range s.fights {
			sum += s.worthIn(f, tried)
		}
		if best == 0 || sum > best {
			best = sum
		}
	}
	return best
}

func (s *shopper) worthIn(f *fight, can *content.Spell) int {
	if f.worths == nil {
		f.guess = game.Imagine(f.seen)
		f.worths = map[*content.Spell]int{}
	}
	if _, known := f.worths[can]; !known {
		s.search.depth, s.search.width = 3, 3
		f.worths[can] = s.search.best(f.guess.WithFrontCan(can), fighting(0)).worth
	}
	return f.worths[can]
}

// likely returns the spells that a can could be, as the help's list and its shape tell.
func likely(rules *content.Rules, can view.Can) (spells []*content.Spell) {
	if can.Spell != nil {
		return []*content.Spell{can.Spell}
	}
	for _, s := range rules.Spells {
		if s.Can != nil && s.Shape == can.Shape {
			spells = append(spells, s)
		}
	}
	return spells
}

// choose returns where the best can to be had is, and the slot to put it in.
func (s *shopper) choose(v *view.View, planner *route.Planner) (at image.Point, slot int, found bool) {
	if len(s.fights) == 0 {
		return at, 0, false
	}
	most := 0
	for _, item := range planner.Cans() {
		can, _ := v.CanOf(item.Item)
		if !item.Top || slices.Contains(v.Bin, can) {
			continue
		}
		for index, held := range v.Bin {
			gain := s.worth(v.Rules, can) - s.worth(v.Rules, held) - swapMargin*len(s.fights)
			if gain > most && (item.At == v.Hero.At || len(planner.To(item.At)) > 0) {
				at, slot, most = item.At, index+1, gain
			}
		}
	}
	return at, slot, most > 0
}
