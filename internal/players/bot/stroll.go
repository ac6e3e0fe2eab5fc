package bot

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/pathfind"
)

// stroll swaps in better cans, eats paper, explores, and then goes down.
func stroll(v *view.View, s *shopper) view.Action {
	planner := route.New(v)
	if can, slot, found := s.choose(v, planner); found {
		if take := (view.Action{Verb: view.Take, Slot: slot}); can == v.Hero.At && slices.Contains(v.Legal, take) {
			return take
		}
		return towards(planner, v, []image.Point{can})
	}
	for _, goals := range [...]func() []image.Point{planner.Prizes, planner.Frontier, planner.Relics} {
		if step, found := firstStep(planner, v, goals()); found {
			return step
		}
	}
	if v.LadderShut {
		return towards(planner, v, patrol(v))
	}
	return towards(planner, v, planner.Ladders())
}

func firstStep(planner *route.Planner, v *view.View, goals []image.Point) (view.Action, bool) {
	if steps := planner.To(goals...); len(steps) > 0 && slices.Contains(v.Legal, view.StepTo(steps[0])) {
		return view.StepTo(steps[0]), true
	}
	return view.Action{Verb: view.Wait}, false
}

// towards steps to the nearest goal, or waits if it cannot.
func towards(planner *route.Planner, v *view.View, goals []image.Point) view.Action {
	step, _ := firstStep(planner, v, goals)
	return step
}

// patrol returns a known tile, and after a while another, to find a boss that
// has wandered off.
func patrol(v *view.View) []image.Point {
	const turnsEach, stride = 40, 37
	tiles := v.Terrain.Find(func(t *content.Tile) bool { return t.Walk })
	return []image.Point{tiles[v.Turn/turnsEach*stride%len(tiles)]}
}

// stepsTo maps the way to the nearest goal over known terrain, whoever is in it.
func stepsTo(v *view.View, goals []image.Point) *pathfind.Field {
	var field pathfind.Field
	pathfind.New(v.Terrain.Mask((*content.Tile).Passable), pathfind.Four).Fill(&field, goals...)
	return &field
}
