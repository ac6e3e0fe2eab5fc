package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func recorded(t *testing.T, actions string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my run.run")
	if _, messages, status := command(actions, "pipe", "--campaign", "classic", "--map", mapFile(t, "@....>"), "--record", path); status != 0 {
		t.Fatal(messages)
	}
	return path
}

// expect runs a command, and checks its status and that it says something.
func expect(t *testing.T, status int, want, input string, args ...string) {
	t.Helper()
	if out, messages, got := command(input, args...); got != status || !strings.Contains(out+messages, want) {
		t.Errorf("%q: status %d: %s%s", args, got, out, messages)
	}
}

func TestARecordedRunResumesVerifiesAndIsThenOver(t *testing.T) {
	path := recorded(t, "east\nnorth\ndance\neast\n")
	expect(t, 0, "2 turns, unfinished", "", "replay", path, "--verify")
	expect(t, 1, "never overwritten", "", "pipe", "--record", path)
	expect(t, 1, "leave them out", "", "pipe", "--resume", path, "--seed", "1")
	expect(t, 2, "--record", "", "pipe", "--resume", path, "--record", path)
	expect(t, 0, `"turn":5,"floor":1,"outcome":"won"`, "east\neast\neast\n", "pipe", "--resume", path)
	expect(t, 0, "can only be watched", "west\n", "pipe", "--resume", path)
	expect(t, 0, "5 turns, won on floor 1, score 1020", "", "replay", path, "--verify")
}

func TestADamagedRunIsLeftAloneAndRescuedToAnotherFile(t *testing.T) {
	path, fresh := recorded(t, "east\neast\neast\n"), filepath.Join(t.TempDir(), "fresh.run")
	data, _ := os.ReadFile(path)
	data[len(data)-3] = 'z'
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	expect(t, 1, "line 5 is damaged, at turn 3; it verifies for 2 turns", "", "replay", path, "--verify")
	expect(t, 1, "--rescue NEW.run carries on from turn 2", "east\n", "pipe", "--resume", path)
	expect(t, 0, `"turn":3`, "wait\n", "pipe", "--resume", path, "--rescue", fresh)
	expect(t, 0, "3 turns", "", "replay", fresh, "--verify")
	if now, _ := os.ReadFile(path); !bytes.Equal(now, data) {
		t.Error("the original has changed")
	}
}

func TestAFileThatCannotBeReadSaysWhichFaultAndIsUntouched(t *testing.T) {
	for text, want := range map[string]string{"@>": "not a Bin Day run", "binday run 7\n": "newer version"} {
		path := mapFile(t, text)
		for _, args := range [][]string{{"pipe", "--resume", path}, {"replay", path}, {"movie", path, "-o", path + ".gif"}} {
			expect(t, 1, want, "", args...)
		}
		if now, _ := os.ReadFile(path); string(now) != text {
			t.Errorf("%q is now %q", text, now)
		}
	}
}

func TestMovieOptions(t *testing.T) {
	path := recorded(t, "east\neast\n")
	out := filepath.Join(filepath.Dir(path), "out.gif")
	for flags, want := range map[string]string{
		"--to=3": "--to is 3, and must be from 0 to 2", "--from=2 --to=1": "--from is 2, and must be from 0 to 1",
		"--scale=0": "from 1 to 6", "--speed=NaN": "from 0.1 to 100",
	} {
		expect(t, 1, want, "", append([]string{"movie", path, "-o", out}, strings.Fields(flags)...)...)
	}
	expect(t, 1, "needs a campaign of yards", "", "movie", path, "-o", out, "--yard", "1")
	expect(t, 1, "must end in .gif, .mp4 or .png", "", "movie", path, "-o", path)
	if _, messages, status := command("", "movie", path, "-o", out, "--timelapse", "--no-hud"); status != 0 || messages != "" {
		t.Errorf("status %d: %s", status, messages)
	}
	if film, err := os.ReadFile(out); !bytes.HasPrefix(film, []byte("GIF89a")) {
		t.Error("no GIF was written:", err)
	}
	expect(t, 1, "cannot go with --seed", "", "--daily", "--seed", "1")
}
