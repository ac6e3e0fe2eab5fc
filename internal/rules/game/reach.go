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
	seen := slices.IndexFunc(f.v.Enemies, func(enemy view.Body) bool { return enemy.ID == id })
	if seen >= 0 && b.kind.Damage > 0 && b.Hatch == 0 {
		struck = strikable(f.v, &f.v.Enemies[seen])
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

// strikable returns the tiles that an enemy could strike in its next go. One that is quick may
// step first, unless it is resting or held.
func strikable(v *view.View, enemy *view.Body) (tiles []image.Point) {
	addRound := func(box image.Rectangle) {
		for _, way := range grid.Directions() {
			for p := range grid.Points(spell.Front(box, way)) {
				if v.Terrain.At(p).Passable() && p != enemy.At && !slices.Contains(tiles, p) {
					tiles = append(tiles, p)
				}
			}
		}
	}
	addRound(enemy.Box())
	b := body{State: enemy.State}
	if !enemy.Creature.Quick || enemy.Rest > 0 || b.condition(v.Rules).noSteps {
		return tiles
	}
	for _, way := range grid.Directions() {
		if next := way.Step(enemy.At); enemy.Creature.CanBeOn(v.Terrain.At(next)) && !v.HasBody(next) {
			addRound(spell.Box(next, 1))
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
