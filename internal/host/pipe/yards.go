package pipe

import (
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

func newRound(v *view.View) *round {
	y := v.Yard
	r := &round{
		Phase: "fight", Floors: v.Floors, Yard: y.Title, District: district(v), Beats: y.Beats,
		Bin: v.Hero.Kind, Missed: v.Rules.Campaign.MissedCount, CountLength: v.CountLength,
		Dud: v.Dud, Primed: v.Primed, CounterReplaces: v.CounterReplaces(),
		Linings: each(v.Linings, newLining),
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
		r.Offers = newOffers(v)
	}
	return r
}

func district(v *view.View) string { return v.Rules.Campaign.Floors[v.Floor-1].Name }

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

// newEventDetail names the types that have each field, since 0,0 is a tile and 0 an id.
func newEventDetail(e view.Event) *eventDetail {
	detail := &eventDetail{Way: wayName(e.Way), Tiles: each(e.Tiles, at), Tab: e.Tab.String()}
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
	case view.Lined:
		detail.Lining = e.Lining.Name
	case view.Phased:
		detail.Phase = e.Subject.Creature.Phase + 1
	case view.Hurt, view.Deflected:
		if e.Spell != nil && e.Object.Creature != nil {
			detail.Object = new(e.Object.ID)
		}
	default:
	}
	return detail
}
