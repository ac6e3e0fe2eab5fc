package game

import (
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Pool makes guesses in the memory of those that are done with. The zero Pool is ready.
type Pool struct{ spare []*world }

func (p *Pool) copyOf(from Guess) *world {
	var w *world
	if last := len(p.spare) - 1; last >= 0 {
		w, p.spare = p.spare[last], p.spare[:last]
	} else {
		w = &world{}
	}
	w.copyFrom(&from.w.state)
	w.floor.ready()
	return w
}

// After returns a guess one legal action on.
func (p *Pool) After(from Guess, action view.Action) Guess {
	w := p.copyOf(from)
	w.playTurn(action)
	return Guess{w}
}

// WithBin returns a copy of a guess at a yard in which the hero has other cans, tabs and linings,
// and has had nothing stolen. The count is longer if the front tab would have made it so.
func (p *Pool) WithBin(from Guess, cans []view.Can, linings content.Linings) Guess {
	w := p.copyOf(from)
	w.bin = bin{size: len(cans), linings: linings}
	for place, can := range cans {
		w.bin.slots[place], w.bin.tabs[place] = can.Spell.With(nil), can.Tab
	}
	longer := max(0, w.countLength(w.bin.frontTab())-w.countLength(nil))
	w.clock.count += longer
	for index := range w.floor.bodies {
		b := &w.floor.bodies[index]
		b.StolenTab, b.Swallowed = nil, nil
		if b.hasMarks() {
			b.marks.turns += longer
		}
	}
	return Guess{w}
}

// Put gives back a guess, which must not be used again.
func (p *Pool) Put(g Guess) { p.spare = append(p.spare, g.w) }
