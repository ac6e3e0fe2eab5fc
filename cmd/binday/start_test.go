package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/runs/store"
)

func TestTheBinAndMissedCollectionsAreRecorded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.run")
	command("wait\n", "pipe", "--campaign", "round", "--bin", "Bottle Bank", "--missed", "3", "--record", path)
	file, err := store.ReadRun(path)
	if err != nil || file.Bin != "bank" || file.Missed != 3 {
		t.Fatalf("it records %+v: %v", file, err)
	}
	if out, messages, _ := command("", "replay", path, "--verify"); !strings.Contains(out, "verifies: 1 turn") {
		t.Error(messages)
	}
}

func TestABadBinOrCountOfMissedCollectionsIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"--bin skip":                              `round has no bin "skip": it has recycling, `,
		"pipe --bin pedal":                        "add --campaign round",
		"sim --campaign round --missed 99":        "--missed 99: the missed collections of round go from 0 to ",
		"pipe --campaign round --missed=-1":       "go from 0 to ",
		"--campaign round --daily --missed 1":     "the same for everyone",
		"pipe --resume nothing.run --bin wheelie": "leave them out",
	} {
		if _, messages, status := command("", strings.Fields(line)...); status == 0 || !strings.Contains(messages, want) {
			t.Errorf("%s gives %q", line, messages)
		}
	}
}
