package main

import (
	"strings"
	"testing"
)

func TestOnlyABareCommandOrItsNameMeansTheRound(t *testing.T) {
	for flags, want := range map[string]string{
		"":                         "Yard 1 of 12",
		"play":                     "Yard 1 of 12",
		"--campaign round@1":       "Yard 1 of 12",
		"--campaign round --daily": "Daily yard 1 of 12",
		"--campaign binday":        "Floor 1 of 9",
		"--difficulty normal":      "Floor 1 of 9",
		"--seed 1":                 "Floor 1 of 9",
		"--daily":                  "Daily floor 1 of 9",
	} {
		t.Setenv("BINDAY_HOME", t.TempDir())
		if out, messages, _ := command("1\n2\n", strings.Fields(flags+" --describe")...); !strings.Contains(out, want) {
			t.Errorf("%q gives no %q: %s%s", flags, want, out, messages)
		}
	}
}

func TestALessonIsPlayedByEar(t *testing.T) {
	t.Setenv("BINDAY_HOME", t.TempDir())
	out, _, _ := command("1\n1\nn\nn\ne\ne\n1\nwait\n", "--describe")
	for _, want := range []string{"Type n, e, s or w to step", "Pointing at floor, 2 north", "Cleared!", "Lesson 2 of 5", "You were hit"} {
		if !strings.Contains(out, want) {
			t.Fatalf("there is no %q in:\n%s", want, out)
		}
	}
}

func TestCheckCountsYardsAndPlaysTheLessons(t *testing.T) {
	round, _, _ := command("", "campaign", "show", "round")
	const lesson = "[[lessons]]\nname = 'Far'\nmoral = 'No.'\nmap = '@...........b'\nlines = [{ text = 'Go.' }]\n"
	out, messages, status := command("", "campaign", "check", mapFile(t, round+lesson))
	if status != 0 || !strings.Contains(out, "12 yards") || strings.Count(messages, "warning") != 1 || !strings.Contains(messages, `"Far" cannot be passed`) {
		t.Errorf("status %d: %s%s", status, out, messages)
	}
}
