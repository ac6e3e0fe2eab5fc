package screen

import (
	"slices"

	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/view"
)

const (
	liveLostTurns = 30 // in real time, a sighting is soon out of date
	trailLength   = 12
)

// lostEnemy is an enemy as it was last seen, and on which turn.
type lostEnemy struct {
	view.Body
	turn int
}

// lostFromSight keeps where enemies were last seen, until they show again, their
// tile does, or the clock rests.
func (r *runScreen) lostFromSight(now *view.View) []lostEnemy {
	lost := r.lost
	for _, enemy := range r.seen.Enemies {
		lost = append(lost, lostEnemy{enemy, r.seen.Turn})
	}
	return slices.DeleteFunc(lost, func(old lostEnemy) bool {
		same := func(b view.Body) bool { return b.ID == old.ID }
		shows := slices.ContainsFunc(now.Enemies, same) || slices.ContainsFunc(now.Corpses, same)
		outOfDate := now.Floor != r.seen.Floor || r.realTime() && now.Turn > old.turn+liveLostTurns
		return !now.Ticking || outOfDate || now.Visible.At(old.At) || shows
	})
}

// keepTrail follows the way back to the ladder, once a relic is taken.
func (r *runScreen) keepTrail(now *view.View) {
	rules := r.rules()
	if rules.Relic() < 0 || now.LadderShut || now.Outcome != view.Playing {
		r.trail = nil
		return
	}
	if r.trail != nil && now.Hero.At == r.seen.Hero.At {
		return
	}
	planner, at := route.New(now), now.Hero.At
	steps := planner.To(planner.Ladders()...)
	r.trail = nil
	for _, way := range steps[:min(len(steps), trailLength)] {
		at = way.Step(at)
		r.trail = append(r.trail, at)
	}
}
