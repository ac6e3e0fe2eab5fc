package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// attackerOf returns the nearest of those whose marks on a tile could be countered now, or nobody.
// Those whose spells yield come last.
func (f *floor) attackerOf(p image.Point) int {
	nearest, best := nobody, [4]int{}
	for index := range f.bodies {
		b := &f.bodies[index]
		if !slices.Contains(b.marks.tiles, p) || b.marks.turns > 1 || b.marks.spell.Unstoppable {
			continue
		}
		rank := [4]int{0, view.Distance(spell.Nearest(b.box(), p), p), b.At.Y, b.At.X}
		if b.marks.spell.Yields {
			rank[0] = 1
		}
		if nearest == nobody || slices.Compare(rank[:], best[:]) < 0 {
			nearest, best = index, rank
		}
	}
	return nearest
}

// whyNoCounter is for a tile with no attacker.
func (f *floor) whyNoCounter(p image.Point) error {
	why := errNoMark
	for index := range f.bodies {
		switch m := &f.bodies[index].marks; {
		case !slices.Contains(m.tiles, p):
		case m.spell.Unstoppable:
			why = errUnstoppable
		default:
			return errNotYet
		}
	}
	return why
}

func (s *state) counterReplaces() bool { return s.bin.linings.CounterReplaces(s.rules) }

// counterExtra returns the damage that a stolen spell gains. It takes the shake of a can that it replaces.
func (s *state) counterExtra() int {
	if s.counterReplaces() {
		return s.rules.CounterBonus + s.clock.shake(s.rules)
	}
	return s.rules.CounterBonus
}

// firedAs returns what a counter would fire, with the front place's tab.
func (s *state) firedAs(attacker int) *content.Spell {
	return s.floor.bodies[attacker].stolenAs().With(s.bin.frontTab())
}

// counter swallows a spell, or with some linings every one, and returns what the first will be fired as.
func (w *world) counter() *content.Spell {
	at := w.hero().At
	first := w.floor.attackerOf(at)
	fired := w.firedAs(first)
	w.swallow(first)
	for w.bin.linings.CounterTakesAll() && w.floor.attackerOf(at) != nobody {
		w.swallow(w.floor.attackerOf(at))
	}
	return fired
}

func (w *world) swallow(index int) {
	attacker := &w.floor.bodies[index]
	stolen := attacker.stolenAs()
	w.witness.reportDeed(view.Event{Type: view.Countered, Spell: stolen}, heroIndex, index)
	switch {
	case attacker.spits():
		w.restoreCan(attacker)
	case attacker.kind.Can == nil:
	case w.rules.Yards != nil:
		w.floor.yard.steal(stolen)
	default:
		attacker.Countered = true
	}
	w.raise(index, happening{moment: spell.Countered, other: heroIndex})
	w.spend(index)
}
