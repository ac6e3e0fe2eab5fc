package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
)

// missile is a spell in flight. It is over the first of its tiles, and the rest
// stay marked.
type missile struct {
	spell  *content.Spell
	caster int
	way    grid.Direction
	turns  int           // until it moves on
	tiles  []image.Point // shared
}

func (w *world) launch(caster int, s *content.Spell, tiles []image.Point) {
	m := missile{s, caster, w.floor.bodies[caster].Facing, s.FlightTurns, tiles}
	w.tryHit(&m)
	if len(m.tiles) > 0 {
		w.floor.missiles = append(w.floor.missiles, m)
	}
}

// flyMissiles tries for a hit before a move as well as after, so that nobody can
// run through one.
func (w *world) flyMissiles() {
	if len(w.floor.missiles) == 0 {
		return
	}
	for i := range w.floor.missiles {
		m := &w.floor.missiles[i]
		w.tryHit(m)
		m.turns--
		if m.turns == 0 && len(m.tiles) > 0 {
			m.turns = m.spell.FlightTurns
			m.tiles = m.tiles[1:]
			w.tryHit(m)
		}
		w.react()
	}
	w.floor.missiles = slices.DeleteFunc(w.floor.missiles, func(m missile) bool { return len(m.tiles) == 0 })
}

// tryHit spends a missile on whoever is under it, unless that is its shooter.
func (w *world) tryHit(m *missile) {
	if len(m.tiles) == 0 {
		return
	}
	if target := w.floor.occupant(m.tiles[0]); target != nobody && target != m.caster {
		w.beginCasting(m.caster, m.spell, m.tiles[:1]).land(flown)
		m.tiles = nil
	}
}
