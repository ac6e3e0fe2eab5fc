package bot

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/pathfind"
)

// reactionTurns is a quarter of a second, which is about what a person takes to
// answer something seen.
const reactionTurns = 5

// Raider plays in real time: it explores until it has any relic and knows a ladder, and
// then makes for that. It knows its own place and the clock as they are, and
// everything else as it was a reaction time ago. The zero Raider aims its spells
// and dodges.
type Raider struct {
	// OnlyRuns makes it neither aim nor dodge. It still goes round bodies.
	OnlyRuns bool
	slowness int // more turns of reaction time

	views []*view.View     // the latest few, oldest first
	steps []grid.Direction // towards the relic, or the unknown
	home  *pathfind.Field  // steps to the ladder, once it knows the way
	floor int
}

// Act must be called once on every turn.
func (r *Raider) Act(v *view.View) view.Action {
	r.views = append(r.views[max(0, len(r.views)-reactionTurns-r.slowness):], v)
	if v.Dormant || v.Floor != r.floor {
		r.home, r.floor = nil, v.Floor
	}
	if r.home == nil && !v.Dormant {
		if planner := route.New(v); len(planner.To(planner.Ladders()...)) > 0 || v.Rules.Relic != nil {
			r.home = stepsTo(v, planner.Ladders())
		}
	}
	if r.home == nil {
		return r.explore(v)
	}
	e := escape{now: v, seen: r.views[0], home: r.home}
	if r.OnlyRuns {
		return e.run()
	}
	return e.fight()
}

func (r *Raider) explore(v *view.View) view.Action {
	if v.Hero.Rest > 0 {
		return view.Action{Verb: view.Wait}
	}
	// It looks about again every few steps, and when one would be a waste.
	const stride = 6
	hindered := func(p image.Point) bool {
		hasItem := slices.ContainsFunc(v.Items, func(it view.Item) bool { return it.At == p })
		return !v.Terrain.Walkable(p) || v.HasBody(p) || hasItem
	}
	if len(r.steps) == 0 || hindered(r.steps[0].Step(v.Hero.At)) {
		planner := route.New(v)
		r.steps = planner.To(planner.Relics()...)
		if len(r.steps) == 0 {
			r.steps = planner.To(planner.Frontier()...)
		}
		r.steps = r.steps[:min(stride, len(r.steps))]
	}
	if len(r.steps) == 0 {
		return view.Action{Verb: view.Wait}
	}
	way := r.steps[0]
	r.steps = r.steps[1:]
	return view.StepTo(way)
}
