package game

import (
	"errors"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/view"
)

var (
	errChoosing  = errors.New("the yard is clear: choose the next")
	errNoChoice  = errors.New("that can be done only between yards")
	errNoYard    = errors.New("there is no such yard on offer")
	errNoPrize   = errors.New("there is no can to take as a prize")
	errNotStolen = errors.New("there is no such stolen can on offer")
	errOrdered   = errors.New("the cans can be put in order only once between yards")
	errNoOrder   = errors.New("give each slot of the bin once, in an order that is new")
)

// choice is how things stand between yards. Each part of it can be done only once, so any
// player comes to the next yard.
type choice struct {
	// prize is nil once it is taken, and stolen once one is kept.
	prize   *content.Spell
	stolen  []*content.Spell // shared
	ordered bool
	// prizes has that of each yard on offer.
	prizes []view.Prize // shared
}

func (s *state) choosing() bool { return s.floor.yard.cleared && s.outcome == view.Playing }

// beginChoice settles the next prizes now, so that they stay as they are shown. None is a can
// that the hero has or could take first.
func (w *world) beginChoice() {
	y := &w.floor.yard
	w.choice = choice{prize: y.prize.Can, stolen: y.stolen}
	spoken := slices.Concat(w.bin.cans(), y.stolen, []*content.Spell{y.prize.Can})
	for i := range w.deal.Offers[w.depth] {
		prize := w.prizeOf(&w.deal.Offers[w.depth][i], spoken)
		w.choice.prizes = append(w.choice.prizes, prize)
		spoken = append(spoken, prize.Can)
	}
}

// prizeOf returns the prize of a yard that comes next, given some cans that it may not be.
func (s *state) prizeOf(next *levelgen.Level, not []*content.Spell) view.Prize {
	if s.depth+1 == len(s.deal.Levels) {
		return view.Prize{}
	}
	for _, can := range next.Yard.Prizes {
		if !slices.Contains(not, can) {
			return view.Prize{Can: can}
		}
	}
	return view.Prize{Heal: s.rules.Yards.PrizeHeal}
}

// prizeOnOffer returns the can that has been won, if taking it would change anything.
func (s *state) prizeOnOffer() *content.Spell {
	if s.bin.holds(s.choice.prize) {
		return nil
	}
	return s.choice.prize
}

func (s *state) stolenOnOffer() []*content.Spell {
	return slices.DeleteFunc(slices.Clone(s.choice.stolen), s.bin.holds)
}

// choiceRefusal is refusal for an action between yards.
func (s *state) choiceRefusal(action view.Action) error {
	noSlot := action.Slot < 1 || action.Slot > s.bin.size
	switch action.Verb {
	case view.Enter:
		return unless(action.Pick >= 1 && action.Pick <= len(s.choice.prizes), errNoYard)
	case view.Claim:
		if s.prizeOnOffer() == nil {
			return errNoPrize
		}
		return unless(!noSlot, errNoSlot)
	case view.Keep:
		if action.Pick < 1 || action.Pick > len(s.stolenOnOffer()) {
			return errNotStolen
		}
		return unless(!noSlot, errNoSlot)
	case view.Arrange:
		if s.choice.ordered {
			return errOrdered
		}
		return unless(slices.Contains(newOrders(s.bin.size), action.Order), errNoOrder)
	default:
		return errChoosing
	}
}

func unless(allowed bool, refusal error) error {
	if allowed {
		return nil
	}
	return refusal
}

// newOrders returns every order of some cans but the one that they are in.
func newOrders(cans int) []view.Order {
	orders := []view.Order{{}}
	for place := range cans {
		var longer []view.Order
		for _, order := range orders {
			for slot := uint8(1); int(slot) <= cans; slot++ {
				if !slices.Contains(order[:place], slot) {
					order[place] = slot
					longer = append(longer, order)
				}
			}
		}
		orders = longer
	}
	return orders[1:]
}

// appendChoices appends all that can be done between yards, the yards first.
func (s *state) appendChoices(actions []view.Action) []view.Action {
	for pick := range s.choice.prizes {
		actions = append(actions, view.Action{Verb: view.Enter, Pick: pick + 1})
	}
	for slot := 0; slot < s.bin.size && s.prizeOnOffer() != nil; slot++ {
		actions = append(actions, view.Action{Verb: view.Claim, Slot: slot + 1})
	}
	for pick := range s.stolenOnOffer() {
		for slot := range s.bin.size {
			actions = append(actions, view.Action{Verb: view.Keep, Pick: pick + 1, Slot: slot + 1})
		}
	}
	if !s.choice.ordered {
		for _, order := range newOrders(s.bin.size) {
			actions = append(actions, view.Action{Verb: view.Arrange, Order: order})
		}
	}
	return actions
}

// choose plays a legal action between yards.
func (w *world) choose(action view.Action) {
	w.turn++
	switch action.Verb {
	case view.Claim:
		w.keep(w.choice.prize, action.Slot)
		w.choice.prize = nil
	case view.Keep:
		w.keep(w.stolenOnOffer()[action.Pick-1], action.Slot)
		w.choice.stolen = nil
	case view.Arrange:
		before := w.bin
		w.bin.slots = [campaign.MaxCans]*content.Spell{}
		for place, slot := range action.Order[:before.size] {
			w.bin.slots[place] = before.slots[slot-1]
		}
		w.choice.ordered = true
		w.witness.report(view.Event{Type: view.Ordered}, heroIndex)
	default:
		w.heal(heroIndex, w.healBetweenYards(), nil)
		w.enterYard(&w.deal.Offers[w.depth][action.Pick-1], w.choice.prizes[action.Pick-1], w.hero().HP)
		w.witness.report(view.Event{Type: view.Began}, heroIndex)
	}
}

func (w *world) keep(can *content.Spell, slot int) {
	w.bin.slots[slot-1] = can
	w.witness.report(view.Event{Type: view.Kept, Spell: can, Amount: slot}, heroIndex)
}

func (s *state) healBetweenYards() int { return s.rules.Yards.Heal + s.floor.yard.prize.Heal }
