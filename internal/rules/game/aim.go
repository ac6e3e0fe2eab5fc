package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// appendAim appends the tiles that a body's spell would cover from a tile. A large body casts
// only from where it is.
func (f *floor) appendAim(
	dst []image.Point, caster int, s *content.Spell, from image.Point, way grid.Direction,
) []image.Point {
	b := &f.bodies[caster]
	switch {
	case s.Shape.Footprint == spell.Between:
		if mate := f.mateOf(caster); mate != nobody && view.Distance(from, f.bodies[mate].At) <= s.Shape.Range {
			return spell.AppendBetween(dst, f, from, f.bodies[mate].At)
		}
	case s.OnHero && caster != heroIndex && b.form == alive:
		if view.Within(from, b.LastKnown, s.Shape.Range) {
			return s.Shape.AppendAround(dst, f, b.LastKnown, way)
		}
	case b.kind.Size > 1:
		return s.Shape.AppendFrom(dst, f, b.box(), way)
	default:
		return s.Shape.AppendTiles(dst, f, from, way)
	}
	return dst
}

// mateOf returns the last living body of the same kind that acts before one, or nobody.
func (f *floor) mateOf(index int) int {
	for mate := index - 1; mate >= firstEnemy; mate-- {
		if b := &f.bodies[mate]; b.form == alive && b.kind.Is(f.bodies[index].kind) {
			return mate
		}
	}
	return nobody
}

// snapTether cancels the marks that have a body for their far end. It must come before that dies.
func (w *world) snapTether(end int) {
	f := &w.floor
	for index := end + 1; index < len(f.bodies) && f.bodies[end].kind.Tethers; index++ {
		b := &f.bodies[index]
		if b.hasMarks() && b.marks.spell.Shape.Footprint == spell.Between && f.mateOf(index) == end {
			w.cancelMarks(index)
		}
	}
}

// sweptTiles returns the tile ahead of a body, and the two beside that.
func (f *floor) sweptTiles(b *body) []image.Point {
	ahead := b.Facing.Step(b.At)
	forward := ahead.Sub(b.At)
	side := image.Pt(-forward.Y, forward.X)
	arc := []image.Point{ahead.Sub(side), ahead, ahead.Add(side)}
	return slices.DeleteFunc(arc, func(p image.Point) bool { return !f.Clear(p) })
}
