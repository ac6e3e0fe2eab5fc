package pipe

import (
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// newOffers has one for each legal action between yards.
func newOffers(v *view.View) []offer {
	forecaster := game.NewForecaster(v)
	return each(v.Legal, func(action view.Action) offer {
		after, _ := forecaster.Preview(action) // it is legal
		return newOffer(v, action, after)
	})
}

func newOffer(v *view.View, action view.Action, after game.Preview) offer {
	o, choice := offer{Action: action.String()}, v.Yard.Choice
	o.Type, _, _ = strings.Cut(o.Action, " ")
	switch action.Verb {
	case view.Enter:
		o.yardOffer = newYardOffer(choice.Next[action.Pick-1])
	case view.Claim:
		o.slotOffer = newSlotOffer(v, choice.Prize, action.Slot, after)
	case view.Keep:
		o.slotOffer = newSlotOffer(v, choice.Stolen[action.Pick-1], action.Slot, after)
	case view.Line:
		o.Lining = new(newLining(choice.Linings[action.Pick-1]))
	case view.Recycle:
		o.Heal = after.HP - v.Hero.HP
	case view.Arrange:
		o.Cans = cansOf(v, after.Bin)
	default:
	}
	return o
}

// newSlotOffer is for putting a can in a slot, or with nil, a tab.
func newSlotOffer(v *view.View, taken *content.Spell, slot int, after game.Preview) *slotOffer {
	was, now := v.Bin[slot-1], after.Bin[slot-1]
	o := &slotOffer{Slot: slot, Replaces: newCan(v, was), Becomes: newCan(v, now), Changes: []string{}}
	if taken == nil {
		o.Tab = newTab(now.Tab)
	} else {
		o.Can = new(canOf(v, taken))
		o.Enlarges = v.Enlarges(taken) == slot
	}
	if taken == nil || o.Enlarges {
		o.Changes = append(o.Changes, narrate.Differences(v.Rules.Campaign, was, now)...)
	}
	return o
}

func newYardOffer(next *view.View) *yardOffer {
	y := next.Yard
	first := newWave(y, 0)
	first.Enemies = each(next.Enemies, func(e view.Body) arrival { return arrival{Kind: e.Kind, position: at(e.At)} })
	terrain, _ := rows(next)
	return &yardOffer{
		Name: y.Title, District: district(next), Map: terrain, scenery: newScenery(next),
		Traps:   each(next.Traps, newTrap),
		Hatches: each(y.Hatches, at),
		Hero:    newHero(next.Hero),
		Enemies: newEnemies(next, next.Enemies),
		Waves:   slices.Insert(dueWaves(y), 0, first),
		Prize:   newPrize(next, y.Prize),
	}
}
