package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// Reach is where an enemy could get at a hero, from where it stands. It is no forecast.
type Reach struct {
	// Spell has the tiles on which its next spell could mark one, unless it has marked already.
	// Blow has those on which it could strike one in a single turn.
	Spell, Blow []image.Point
}

// Reach returns that of an enemy in the view.
func (f *Forecaster) Reach(id view.ID) (reach Reach) {
	ground := &f.now.floor
	index := slices.IndexFunc(ground.bodies, func(b body) bool { return b.id == id && b.form == alive })
	if index < firstEnemy {
		return reach
	}
	b := &ground.bodies[index]
	var marked, struck []image.Point
	if next := b.nextSpell(); next != nil && !next.Supports && !b.hasMarks() {
		marked = ground.markable(index, next)
	}
	if b.kind.Damage > 0 && b.Hatch == 0 {
		struck = ground.strikable(b)
	}
	for p := range grid.Points(f.v.Terrain.Bounds()) {
		if p.In(b.box()) || !ground.layout.At(p).Walk {
			continue
		}
		if slices.Contains(marked, p) {
			reach.Spell = append(reach.Spell, p)
		}
		if slices.Contains(struck, p) {
			reach.Blow = append(reach.Blow, p)
		}
	}
	return reach
}

// markable may have a tile more than once.
func (f *floor) markable(index int, s *content.Spell) (tiles []image.Point) {
	b := &f.bodies[index]
	if s.OnHero {
		for p := range grid.Points(b.box().Inset(-s.Shape.Range)) {
			if view.Within(b.At, p, s.Shape.Range) {
				tiles = append(tiles, p)
			}
		}
		return tiles
	}
	for _, way := range grid.Directions() {
		if s.Early {
			way = s.WayFrom(way, b.Facing)
		}
		tiles = f.appendAim(tiles, index, s, b.At, way)
	}
	return tiles
}

// strikable may have a tile more than once.
func (f *floor) strikable(b *body) (tiles []image.Point) {
	stands := []image.Rectangle{b.box()}
	for _, way := range grid.Directions() {
		if next := way.Step(b.At); b.kind.Quick && b.kind.Size <= 1 && f.vacantFor(b.kind, next) {
			stands = append(stands, spell.Box(next, 1))
		}
	}
	for _, box := range stands {
		for _, way := range grid.Directions() {
			tiles = slices.AppendSeq(tiles, grid.Points(spell.Front(box, way)))
		}
	}
	return tiles
}

// Tether joins an enemy to the one that is at the far corner of what it marks.
type Tether struct {
	Caster, Mate view.ID
	// Taut says that they are near enough for it to mark.
	Taut bool
}

// Tethers returns those of the enemies in the view.
func (f *Forecaster) Tethers() (tethers []Tether) {
	ground := &f.now.floor
	for index := firstEnemy; index < len(ground.bodies); index++ {
		b := &ground.bodies[index]
		if mate := ground.mateOf(index); b.form == alive && b.kind.Tethers && mate != nobody {
			marks := func(s *content.Spell) bool {
				return s.Shape.Footprint == spell.Between && len(ground.appendAim(nil, index, s, b.At, b.Facing)) > 0
			}
			tethers = append(tethers, Tether{b.id, ground.bodies[mate].id, slices.ContainsFunc(b.kind.Spells, marks)})
		}
	}
	return tethers
}
