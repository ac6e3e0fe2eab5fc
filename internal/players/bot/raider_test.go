package bot_test

import (
	"cmp"
	"flag"
	"runtime/debug"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

var raids = flag.Int("raids", 60, "how many seeds of Crypt to play")

func TestAimingAndDodgingEscapeTheCryptAndRunningDoesNot(t *testing.T) {
	const mostTurns = 20_000
	seeds := *raids
	if testing.Short() {
		t.Skip("a win rate needs many raids")
	}
	// A million views pass through a small heap, which would be collected constantly.
	usual := debug.SetGCPercent(1000)
	t.Cleanup(func() { debug.SetGCPercent(usual) })
	for name, test := range map[string]struct {
		player      bot.Raider
		least, most int // percent
	}{
		"aims and dodges": {bot.Raider{}, 40, 80},
		"only runs":       {bot.Raider{OnlyRuns: true}, 0, 14},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			setup, wins, searching, escaping, causes := gametest.Crypt(t, 0), 0, 0, 0, map[string]int{}
			for setup.Seed = range uint64(seeds) {
				g, player, taken := gametest.Start(t, setup), test.player, 0
				v := g.View()
				for ; v.Outcome == view.Playing; v = g.View() {
					if _, err := g.Do(player.Act(v)); err != nil || v.Turn > mostTurns {
						t.Fatalf("seed %d, turn %d, at %v: error %v, or it is stuck", setup.Seed, v.Turn, v.Hero.At, err)
					}
					if v.Dormant {
						taken = v.Turn
					}
				}
				searching += taken
				if v.Outcome == view.Won {
					wins, escaping = wins+1, escaping+v.Turn-taken
				} else {
					causes[cmp.Or(v.Cause.Enemy, "itself")]++
				}
			}
			t.Logf("%d of %d escape; on average the search takes %v and an escape %v; deaths: %v",
				wins, seeds, campaign.Duration(searching/seeds), campaign.Duration(escaping/max(1, wins)), causes)
			if percent := 100 * wins / seeds; percent < test.least || percent > test.most {
				t.Errorf("%d%% escape, not %d%% to %d%%", percent, test.least, test.most)
			}
		})
	}
}
