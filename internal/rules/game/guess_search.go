package game

import (
	"image"
	"iter"
	"math"

	"github.com/binday-game/binday/internal/rules/view"
)

// What a search needs of a [Guess].

// Pool makes guesses in the memory of those that are done with. The zero Pool is ready.
type Pool struct{ spare []*Game }

// After returns a guess one legal action on.
func (p *Pool) After(s Guess, action view.Action) Guess {
	from, last := s.g, len(p.spare)-1
	if last < 0 || p.spare[last].occupants.Bounds() != from.occupants.Bounds() {
		p.spare = p.spare[:0]
		return s.after(action)
	}
	g := p.spare[last]
	p.spare = p.spare[:last]
	for i := range g.floor.bodies {
		g.vacate(g.floor.bodies[i].at)
	}
	bodies, items, clouds, missiles := g.floor.bodies[:0], g.floor.items[:0], g.floor.clouds[:0], g.floor.missiles[:0]
	g.plan, g.state, g.layout, g.sight = from.plan, from.state, from.layout, from.sight
	f := &g.floor
	f.bodies, f.items, f.clouds, f.missiles = append(bodies, f.bodies...), append(items, f.items...), append(clouds, f.clouds...), append(missiles, f.missiles...)
	g.occupyAll()
	_, _ = g.Do(action) // it is legal
	return Guess{g}
}

// Put gives back a guess, which must not be used again.
func (p *Pool) Put(s Guess) { p.spare = append(p.spare, s.g) }

// Outcome says whether the run would be over, or the floor left.
func (s Guess) Outcome() view.Outcome { return s.g.outcome }

// BeatIsNext reports whether the next action would be the Beat.
func (s Guess) BeatIsNext() bool { return s.g.beatIsNext() }

// Shaken is as in a view.
func (s Guess) Shaken() bool { return s.g.shaken() }

// Figure is where a body would be, and how it would be doing.
type Figure struct {
	At image.Point
	HP int
	// Bleeding is the HP that its statuses will yet take, and Stunned the turns that
	// they will cost it.
	Bleeding, Stunned int
	Countered         bool
}

func (g *Game) figure(b *body) Figure {
	f := Figure{At: b.at, HP: b.hp, Countered: b.countered}
	for index := range g.rules.Statuses {
		turns, status := int(b.statuses[index]), &g.rules.Statuses[index]
		if f.Bleeding += turns * int(status.Damage); status.NoActions {
			f.Stunned = max(f.Stunned, turns)
		}
	}
	f.Bleeding = min(f.Bleeding, f.HP)
	return f
}

// Hero returns the hero.
func (s Guess) Hero() Figure { return s.g.figure(s.g.hero()) }

// Enemies yields the living enemies.
func (s Guess) Enemies() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		for index := firstEnemy; index < len(s.g.floor.bodies); index++ {
			if b := &s.g.floor.bodies[index]; b.form == alive && !yield(s.g.figure(b)) {
				return
			}
		}
	}
}

// Steps returns how far it is to walk from a tile to the hero, or a great many.
func (s Guess) Steps(from image.Point) int {
	if steps, reachable := s.g.layout.stepsTo(s.g.hero().at).At(from); reachable {
		return steps
	}
	return math.MaxInt16
}
