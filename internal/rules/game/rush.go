package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// These methods of a casting move the caster through other bodies.

func (c *casting) Leap(index int, way grid.Direction, tiles []image.Point) {
	f := &c.w.floor
	b := &f.bodies[index]
	to := b.At
	for p := way.Step(b.At); f.Clear(p); p = way.Step(p) {
		if f.vacantFor(b.kind, p) && slices.Contains(tiles, p) {
			to = p
		}
	}
	if to != b.At && c.w.movable(index) {
		c.w.move(index, to, view.Thrown, nil)
	}
}

// Drive never ends on top of the hero or a boss, but stops short. Whatever stops lines stalls it.
func (c *casting) Drive(index int, way grid.Direction, tiles []image.Point, damage int) {
	w, f := c.w, &c.w.floor
	if f.bodies[index].form != alive {
		return
	}
	start := f.bodies[index].box()
	box, blocker := f.driveRun(start, way, tiles)
	for p := range grid.Points(start.Union(box)) {
		if victim := f.occupant(p); victim != nobody && victim != index && !c.Remove(victim) {
			c.Damage(victim, damage)
		}
	}
	for box != start && f.holdsOther(box, index) {
		box = box.Sub(way.Step(image.Point{}))
	}
	if box != start && f.bodies[index].form == alive {
		w.move(index, box.Min, view.Thrown, nil)
	}
	if blocker != nobody && w.playing() {
		w.witness.report(view.Event{Type: view.Stalled}, index)
		c.Remove(blocker)
		w.raise(index, happening{moment: spell.Stalled, other: nobody, way: way})
	}
}

// driveRun returns how far a box gets along some tiles, and the body that stalls it, or nobody.
func (f *floor) driveRun(box image.Rectangle, way grid.Direction, tiles []image.Point) (image.Rectangle, int) {
	for {
		for p := range grid.Points(spell.Front(box, way)) {
			if !f.layout.At(p).Walk || !slices.Contains(tiles, p) {
				return box, nobody
			}
			if f.StopsLines(p) {
				return box, f.occupant(p)
			}
		}
		box = box.Add(way.Step(image.Point{}))
	}
}

func (f *floor) holdsOther(box image.Rectangle, index int) bool {
	for p := range grid.Points(box) {
		if other := f.occupant(p); other != nobody && other != index {
			return true
		}
	}
	return false
}
