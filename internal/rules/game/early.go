package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// countLength returns that of a count before a place with some tab fires. Of the enemies, only
// the one that shortens it most and the one that lengthens it most have a say.
func (s *state) countLength(tab *content.Tab) int {
	shorter, longer := 0, 0
	for index := firstEnemy; index < len(s.floor.bodies); index++ {
		if b := &s.floor.bodies[index]; b.form == alive {
			shorter, longer = min(shorter, b.kind.Count), max(longer, b.kind.Count)
		}
	}
	return content.CountBefore(tab, s.rules.Beat+shorter+longer)
}

// startCount fixes the length of a yard's next count, and has the early spells marked for its Beat.
// What lining up sets off is left in the queue.
func (w *world) startCount() {
	w.clock.length = w.countLength(w.bin.frontTab())
	w.clock.count = w.clock.length
	for index := firstEnemy; index < len(w.floor.bodies); index++ {
		b := &w.floor.bodies[index]
		if next := b.nextSpell(); next != nil && next.Early && !b.condition(w.rules).noActions {
			w.aimEarly(index, next)
			w.mark(index, w.clock.count)
		}
	}
}

func (w *world) aimEarly(index int, s *content.Spell) {
	b, hero := &w.floor.bodies[index], w.hero().At
	b.Facing = s.WayFrom(spell.Towards(spell.Nearest(b.box(), hero), hero, b.Facing), b.Facing)
	if s.LinesUp && b.form == alive && !b.condition(w.rules).noSteps {
		w.lineUp(index)
	}
}

// lineUp moves a body sideways, until the hero is straight ahead or something is in the way.
func (w *world) lineUp(index int) {
	b, hero := &w.floor.bodies[index], w.hero().At
	gap := hero.Sub(spell.Nearest(b.box(), hero))
	if b.Facing == grid.East || b.Facing == grid.West {
		gap.X = 0
	} else {
		gap.Y = 0
	}
	way, box := spell.Towards(image.Point{}, gap, b.Facing), b.box()
	for steps := view.Distance(gap, image.Point{}); steps > 0 && w.floor.allVacant(spell.Front(box, way)); steps-- {
		box = box.Add(way.Step(image.Point{}))
	}
	if box.Min != b.At {
		w.move(index, box.Min, view.Moved, nil)
	}
}

// redrawLines keeps the marks of lines true, as things that stop them come and go. Only an early
// one ever grows again, since the hero then has time to see that.
func (w *world) redrawLines() {
	for index := firstEnemy; index < len(w.floor.bodies); index++ {
		m := &w.floor.bodies[index].marks
		if len(m.tiles) == 0 || !m.spell.Early || m.spell.Shape.Footprint != spell.Line {
			w.cutShort(index)
			continue
		}
		if tiles := w.aim(index, m.spell); !slices.Equal(tiles, m.tiles) {
			m.tiles = slices.Clone(tiles)
		}
	}
}

// cutShort ends a small body's marked line at whatever has come to stop it.
func (w *world) cutShort(index int) {
	b := &w.floor.bodies[index]
	if !b.hasMarks() || !b.marks.spell.Shape.IsLine() || b.marks.spell.Shape.Chains || b.kind.Size > 1 {
		return
	}
	if stop := slices.IndexFunc(b.marks.tiles, w.floor.StopsLines); stop >= 0 {
		b.marks.tiles = b.marks.tiles[:stop+1]
	}
}
