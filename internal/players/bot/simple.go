package bot

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/view"
)

// Simple strikes whatever is adjacent, lets
// a near enemy come, collects what is sure to help, and otherwise makes for the
// ladder, exploring until it shows.
type Simple struct{}

// Act implements [Player].
func (Simple) Act(v *view.View) view.Action {
	if way, found := weakestNeighbour(v); found {
		return view.StepTo(way)
	}
	planner := route.New(v)
	for _, goals := range []func() []image.Point{planner.Prizes, planner.Ladders, planner.Frontier} {
		steps := planner.To(goals()...)
		if len(steps) == 0 {
			continue
		}
		// Whoever steps up to an enemy is struck first.
		if next := steps[0].Step(v.Hero.At); v.Terrain.Walkable(next) && planner.HazardAt(next) == route.Enemy {
			break
		}
		return view.StepTo(steps[0])
	}
	return view.Action{Verb: view.Wait}
}

func weakestNeighbour(v *view.View) (best grid.Direction, found bool) {
	least := 0
	for _, way := range grid.Directions() {
		if enemy, there := v.BodyAt(way.Step(v.Hero.At)); there && !enemy.Creature.IsProp() && (!found || enemy.HP < least) {
			best, least, found = way, enemy.HP, true
		}
	}
	return best, found
}
