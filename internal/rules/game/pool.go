package game

import (
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
)

// Pool makes guesses in the memory of those that are done with. The zero Pool is ready.
type Pool struct {
	spare []*world
	// layout and sight are those of the last yard that it imagined.
	layout *terrain.Layout
	sight  sight
}

func (p *Pool) take() *world {
	last := len(p.spare) - 1
	if last < 0 {
		return &world{}
	}
	w := p.spare[last]
	p.spare = p.spare[:last]
	return w
}

func (p *Pool) copyOf(from Guess) *world {
	w := p.take()
	w.copyFrom(&from.w.state)
	w.floor.ready()
	return w
}

// Imagine is [Imagine], but keeps the distances that it has found across a yard from turn to turn.
func (p *Pool) Imagine(v *view.View) Guess {
	if v.Yard == nil {
		return Imagine(v)
	}
	if p.layout == nil || !p.layout.Map().Equal(v.Terrain) {
		p.layout, p.sight = terrain.NewLayout(v.Rules, v.Terrain), sight{}
	}
	w := p.take().imagine(v, p.layout, p.sight)
	p.sight = w.floor.sight
	return Guess{w}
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
