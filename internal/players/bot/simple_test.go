package bot_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestTwoHundredRunsAllEndSomeWonAndSomeLost(t *testing.T) {
	const runs, turnLimit = 200, 5000
	outcomes, turns := map[view.Outcome]int{}, 0
	var endings []byte
	for seed := range uint64(runs) {
		setup := gametest.Classic(t, seed)
		g := gametest.Start(t, setup)
		v := g.View()
		for ; v.Outcome == view.Playing; v = g.View() {
			if _, err := g.Do(bot.Simple{}.Act(setup.Campaign, v)); err != nil || v.Turn > turnLimit {
				t.Fatalf("seed %d is stuck on floor %d at turn %d: %v", seed, v.Floor, v.Turn, err)
			}
		}
		outcomes[v.Outcome]++
		endings = fmt.Appendln(endings, v.Turn, v.Floor, v.Score, v.Hero.HP, v.Hero.At)
		turns += v.Turn
	}
	t.Logf("%d won, %d lost, %d turns a run", outcomes[view.Won], outcomes[view.Lost], turns/runs)
	if outcomes[view.Won] == 0 || outcomes[view.Lost] == 0 {
		t.Error("want some of each")
	}
	// Classic's rules are fixed, so this changes only if the bot does.
	if got := crc32.ChecksumIEEE(endings); got != 0x7937cc0f {
		t.Errorf("the runs ended differently: checksum %#x", got)
	}
}
