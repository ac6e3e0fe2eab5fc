package bot

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

const (
	rememberedFights = 8
	// A can must beat another by this much a fight to be worth the swap.
	swapMargin = 6
)

// shopper chooses cans. It has no table of them: it asks how each would have done in
// the fights that it remembers, so it serves for any campaign.
type shopper struct {
	fights []*view.View
	worths map[view.Can]int // over those fights
	search beam
}

// remember keeps the positions from which there was time to aim.
func (s *shopper) remember(v *view.View) {
	if len(v.Bin) > 0 && v.BeatIn == 2 && len(v.Enemies) > 0 {
		s.fights = append(s.fights[max(0, len(s.fights)+1-rememberedFights):], v)
		clear(s.worths)
	}
}

// worth is hopeful of an untried can, as a curious player is.
func (s *shopper) worth(rules *campaign.Campaign, can view.Can) (total int) {
	if known, found := s.worths[can]; found {
		return known
	}
	if s.worths == nil {
		s.worths, s.search = map[view.Can]int{}, beam{depth: 3, width: 3}
	}
	for _, tried := range likely(rules, can) {
		sum := 0
		for _, fight := range s.fights {
			with := *fight
			with.Bin = slices.Concat([]view.Can{tried}, fight.Bin[1:])
			sum += s.search.best(game.Imagine(rules, &with), fighting(0)).worth
		}
		if total == 0 || sum > total {
			total = sum
		}
	}
	s.worths[can] = total
	return total
}

// likely returns the cans that one could be, as the help's list and its shape tell.
func likely(rules *campaign.Campaign, can view.Can) (cans []view.Can) {
	if can.Spell != "" {
		return []view.Can{can}
	}
	for _, index := range rules.Cans() {
		if spell := rules.Spells[index]; spell.Shape() == can.Shape {
			cans = append(cans, view.Can{Label: can.Label, Shape: can.Shape, Spell: spell.Name})
		}
	}
	return cans
}

// choose returns where the best can to be had is, and the slot to put it in.
func (s *shopper) choose(rules *campaign.Campaign, v *view.View, planner *route.Planner) (at image.Point, slot int, found bool) {
	if len(s.fights) == 0 {
		return at, 0, false
	}
	most := 0
	for _, item := range planner.Cans() {
		can, _ := v.CanLabelled(item.Label)
		if !item.Top || slices.Contains(v.Bin, can) {
			continue
		}
		for index, held := range v.Bin {
			gain := s.worth(rules, can) - s.worth(rules, held) - swapMargin*len(s.fights)
			if gain > most && (item.At == v.Hero.At || len(planner.To(item.At)) > 0) {
				at, slot, most = item.At, index+1, gain
			}
		}
	}
	return at, slot, most > 0
}
