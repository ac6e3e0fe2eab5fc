package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/pathfind"
)

// enemiesAct gives each enemy and trap its go, in the order that they were placed.
func (g *Game) enemiesAct() {
	asker := &asker{Game: g}
	situation := brain.Situation{Steps: asker.steps, Free: asker.free, Aim: asker.aim}
	for index, ok := g.floor.order.Next(); ok; index, ok = g.floor.order.Next() {
		b := &g.floor.bodies[index]
		engaged, rested, loaded := b.fired || len(b.marks.tiles) > 0, b.rest == 0, g.loaded(b)
		b.fired, b.rest, b.cooldown = false, max(0, b.rest-1), max(0, b.cooldown-1)
		// In real time, only the clock's own casts do not wait for a step to end.
		busy := g.rules.Rules.RealTime && !rested
		switch condition := g.condition(b); {
		case g.outcome != view.Playing || engaged || condition.noActions:
		case b.form == fixture:
			if loaded {
				g.mark(index)
			}
		case b.pause > 0:
			b.pause--
		case b.windUp > 0:
			if b.windUp--; b.windUp == 0 {
				g.sweep(index)
			}
		case b.memory.Awareness != brain.Unaware && (!busy || loaded):
			asker.index, asker.mayStep, asker.field = index, rested && !condition.noSteps, nil
			situation.At, situation.Facing, situation.Memory = b.at, b.facing, b.memory
			situation.Melee, situation.Loaded, situation.Range = g.rules.Enemies[b.kind].Damage > 0 && b.cooldown == 0, false, 0
			if len(b.spells) > 0 {
				situation.Loaded, situation.Range = loaded, g.spells[b.slot(0)].Shape().Reach()
			}
			g.obey(index, g.kinds[b.kind].brain.Decide(situation))
		}
	}
}

func (g *Game) obey(index int, decision brain.Decision) {
	b := &g.floor.bodies[index]
	if decision.Way != 0 {
		b.facing = decision.Way
	}
	switch decision.Verb {
	case brain.Step:
		g.step(index, decision.Way)
	case brain.Strike:
		if decision.Way.Step(b.at) == g.hero().at {
			g.beginStrike(index)
		}
	case brain.Fire:
		g.mark(index)
	case brain.Wait:
		if decision.Way != 0 && g.rules.Rules.RealTime {
			b.rest = g.stepTurns(index) - 1 // or it would spin as it looks about
		}
	}
}

// mark shows where a body's next spell will land.
func (g *Game) mark(index int) {
	b := &g.floor.bodies[index]
	next := b.advance()
	b.armed = false
	if b.marks = (marks{next, g.rules.MarkTurns(), g.appendAim(nil, index, next, b.at, b.facing)}); len(b.marks.tiles) > 0 {
		g.report(view.Event{Type: view.Marked, Spell: g.spells[next].Name}, index)
	}
}

// asker answers a brain's questions about one body.
type asker struct {
	*Game
	index   int
	mayStep bool
	field   *pathfind.Field // found when first asked for
}

func (a *asker) steps(from image.Point) (int, bool) {
	if a.field == nil {
		a.field = a.layout.stepsTo(a.floor.bodies[a.index].memory.LastKnown)
	}
	return a.field.At(from)
}

func (a *asker) free(tile image.Point) bool {
	_, taken := a.occupant(tile)
	return a.mayStep && !taken && a.layout.walkable(a.floor.terrain.At(tile))
}

func (a *asker) aim(from image.Point) (grid.Direction, bool) {
	b := &a.floor.bodies[a.index]
	way := spell.Towards(from, b.memory.LastKnown, b.facing)
	if len(b.spells) == 0 {
		return way, false
	}
	a.tiles = a.appendAim(a.tiles[:0], a.index, b.slot(0), from, way)
	// A spell on oneself is worth casting wherever the hero is.
	return way, slices.Contains(a.tiles, b.memory.LastKnown) || a.spells[b.slot(0)].Footprint == spell.Self
}
