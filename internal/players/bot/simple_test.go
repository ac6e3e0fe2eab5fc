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
	if testing.Short() {
		t.Skip("its checksum is of all the runs")
	}
	const runs, turnLimit = 200, 5000
	outcomes, turns := map[view.Outcome]int{}, 0
	var endings []byte
	for seed := range uint64(runs) {
		setup := gametest.Classic(t, seed)
		g := gametest.Start(t, setup)
		v := g.View()
		for ; v.Outcome == view.Playing; v = g.View() {
			if _, err := g.Do(bot.Simple{}.Act(v)); err != nil || v.Turn > turnLimit {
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

// Bots have no table of names, so they must cope with whatever a campaign invents.
func TestBotsFinishTheExampleCampaign(t *testing.T) {
	wins := 0
	for seed := range uint64(6) {
		setup := gametest.Menagerie(t, "")
		setup.Seed = seed
		g := gametest.Start(t, setup)
		player, err := bot.New(bot.Casual, setup.Campaign, seed)
		v := g.View()
		for ; err == nil && v.Outcome == view.Playing && v.Turn < 2000; v = g.View() {
			_, err = g.Do(player.Act(v))
		}
		if err != nil || v.Outcome == view.Playing {
			t.Fatalf("seed %d is stuck on floor %d at turn %d: %v", seed, v.Floor, v.Turn, err)
		}
		if v.Outcome == view.Won {
			wins++
		}
	}
	if wins == 0 {
		t.Error("no run was won")
	}
}
