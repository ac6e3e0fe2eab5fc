package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
)

// missile is a spell in flight. It is over the first of its tiles, and the rest
// stay marked.
type missile struct {
	spell, caster int
	way           grid.Direction
	turns         int           // until it moves on
	tiles         []image.Point // shared
}

func (g *Game) launch(caster, spell int, tiles []image.Point) {
	m := missile{spell, caster, g.floor.bodies[caster].facing, int(g.spells[spell].FlightTurns), tiles}
	if g.tryHit(&m); len(m.tiles) > 0 {
		g.floor.missiles = append(g.floor.missiles, m)
	}
}

// flyMissiles tries for a hit before a move as well as after, so that nobody can
// run through one.
func (g *Game) flyMissiles() {
	for i := range g.floor.missiles {
		m := &g.floor.missiles[i]
		g.tryHit(m)
		if m.turns--; m.turns == 0 && len(m.tiles) > 0 {
			m.turns, m.tiles = int(g.spells[m.spell].FlightTurns), m.tiles[1:]
			g.tryHit(m)
		}
	}
	g.floor.missiles = slices.DeleteFunc(g.floor.missiles, func(m missile) bool { return len(m.tiles) == 0 })
}

// tryHit spends a missile on whoever is under it, unless that is its shooter.
func (g *Game) tryHit(m *missile) {
	if len(m.tiles) == 0 {
		return
	}
	if target, taken := g.occupant(m.tiles[0]); taken && target != m.caster {
		g.affect(spellWorld{g, m.caster, m.spell, 0}, m.tiles[:1], true)
		m.tiles = nil
	}
}

// viewMissiles adds those in sight, and the marks ahead of the enemies' ones.
func (g *Game) viewMissiles(v *view.View) {
	for _, m := range g.floor.missiles {
		s := &g.spells[m.spell]
		if g.glimpses(m.tiles[0]) {
			v.Missiles = append(v.Missiles, view.Missile{At: m.tiles[0], Way: m.way, Spell: s.Name, Turns: m.turns})
		}
		first := slices.IndexFunc(m.tiles, g.glimpses)
		for i, p := range m.tiles {
			if m.caster != heroIndex && g.glimpses(p) {
				in := max(1, m.turns+(i-1)*int(s.FlightTurns))
				v.Marks = append(v.Marks, view.Mark{At: p, Source: g.bodyRef(m.caster), From: m.tiles[first], Way: m.way, Spell: s.Name, In: in, Flying: true})
			}
		}
	}
}
