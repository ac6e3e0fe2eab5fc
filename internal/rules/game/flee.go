package game

import (
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
)

// chooseHatch sends one that flees to the farthest, so that there is a chase.
func (w *world) chooseHatch(b *body) {
	hatches := w.floor.yard.hatches
	if b.kind.Flees && len(hatches) > 0 {
		b.Hatch = int8(1 + slices.Index(hatches, slices.MaxFunc(hatches, view.NearerTo(b.At))))
	}
}

// flee takes one step towards a body's hatch. One that begins its go
// there is gone, with its loot and its clouds.
func (m *minds) flee(index int) {
	w := m.w
	b := &w.floor.bodies[index]
	hatch := w.floor.yard.hatches[b.Hatch-1]
	if b.At == hatch {
		w.witness.report(view.Event{Type: view.Fled, Tab: b.StolenTab}, index)
		w.restoreCan(b)
		w.takeOff(index)
		b.form = fled
		w.floor.clouds = slices.DeleteFunc(w.floor.clouds, func(c cloud) bool { return c.caster == index })
		return
	}
	m.situation.At = b.At
	m.ownCosts = m.costsTo(hatch)
	here, _ := m.steps(b.At)
	for _, way := range grid.Directions() {
		if there, reachable := m.steps(way.Step(b.At)); reachable && there < here && m.free(way.Step(b.At)) {
			b.Facing = way
			w.step(index, way)
			return
		}
	}
}
