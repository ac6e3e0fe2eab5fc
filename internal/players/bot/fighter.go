package bot

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// fighter plays a turn-based campaign by searching a game that it rebuilds from the view.
type fighter struct {
	beam
	// blunderOdds, unless it is 0, makes one move in so many a random one.
	blunderOdds int
	// runs makes for the ladder, and fights only for that.
	runs bool
	// idles waits before the Beat, unless that would hurt. keepsAway would rather be far from enemies.
	idles, keepsAway bool
	// gambles chooses at random between yards.
	gambles bool

	last     view.Action
	random   *rand.Rand
	progress progress
	shopper  shopper
}

func (f *fighter) Act(v *view.View) view.Action {
	f.last = f.choose(v)
	return f.last
}

func (f *fighter) choose(v *view.View) view.Action {
	if v.Choosing() && f.gambles {
		return chooseAtRandom(v, f.random)
	} else if v.Choosing() {
		return f.shopper.chooseBetweenYards(v)
	}
	stuck := f.progress.note(v)
	if !v.Threatened() && f.runs && !v.LadderShut {
		planner := route.New(v)
		return towards(planner, v, exits(planner))
	} else if !v.Threatened() {
		return stroll(v, &f.shopper)
	}
	f.shopper.remember(v)
	now := f.follow(v, f.last)
	// A random move is also the way out of a stand-off that repeats itself.
	if f.blunderOdds > 0 && f.random.IntN(f.blunderOdds) == 0 || stuck > longStandOff && f.random.IntN(4) == 0 {
		moves := f.allowed(now, slices.Clone(v.Legal), true)
		return moves[f.random.IntN(len(moves))]
	}
	if f.idles && v.BeatIn > 1 && stuck <= longStandOff && waitIsSafe(v) {
		return view.Action{Verb: view.Wait}
	}
	worth := fighting(2 + stuck/4)
	if f.keepsAway {
		worth = kiting
	}
	if f.runs && !v.LadderShut {
		if goals := exits(route.New(v)); len(goals) > 0 {
			worth = fleeing(v, goals, stuck)
		}
	}
	return f.best(now, worth).first
}

func waitIsSafe(v *view.View) bool {
	preview, _ := game.NewForecaster(v).Preview(view.Action{Verb: view.Wait}) // which is always legal
	return preview.Harm == 0
}

// exits are the ladders, or until one is seen, where one might be.
func exits(planner *route.Planner) []image.Point {
	if ladders := planner.Ladders(); len(planner.To(ladders...)) > 0 {
		return ladders
	}
	return planner.Frontier()
}

// fleeing is worth to one who only wants to reach some goals alive.
func fleeing(v *view.View, goals []image.Point, stuck int) func(game.Guess) int {
	const perStep, farthest = 20, 100
	field := stepsTo(v, goals)
	return func(s game.Guess) int {
		hero, enemies := material(s)
		if s.Outcome() == view.Won {
			return hero + perStep
		}
		steps, reachable := field.At(s.HeroAt())
		if !reachable {
			steps = farthest
		}
		return hero + enemies/2 - (perStep+stuck)*steps
	}
}

// longStandOff is in turns.
const longStandOff = 40
