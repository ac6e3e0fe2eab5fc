package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/outside"
)

func TestKilledAtAnyMomentARunResumesWithEveryAnsweredAction(t *testing.T) {
	k := newKiller(t, install(t))
	k.play(wonRound(t), 10)
	for seed := range uint64(3) {
		for _, setup := range append(olderCampaigns(t, seed), gametest.Round(t, seed)) {
			k.play(writeScript(t, setup, "", 100), 8)
		}
	}
}

func olderCampaigns(t *testing.T, seed uint64) []game.Setup {
	return []game.Setup{gametest.BinDay(t, seed), gametest.Classic(t, seed), gametest.Crypt(t, seed)}
}

func TestAThousandKillsOfTheRoundLoseNoAnsweredAction(t *testing.T) {
	outside.Slow(t)
	newKiller(t, install(t)).playRounds(1000)
}

// playRounds goes on until there have been some kills. Runs without a bot are short, so they bring more ends.
func (k *killer) playRounds(kills int) {
	k.t.Helper()
	bots := []string{bot.Expert, "", "", bot.Casual, "", ""}
	for seed := 0; k.total < kills; seed++ {
		k.play(writeScript(k.t, gametest.Round(k.t, uint64(seed)), bots[seed%len(bots)], wholeRun), 6)
	}
}

func TestWhenTheDiskFillsPlayGoesOnAndWhatWasSavedStaysWhole(t *testing.T) {
	binday, path := install(t), filepath.Join(t.TempDir(), "full.run")
	process := binday("", "pipe", "--record", path, "--seed", "1", "--campaign", "classic")
	// The limit on a file's size is in blocks of 512 bytes.
	limited := exec.CommandContext(t.Context(), "sh", append([]string{"-c", `ulimit -f 16 && exec "$@"`, "sh"}, process.Args...)...)
	var messages strings.Builder
	limited.Stdin, limited.Stderr = strings.NewReader(strings.Repeat("wait\n", 500)), &messages
	out, err := limited.Output()
	if err == nil || !strings.Contains(string(out), `"turn":500,`) || strings.Count(messages.String(), "is not being saved") != 1 {
		t.Errorf("error %v, messages %s", err, &messages)
	}
	if out, err := binday("", "replay", "--verify", path).CombinedOutput(); err != nil || strings.Contains(string(out), ": 0 turns") {
		t.Errorf("error %v: %s", err, out)
	}
}
