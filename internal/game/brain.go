package game

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/view"
)

// enemiesAct gives each aware enemy its go, in the order that they were placed.
func (g *Game) enemiesAct() {
	measured := false
	for index, ok := g.floor.order.Next(); ok && g.outcome == view.Playing; index, ok = g.floor.order.Next() {
		enemy := g.floor.bodies[index]
		if enemy.awareness == view.Unaware {
			continue
		}
		if !measured {
			g.scratch.finder.Fill(&g.scratch.toHero, g.hero().at)
			measured = true
		}
		g.act(index, g.pursue(enemy.at))
	}
}

// pursue is the relentless brain. It steps along a shortest path to the hero,
// the last step being a strike, and waits if enemies block every such step.
func (g *Game) pursue(from image.Point) view.Action {
	here, _ := g.scratch.toHero.At(from)
	for _, way := range grid.Directions() {
		to := way.Step(from)
		there, reachable := g.scratch.toHero.At(to)
		if other, taken := g.scratch.occupant(to); reachable && there < here && (!taken || other == heroIndex) {
			return view.StepTo(way)
		}
	}
	return view.Action{Verb: view.Wait}
}
