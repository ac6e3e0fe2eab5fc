package e2e

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestARoundThatIsKilledAfterARewindOrBetweenYardsResumesThere(t *testing.T) {
	binday, path := install(t), filepath.Join(t.TempDir(), "short.toml")
	rules := gametest.RoundOfYards(t, 1, gametest.Lookout).Campaign
	rules.Hero.Cans, rules.Yards.PrizeCans = []string{"fizz", "spray", "burst"}, []string{"lob"}
	rules.Yards.PrizeOdds = campaign.PrizeOdds{Can: 1}
	if err := os.WriteFile(path, []byte(rules.Freeze()), 0o644); err != nil {
		t.Fatal(err)
	}
	// launch types some commands, and kills the game once it has said some phrases in order.
	launch := func(args []string, commands string, phrases ...string) {
		t.Helper()
		process := binday("", append([]string{"play", "--describe"}, args...)...)
		in, inErr := process.StdinPipe()
		out, outErr := process.StdoutPipe()
		if err := errors.Join(inErr, outErr, process.Start()); err != nil {
			t.Fatal(err)
		}
		defer time.AfterFunc(patience, func() { _ = process.Process.Kill() }).Stop()
		if _, err := io.WriteString(in, strings.ReplaceAll(commands, ";", "\n")+"\n"); err != nil {
			t.Fatal(err)
		}
		var said strings.Builder
		for lines := bufio.NewScanner(out); len(phrases) > 0 && lines.Scan(); {
			said.WriteString(lines.Text() + "\n")
			if strings.Contains(lines.Text(), phrases[0]) {
				phrases = phrases[1:]
			}
		}
		_ = process.Process.Kill() // it may have ended by itself, which the state shows
		_ = process.Wait()
		if len(phrases) > 0 || process.ProcessState.Exited() {
			t.Fatalf("it ended with %v, and had yet to say %q:\n%s", process.ProcessState, phrases, &said)
		}
	}
	launch([]string{"--campaign", path}, "1;z;z;rewind;status", "Turn 3")
	launch(nil, "1;status;z;z;z;counter e;2;4", "Turn 3", "2: Stolen: Arrow", "3: Second: Arrow")
	launch(nil, "1;5;1;1;status", "Yard 1 of 2 cleared", "1: Prize: Lob", "3: Second: Arrow", "Choose the next yard",
		"leave Lob behind?", "Turn 9")
}
