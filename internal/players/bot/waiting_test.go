package bot

import (
	"flag"
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

var runs = flag.Uint64("runs", 2, "how many seeds of Bin Day to look for idle turns in")

// idleness counts the turns, other than the Beat, with an enemy within three steps.
type idleness struct {
	// On idle turns, the best five turns that start with a wait deal and take as much as
	// the best that start otherwise. Won are the idle ones on which both kill all in sight.
	near, idle, won int
}

// contested is the share of idle turns, in percent, where the fight is not won either way.
func (i idleness) contested() int { return 100 * (i.idle - i.won) / (i.near - i.won) }

func measureIdleness(t *testing.T, shake int32) (count idleness) {
	t.Helper()
	outcome := func(s game.Guess) int { hero, enemies := material(s); return hero + enemies }
	waiting := beam{depth: 5, width: 30, allows: func(_ game.Guess, a view.Action, first bool) bool { return !first || a.Verb == view.Wait }}
	moving := beam{depth: 5, width: 30, allows: func(_ game.Guess, a view.Action, first bool) bool { return !first || a.Verb != view.Wait }}
	for seed := range *runs {
		setup := gametest.BinDay(t, seed)
		rules := setup.Campaign
		rules.Rules.Shake = shake
		g := gametest.Start(t, setup)
		player, _ := New(Expert, rules, seed)
		for v := g.View(); v.Outcome == view.Playing && v.Turn < 6000; v = g.View() {
			if len(v.Enemies) > 0 && view.Distance(nearestEnemy(v), v.Hero.At) <= 3 && v.BeatIn > 1 && v.Legal[0].Verb == view.Step {
				still := waiting.best(game.Imagine(v), fighting(2)).Guess
				lead := outcome(still) - outcome(moving.best(game.Imagine(v), fighting(2)).Guess)
				count.near++
				if lead >= 0 {
					count.idle++
				}
				if _, enemies := material(still); lead == 0 && enemies == 0 {
					count.won++
				}
			}
			if _, err := g.Do(player.Act(v)); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Logf("shake %d: of %d turns, %d%% are idle, and %d%% of those that are contested", shake, count.near, 100*count.idle/count.near, count.contested())
	return count
}

func TestShakingGivesAReasonToMove(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs whole runs")
	}
	with, without := measureIdleness(t, 1), measureIdleness(t, 0)
	if with.contested() >= without.contested() {
		t.Errorf("%+v with it, and %+v without", with, without)
	}
}
