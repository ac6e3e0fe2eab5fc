package pipe

import (
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

func newRound(v *view.View) *round {
	y := v.Yard
	r := &round{
		Phase: "fight", Floors: v.Floors, Yard: y.Title, District: district(v), Beats: y.Beats,
		Hatches: each(y.Hatches, at),
		Waves:   dueWaves(y),
		Prize:   newPrize(v, y.Prize),
		Stolen:  each(y.Stolen, func(s *content.Spell) can { return canOf(v, s) }),
		Rewinds: y.Rewinds,
		Offers:  []offer{},
	}
	if v.Score > 0 {
		r.Rank = rank(view.RankOf(v.Score))
	}
	if v.Choosing() {
		r.Phase = "choice"
		r.Offers = each(v.Legal, func(action view.Action) offer { return newOffer(v, action) })
	}
	return r
}

func district(v *view.View) string { return v.Rules.Campaign.Floors[v.Floor-1].Name }

func canOf(v *view.View, s *content.Spell) can {
	return newCan(v, view.KnownCan(s))
}

func newPrize(v *view.View, won view.Prize) prize {
	p := prize{Heal: won.Heal}
	if won.Can != nil {
		p.Can = new(canOf(v, won.Can))
	}
	return p
}

// newWave returns one of a yard's, as yet with no enemies.
func newWave(y *view.Yard, index int) wave {
	plan := y.Waves[index]
	return wave{Number: index + 1, After: plan.After, Packs: append([]string{}, plan.Packs...), Enemies: []arrival{}}
}

// dueWaves has only the enemies that are still to come.
func dueWaves(y *view.Yard) []wave {
	waves := []wave{}
	for index := range y.Waves {
		w := newWave(y, index)
		for _, due := range y.Due {
			if due.Wave == index {
				w.Enemies = append(w.Enemies, arrival{due.Kind.Name, at(due.At), due.In, due.Delayed, due.NoRoom})
			}
		}
		if len(w.Enemies) > 0 {
			waves = append(waves, w)
		}
	}
	return waves
}

func newOffer(v *view.View, action view.Action) offer {
	o, choice := offer{Action: action.String()}, v.Yard.Choice
	o.Type, _, _ = strings.Cut(o.Action, " ")
	switch action.Verb {
	case view.Enter:
		o.yardOffer = newYardOffer(choice.Next[action.Pick-1])
	case view.Claim:
		o.canOffer = newCanOffer(v, choice.Prize, action.Slot)
	case view.Keep:
		o.canOffer = newCanOffer(v, choice.Stolen[action.Pick-1], action.Slot)
	case view.Arrange:
		o.Cans = each(action.Order[:len(v.Bin)], func(slot uint8) can { return newCan(v, v.Bin[slot-1]) })
	default:
	}
	return o
}

func newCanOffer(v *view.View, s *content.Spell, slot int) *canOffer {
	return &canOffer{Can: canOf(v, s), Slot: slot, Replaces: newCan(v, v.Bin[slot-1])}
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
		Enemies: each(next.Enemies, newEnemy),
		Waves:   slices.Insert(dueWaves(y), 0, first),
		Prize:   newPrize(next, y.Prize),
	}
}

// newEventDetail names the types that have each field, since 0,0 is a tile and 0 an id.
func newEventDetail(e view.Event) *eventDetail {
	detail := &eventDetail{Way: wayName(e.Way), Tiles: each(e.Tiles, at)}
	switch e.Type {
	case view.Arrived, view.Summoned, view.Split:
		detail.Kind = e.Subject.Kind
		detail.From = new(at(e.From))
	case view.HeldBack:
		detail.Kind = e.Object.Kind
	case view.Moved, view.Thrown, view.Rewound:
		detail.From = new(at(e.From))
	case view.Struck, view.Shoved, view.Countered:
		detail.Object = new(e.Object.ID)
		detail.From = new(at(e.From))
	case view.Hurt:
		if e.Spell != nil && e.Object.Creature != nil {
			detail.Object = new(e.Object.ID)
		}
	default:
	}
	return detail
}
