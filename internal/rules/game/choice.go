package game

import (
	"errors"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

var (
	errChoosing    = errors.New("the yard is clear: choose the next")
	errNoChoice    = errors.New("that can be done only between yards")
	errNoYard      = errors.New("there is no such yard on offer")
	errNoPrize     = errors.New("there is no can or tab to take as a prize")
	errNoLining    = errors.New("there is no such lining on offer")
	errNoRecycling = errors.New("there is no prize to recycle, or no HP to gain by it")
	errHeld        = errors.New("the bin holds that can in another slot, where it would become large")
	errNotStolen   = errors.New("there is no such stolen can on offer")
	errOrdered     = errors.New("the cans can be put in order only once between yards")
	errNoOrder     = errors.New("give each slot of the bin once, in an order that is new")
)

// choice is how things stand between yards. Each part of it can be done only once, so any
// player comes to the next yard.
type choice struct {
	// prize is empty once it is taken or recycled, and stolen once one is kept.
	prize   view.Prize
	stolen  []*content.Spell // shared
	ordered bool
	// chute is nil once it is ridden.
	chute *view.Chute // shared
	// heal is the HP that comes with the next yard.
	heal int
	// prizes has that of each yard on offer.
	prizes []view.Prize // shared
}

func (s *state) choosing() bool { return s.floor.yard.cleared && s.outcome == view.Playing }

// beginChoice settles the next prizes now, so that they stay as they are shown.
func (w *world) beginChoice() {
	y := &w.floor.yard
	w.choice = choice{prize: y.prize, stolen: y.stolen, heal: w.rules.Yards.Heal + y.prize.Heal}
	spoken := spokenFor{cans: slices.Clone(y.stolen)}
	spoken.add(y.prize)
	if plan := w.floor.chute; plan.Grade > 0 {
		if can := w.chutePrize(spoken); can != nil {
			w.choice.chute = &view.Chute{Seed: plan.Seed, Grade: plan.Grade, Prize: can}
			spoken.add(view.Prize{Can: can})
		}
	}
	for i := range w.deal.Offers[w.depth] {
		prize := w.prizeOf(&w.deal.Offers[w.depth][i], spoken, w.hero().HP+w.choice.heal)
		w.choice.prizes = append(w.choice.prizes, prize)
		spoken.add(prize)
	}
}

// prizeOnOffer returns the can that has been won, if taking it would change anything.
func (s *state) prizeOnOffer() *content.Spell {
	if can := s.choice.prize.Can; can != nil && s.bin.wouldTake(can) {
		return can
	}
	return nil
}

func (s *state) stolenOnOffer() []*content.Spell {
	return slices.DeleteFunc(slices.Clone(s.choice.stolen), func(can *content.Spell) bool { return !s.bin.wouldTake(can) })
}

// recycling returns the HP that giving up the prize would add to what is coming anyway.
func (s *state) recycling() int {
	if !s.choice.prize.IsThing() {
		return 0
	}
	return max(0, min(s.rules.Yards.Recycle, s.rules.Hero.MaxHP-s.hero().HP-s.choice.heal))
}

// choiceRefusal is refusal for an action between yards.
func (s *state) choiceRefusal(action view.Action) error {
	c := &s.choice
	among := func(count int) bool { return action.Pick >= 1 && action.Pick <= count }
	switch action.Verb {
	case view.Enter:
		return unless(among(len(c.prizes)), errNoYard)
	case view.Claim:
		if s.prizeOnOffer() == nil && c.prize.Tab == nil {
			return errNoPrize
		}
		return s.slotRefusal(c.prize.Can, action.Slot)
	case view.Keep:
		if !among(len(s.stolenOnOffer())) {
			return errNotStolen
		}
		return s.slotRefusal(s.stolenOnOffer()[action.Pick-1], action.Slot)
	case view.Line:
		return unless(among(len(c.prize.Linings)), errNoLining)
	case view.Recycle:
		return unless(s.recycling() > 0, errNoRecycling)
	case view.Ride:
		return unless(c.chute != nil && !c.prize.IsThing() && action.Outcome <= view.WithCan, errNoChute)
	case view.Arrange:
		if c.ordered {
			return errOrdered
		}
		return unless(slices.Contains(newOrders(s.bin.size), action.Order), errNoOrder)
	default:
		return errChoosing
	}
}

// slotRefusal is for putting a can in a slot, or with nil, a tab.
func (s *state) slotRefusal(can *content.Spell, slot int) error {
	if slot < 1 || slot > s.bin.size {
		return errNoSlot
	}
	return unless(can == nil || !s.bin.holds(can) || s.bin.placeOf(can) == slot-1, errHeld)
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
	try := func(action view.Action) {
		if s.choiceRefusal(action) == nil {
			actions = append(actions, action)
		}
	}
	for pick := range s.choice.prizes {
		try(view.Action{Verb: view.Enter, Pick: pick + 1})
	}
	for slot := range s.bin.size {
		try(view.Action{Verb: view.Claim, Slot: slot + 1})
	}
	for pick := range s.choice.prize.Linings {
		try(view.Action{Verb: view.Line, Pick: pick + 1})
	}
	try(view.Action{Verb: view.Recycle})
	for pick := range s.stolenOnOffer() {
		for slot := range s.bin.size {
			try(view.Action{Verb: view.Keep, Pick: pick + 1, Slot: slot + 1})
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
		w.claim(action.Slot)
	case view.Line:
		lining := w.choice.prize.Linings[action.Pick-1]
		w.bin.linings = append(slices.Clip(w.bin.linings), lining)
		w.choice.prize = view.Prize{}
		w.witness.report(view.Event{Type: view.Lined, Lining: lining}, heroIndex)
	case view.Recycle:
		w.witness.report(view.Event{Type: view.Recycled}, heroIndex)
		w.heal(heroIndex, w.recycling(), nil)
		w.choice.prize = view.Prize{}
	case view.Ride:
		if action.Outcome == view.WithCan {
			w.choice.prize = view.Prize{Can: w.choice.chute.Prize}
		}
		w.choice.chute = nil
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
		w.heal(heroIndex, w.choice.heal, nil)
		w.enterYard(&w.deal.Offers[w.depth][action.Pick-1], w.choice.prizes[action.Pick-1], w.hero().HP)
		w.witness.report(view.Event{Type: view.Began}, heroIndex)
	}
}

// claim puts the prize in a slot, in place of the can or the tab that is there.
func (w *world) claim(slot int) {
	if tab := w.choice.prize.Tab; tab != nil {
		w.bin.tabs[slot-1] = tab
		w.witness.report(view.Event{Type: view.Fitted, Tab: tab, Amount: slot}, heroIndex)
	} else {
		w.keep(w.choice.prize.Can, slot)
	}
	w.choice.prize = view.Prize{}
}

func (w *world) keep(can *content.Spell, slot int) {
	can = can.InPlaceOf(w.bin.slots[slot-1])
	w.bin.slots[slot-1] = can
	w.witness.report(view.Event{Type: view.Kept, Spell: can, Amount: slot}, heroIndex)
}
