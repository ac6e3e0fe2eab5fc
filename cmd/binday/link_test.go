package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runlink"
)

// lostLink is that of a hero who stands still.
func lostLink(t *testing.T) string {
	t.Helper()
	rules, err := campaign.Builtin(campaign.Round)
	if err != nil {
		t.Fatal(err)
	}
	run, err := play.Begin(game.Setup{Campaign: rules, Seed: 5})
	for err == nil && !run.Over() {
		_, err = run.Do(view.Action{}, nil)
	}
	link, err := runlink.OfRun("https://example.org/"+strings.Repeat("far/", 60), run)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestTheDesktopTakesLinksAndSeedsByEarAndOnTheCommandLine(t *testing.T) {
	link := lostLink(t)
	for _, c := range []struct {
		input string
		args  []string
		want  string
	}{
		{"", []string{"replay", link + ".", "--verify"}, `^The link verifies: \d+ turns, lost in yard 1\n`},
		{"next\nback\n1\n2\n", []string{link, "--describe"}, `Replay, turn 1 of.*Play this seed.*To beat: 0 yards`},
		{"", []string{"play", "--describe", "--link", link}, `A shared run: 0 yards`},
		{link + "\n", []string{"--describe"}, `A shared run: 0 yards`},
		{"", []string{"--describe", "binday?campaign=round@1&bin=pedal&seed=9"}, `Seed 9 is ready: The Round, normal, pedal bin`},
		{"5\n 123.\n1\n", []string{"--describe"}, `Type or paste it.*Which seed.*Seed 123 is ready`},
		{"5\nWet Tuesday\n", []string{"--describe"}, `Seed "Wet Tuesday" is ready`},
		{"5\n" + link[:len(link)-3] + "\nback\n", []string{"--describe"}, `cut short.*1: Play`},
		{"5\n" + link + strings.Repeat("a", 1<<20) + "\n", []string{"--describe"}, `too long`},
	} {
		t.Setenv("BINDAY_HOME", t.TempDir())
		out, messages, status := command(c.input, c.args...)
		if status != 0 || !regexp.MustCompile("(?s)"+c.want).MatchString(out) {
			t.Errorf("there is no %s, with status %d: %s%s", c.want, status, out, messages)
		}
	}
}

func TestTheCoachTakesALink(t *testing.T) {
	expect(t, 0, "There was a way out", "", "coach", lostLink(t))
}

func TestABadLinkOnTheCommandLineNamesTheCause(t *testing.T) {
	link := lostLink(t)
	for want, args := range map[string][]string{
		"cut short":       {link[:len(link)-1]},
		"altered":         {"replay", link[:len(link)-9] + "0" + link[len(link)-8:]},
		"newer edition":   {"play", "binday?campaign=round@2"},
		"has no run":      {"replay", "binday?seed=3"},
		"use --seed":      {"--link", "123"},
		"says what to pl": {link, "--seed", "3"},
	} {
		if _, messages, status := command("", args...); status != failed || !strings.Contains(messages, want) {
			t.Errorf("there is no %q, with status %d: %s", want, status, messages)
		}
	}
}
