package bot

import (
	"flag"
	"testing"

	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/internal/gametest"
	"github.com/binday-game/binday/internal/view"
)

var runs = flag.Uint64("runs", 2, "how many seeds of Bin Day to look for idle turns in")

// idleness counts the turns, other than the Beat, with an enemy within three steps.
type idleness struct {
	near int
	// On idle turns, the best five turns that start with a wait deal and take as much as
	// the best that start otherwise. Waited are those on which the expert did wait.
	idle, waited int
}

func measureIdleness(t *testing.T, shake int32) (count idleness) {
	t.Helper()
	outcome := func(s game.Guess) int { hero, enemies := material(s); return hero + enemies }
	waiting := beam{depth: 5, width: 30, allows: func(a view.Action, first bool) bool { return !first || a.Verb == view.Wait }}
	moving := beam{depth: 5, width: 30, allows: func(a view.Action, first bool) bool { return !first || a.Verb != view.Wait }}
	for seed := range *runs {
		setup := gametest.BinDay(t, seed)
		rules := setup.Campaign
		rules.Rules.Shake = shake
		g := gametest.Start(t, setup)
		player, _ := New(Expert, rules, seed)
		for v := g.View(); v.Outcome == view.Playing && v.Turn < 6000; v = g.View() {
			action := player.Act(rules, v)
			if len(v.Enemies) > 0 && view.Distance(nearestEnemy(v), v.Hero.At) <= 3 && v.BeatIn > 1 && v.Legal[0].Verb == view.Step {
				still := outcome(waiting.best(game.Imagine(rules, v), fighting(2)).Guess)
				if count.near++; still >= outcome(moving.best(game.Imagine(rules, v), fighting(2)).Guess) {
					count.idle++
				}
				if action.Verb == view.Wait {
					count.waited++
				}
			}
			if _, err := g.Do(action); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Logf("shake %d: of %d turns, %d%% are idle, and the expert waits on %d%%", shake, count.near, 100*count.idle/count.near, 100*count.waited/count.near)
	return count
}

func TestShakingGivesAReasonToMove(t *testing.T) {
	with, without := measureIdleness(t, 1), measureIdleness(t, 0)
	if with.idle*without.near >= without.idle*with.near {
		t.Errorf("%+v with it, and %+v without", with, without)
	}
}
