package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestARoundThatIsKilledAfterARewindOrBetweenYardsResumesThere(t *testing.T) {
	killByEar(t, install(t))
}

// killByEar goes through the menus, and so through the player's home.
func killByEar(t *testing.T, binday launcher) {
	path := filepath.Join(t.TempDir(), "short.toml")
	rules := gametest.RoundOfYards(t, 1, gametest.Lookout).Campaign
	rules.Hero.Cans, rules.Yards.PrizeCans = []string{"fizz", "spray", "burst"}, []string{"lob"}
	rules.Yards.PrizeOdds = campaign.PrizeOdds{Can: 1}
	if err := os.WriteFile(path, []byte(rules.Freeze()), 0o644); err != nil {
		t.Fatal(err)
	}
	// launch types some commands, and kills the game once it has said some phrases in order.
	launch := func(args []string, commands string, phrases ...string) {
		t.Helper()
		game := converse(t, binday("", append([]string{"play", "--describe"}, args...)...))
		game.send(commands)
		game.hear(phrases...)
		if _, killed := game.kill(); !killed {
			t.Fatal("it ended by itself, with", game.process.ProcessState)
		}
	}
	launch([]string{"--campaign", path}, "1;z;z;rewind;status", "Turn 3")
	launch(nil, "1;status;z;z;z;counter e;2;4", "Turn 3", "2: Stolen: Arrow", "3: Second: Arrow")
	launch(nil, "1;5;1;1;status", "Yard 1 of 2 cleared", "1: Prize: Lob", "3: Second: Arrow", "Choose the next yard",
		"leave Lob behind?", "Turn 9")
}
