package bot

import (
	"flag"
	"testing"

	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/internal/gametest"
	"github.com/binday-game/binday/internal/view"
)

var runs = flag.Uint64("runs", 1, "how many seeds of Bin Day to look for idle turns in")

// A turn is idle if an enemy is within three steps, and the best five turns that start
// with a wait deal and take as much as the best that start otherwise.
func TestWaitingIsSeldomAsGoodAsMoving(t *testing.T) {
	outcome := func(s game.Guess) int { hero, enemies := material(s); return hero + enemies }
	waiting := beam{depth: 5, width: 30, allows: func(a view.Action, first bool) bool { return !first || a.Verb == view.Wait }}
	moving := beam{depth: 5, width: 30, allows: func(a view.Action, first bool) bool { return !first || a.Verb != view.Wait }}
	near, idle, needless := 0, 0, 0
	for seed := range *runs {
		setup := gametest.BinDay(t, seed)
		g, rules := gametest.Start(t, setup), setup.Campaign
		player, _ := New(Expert, rules, seed)
		for v := g.View(); v.Outcome == view.Playing && v.Turn < 6000; v = g.View() {
			if len(v.Enemies) > 0 && view.Distance(nearestEnemy(v), v.Hero.At) <= 3 && len(v.Legal) > 1 && v.Legal[0].Verb == view.Step {
				still := outcome(waiting.best(game.Imagine(rules, v), fighting(2)).Guess)
				other := outcome(moving.best(game.Imagine(rules, v), fighting(2)).Guess)
				if near++; still >= other {
					idle++
				}
				if still >= other && v.BeatIn > 1 {
					needless++
				}
			}
			if _, err := g.Do(player.Act(rules, v)); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Logf("of %d turns near an enemy, %d%% are idle; %d%% are idle and not the Beat, when a wait aims", near, 100*idle/near, 100*needless/near)
	if 100*needless/near > 25 {
		t.Error("want under a quarter")
	}
}
