package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// lastState returns the pipe's last line, less what only a first line or a turn has.
func lastState(t *testing.T, actions []string, args ...string) string {
	t.Helper()
	out, messages, status := command(strings.Join(actions, "\n"), append([]string{"pipe"}, args...)...)
	if status != 0 || strings.Contains(out, `"error"`) {
		t.Fatalf("status %d: %s%s", status, out, messages)
	}
	lines := strings.Split(strings.TrimSpace(out), "\n")
	return regexp.MustCompile(`"protocol".*?"turn"|"turn"|"events":.*?\],"order"`).ReplaceAllString(lines[len(lines)-1], "")
}

func TestTheRoundResumesAfterARewindAndBetweenYards(t *testing.T) {
	seed, fight := clearingActions(t)
	actions := slices.Concat([]string{"wait", "rewind"}, fight, []string{"order 2 1 3", "yard 2", "wait", "rewind"})
	start := []string{"--campaign", "round", "--seed", seed}
	path := filepath.Join(t.TempDir(), "round.run")
	lastState(t, nil, append(start, "--record", path)...)
	played, cleared := 0, 2+len(fight)
	for _, stop := range []int{2, cleared, cleared + 1, len(actions)} {
		want := lastState(t, actions[:stop], start...)
		if got := lastState(t, actions[played:stop], "--resume", path); got != want {
			t.Fatalf("after %q, the resumed run has\n%s\nnot\n%s", actions[:stop], got, want)
		}
		if got := lastState(t, nil, "--resume", path); got != want {
			t.Fatalf("after %q, it resumes as\n%s\nnot\n%s", actions[:stop], got, want)
		}
		played = stop
	}
	expect(t, 0, "unfinished", "", "replay", path, "--verify")
}

// clearingActions searches for a seed whose first yard the expert clears.
func clearingActions(t *testing.T) (seed string, actions []string) {
	for number := range uint64(20) {
		setup := gametest.Round(t, number)
		g := gametest.Start(t, setup)
		actions = nil
		player, err := bot.New("expert", setup.Campaign, number)
		if err != nil {
			t.Fatal(err)
		}
		for v := g.View(); v.Outcome == view.Playing; v = g.View() {
			if v.Choosing() {
				return strconv.FormatUint(number, 10), actions
			}
			action := player.Act(v)
			if _, err := g.Do(action); err != nil {
				t.Fatal(err)
			}
			actions = append(actions, action.String())
		}
	}
	t.Fatal("no first yard was cleared")
	return "", nil
}
