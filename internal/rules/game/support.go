package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
)

// skipUseless turns a rotation past the spells of support that would do no good, so that they
// do not hold up the rest. If all are such, it comes back to where it was, and reports false.
func (m *minds) skipUseless(b *body) bool {
	for range b.kind.Spells {
		next := b.nextSpell()
		if !next.Supports {
			return true
		}
		if _, helps := m.aimToHelp(next, b.At, b.Facing); helps {
			return true
		}
		b.Next = (b.Next + 1) % len(b.kind.Spells)
	}
	return len(b.kind.Spells) == 0
}

// aimToHelp finds a way in which a spell would do some good to its caster or an ally.
func (m *minds) aimToHelp(s *content.Spell, from image.Point, first grid.Direction) (grid.Direction, bool) {
	for _, way := range [...]grid.Direction{first, grid.North, grid.East, grid.South, grid.West} {
		m.tiles = m.w.floor.appendAim(m.tiles[:0], m.index, s, from, way)
		if len(m.tiles) > 0 && slices.ContainsFunc(s.Effects, m.doesGood) {
			return way, true
		}
	}
	return first, false
}

func (m *minds) doesGood(effect content.Effect) bool {
	f := &m.w.floor
	needs := func(index int) bool {
		return effect.Kind.Useful == nil || effect.Kind.Useful(patient{f, &f.bodies[index]}, effect.Values)
	}
	if effect.Target != spell.Allies {
		return needs(m.index)
	}
	return slices.ContainsFunc(m.tiles, func(p image.Point) bool {
		ally := f.occupant(p)
		return ally >= firstEnemy && ally != m.index && f.bodies[ally].isFoe() && needs(ally)
	})
}

// patient is a body as a [spell.Patient].
type patient struct {
	floor *floor
	body  *body
}

func (p patient) HP() (now, most int) { return p.body.HP, p.body.mostHP() }

func (p patient) Shield() int { return p.body.Shield }

func (p patient) Lacks(status, turns int) bool {
	immune := slices.Contains(p.body.kind.Immune, p.floor.rules.Statuses[status])
	return !immune && int(p.body.StatusTurns[status]) < turns
}

func (p patient) HasRoomFor(what spell.Values) bool {
	f := p.floor
	return f.summoned < campaign.MaxSummoned &&
		(what.Limit == 0 || f.summonedAlive(f.rules.Enemies[what.Enemy]) < what.Limit)
}
