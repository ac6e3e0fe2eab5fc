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

// shopper chooses cans. It has no table of them: it asks how each would have done in
// the fights that it remembers, so it serves for any campaign.
type shopper struct {
	fights []*fight
	search beam
}

// fight is a position, and what it has been found to be worth with each can at the front.
type fight struct {
	seen   *view.View
	guess  game.Guess // made when first needed
	worths map[*content.Spell]int
}

// remember keeps the positions from which there was time to aim.
func (s *shopper) remember(v *view.View) {
	if len(v.Bin) > 0 && v.BeatIn == 2 && len(v.Enemies) > 0 {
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

// chooseBetweenYards takes the can that would gain most, for as long as one would gain anything,
// and then the yard with the better prize.
func (s *shopper) chooseBetweenYards(v *view.View) (best view.Action) {
	choice, most := v.Yard.Choice, 0
	for _, action := range v.Legal {
		if action.Verb == view.Line || action.Verb == view.Claim && choice.Tab != nil && v.Bin[action.Slot-1].Tab == nil {
			return action
		}
	}
	consider := func(action view.Action, can *content.Spell) {
		gain, slot := s.gain(v, can)
		if gain > most {
			best, most = action, gain
			best.Slot = slot
		}
	}
	if choice.Prize != nil {
		consider(view.Action{Verb: view.Claim}, choice.Prize)
	}
	for i, can := range choice.Stolen {
		consider(view.Action{Verb: view.Keep, Pick: i + 1}, can)
	}
	if most > 0 {
		return best
	}
	most = -1
	for i, next := range choice.Next {
		if worth := s.worthOfPrize(next); worth > most {
			best, most = view.Action{Verb: view.Enter, Pick: i + 1}, worth
		}
	}
	return best
}

// gain returns how much better a can would have done, in all, than the worst in the bin, and
// the slot of that.
func (s *shopper) gain(v *view.View, can *content.Spell) (most, slot int) {
	if slot := v.Enlarges(can); slot > 0 {
		return swapMargin * rememberedFights, slot
	}
	for index, held := range v.Bin {
		gain := s.worth(v.Rules, view.Can{Spell: can}) - s.worth(v.Rules, held) - swapMargin*len(s.fights)
		if gain > most {
			most, slot = gain, index+1
		}
	}
	return most, slot
}

// worthOfPrize takes a can to fire twice in each yard that is left, and HP to be wanted only
// as far as it is missing.
func (s *shopper) worthOfPrize(v *view.View) int {
	const firings, likelyLoss = 2, 1
	if can := v.Yard.Prize.Can; can != nil {
		gain, _ := s.gain(v, can)
		return gain * firings * (v.Floors - v.Floor) / max(1, len(s.fights))
	}
	return perHeroHP * min(v.Yard.Prize.Heal, v.Hero.MaxHP-v.Hero.HP+likelyLoss)
}
