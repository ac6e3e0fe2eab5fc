package bot_test

import (
	"flag"
	"testing"

	"github.com/binday-game/binday/internal/bot"
	"github.com/binday-game/binday/internal/gametest"
	"github.com/binday-game/binday/internal/view"
)

var runs = flag.Uint64("runs", 6, "how many seeds of Bin Day the search bot plays")

func TestTheSearchBotWinsBinDay(t *testing.T) {
	const turnLimit = 6000
	player := bot.Search{Depth: 5, Width: 20}
	wins, turns := 0, 0
	for seed := range *runs {
		setup := gametest.BinDay(t, seed)
		g := gametest.Start(t, setup)
		v := g.View()
		for ; v.Outcome == view.Playing && v.Turn < turnLimit; v = g.View() {
			if _, err := g.Do(player.Act(setup.Campaign, v)); err != nil {
				t.Fatalf("seed %d, turn %d: %v", seed, v.Turn, err)
			}
		}
		if turns += v.Turn; v.Outcome == view.Won {
			wins++
		} else {
			t.Logf("seed %d ended on floor %d at turn %d with %d HP: %+v", seed, v.Floor, v.Turn, v.Hero.HP, v.Cause)
		}
	}
	if t.Logf("%d of %d won, %d turns a run", wins, *runs, turns/int(*runs)); wins == 0 {
		t.Error("want a win")
	}
}
