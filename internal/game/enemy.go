package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/spell"
	"github.com/binday-game/binday/internal/view"
	"github.com/binday-game/binday/pathfind"
)

// enemiesAct gives each enemy and trap its go, in the order that they were placed.
func (g *Game) enemiesAct() {
	asker := &asker{Game: g}
	situation := brain.Situation{Steps: asker.steps, Free: asker.free, Aim: asker.aim}
	for index, ok := g.floor.order.Next(); ok; index, ok = g.floor.order.Next() {
		b := &g.floor.bodies[index]
		fired, rested := b.fired, b.rest == 0
		b.fired, b.rest = false, max(0, b.rest-1)
		switch condition := g.condition(b); {
		case g.outcome != view.Playing || fired || condition.noActions:
		case b.form == fixture:
			if g.beatIsNext() {
				g.mark(index)
			}
		case b.pause > 0:
			b.pause--
		case b.memory.Awareness != brain.Unaware:
			asker.index, asker.mayStep, asker.field = index, rested && !condition.noSteps, nil
			situation.At, situation.Facing, situation.Memory = b.at, b.facing, b.memory
			situation.Melee, situation.Loaded, situation.Range = g.rules.Enemies[b.kind].Damage > 0, false, 0
			if len(b.spells) > 0 {
				situation.Loaded, situation.Range = g.beatIsNext(), g.spells[b.slot(0)].Shape().Reach()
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
		b.rest = max(0, int(g.rules.Enemies[b.kind].StepTurns)-1)
		g.step(index, decision.Way)
	case brain.Strike:
		if decision.Way.Step(b.at) == g.hero().at {
			g.strike(index, heroIndex)
		}
	case brain.Fire:
		g.mark(index)
	case brain.Wait:
	}
}

// mark shows where a body's next spell will land.
func (g *Game) mark(index int) {
	b := &g.floor.bodies[index]
	next := b.advance()
	if b.marks = (marks{next, g.appendAim(nil, index, next, b.at, b.facing)}); len(b.marks.tiles) > 0 {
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
