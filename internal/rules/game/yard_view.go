package game

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// describeYard returns a view's yard, but for what a rewind would do.
func describeYard(w *world) *view.Yard {
	y := &w.floor.yard
	seen := &view.Yard{
		Title: y.plan.Title, Prize: y.prize, Waves: y.plan.Waves, Hatches: y.plan.Hatches,
		Beats: y.beats, Due: slices.Clone(y.due), Stolen: y.stolen, Rewinds: y.rewinds, Cleared: y.cleared,
	}
	room := w.rules.Yards.MostEnemies - w.floor.foes
	for i := range seen.Due {
		counts := max(0, seen.Due[i].After-y.beats-1)
		seen.Due[i].In = w.clock.count + w.laterTurns(counts)
		if counts == 0 {
			seen.Due[i].Next = true
			seen.Due[i].NoRoom = room <= 0
			room--
		}
	}
	if w.choosing() {
		seen.Choice = describeChoice(w)
	}
	return seen
}

// laterTurns returns the length of so many counts after this one, if nothing changes.
func (s *state) laterTurns(counts int) (turns int) {
	queue := s.bin
	for range counts {
		queue.advance()
		turns += s.countLength(queue.frontTab())
	}
	return turns
}

func describeChoice(w *world) *view.Choice {
	c := &view.Choice{
		Prize: w.prizeOnOffer(), Tab: w.choice.prize.Tab, Linings: w.choice.prize.Linings,
		Recycle: w.recycling(), Chute: w.choice.chute, Stolen: w.stolenOnOffer(),
		MayOrder: !w.choice.ordered && w.bin.size > 1, Heal: w.choice.heal,
	}
	for pick := range w.choice.prizes {
		next := w.clone()
		next.floor.ready()
		next.choose(view.Action{Verb: view.Enter, Pick: pick + 1})
		c.Next = append(c.Next, viewOf(next))
	}
	return c
}

// addYard is the inverse of describeYard.
func (m *imaginer) addYard(seen *view.Yard) {
	m.floor.yard = yard{
		prize: seen.Prize, beats: seen.Beats, hatches: seen.Hatches, due: seen.Due, stolen: seen.Stolen,
		rewinds: seen.Rewinds, acted: seen.RewindHP > 0, cleared: seen.Cleared,
	}
	if c := seen.Choice; c != nil {
		m.choice = choice{
			prize:  view.Prize{Can: c.Prize, Tab: c.Tab, Linings: c.Linings},
			stolen: c.Stolen, ordered: !c.MayOrder, chute: c.Chute, heal: c.Heal,
		}
		if c.Recycle > 0 && !m.choice.prize.IsThing() {
			// It is a can that the bin holds, and that could be no larger.
			full := slices.IndexFunc(m.bin.cans(), func(can *content.Spell) bool { return can.Large == nil })
			m.choice.prize.Can = m.bin.slots[full]
		}
		for _, next := range c.Next {
			m.choice.prizes = append(m.choice.prizes, next.Yard.Prize)
		}
	}
}
