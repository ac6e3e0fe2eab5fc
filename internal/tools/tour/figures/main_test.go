package main

import (
	"os"
	"slices"
	"testing"
)

func namesIn(t *testing.T, path string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestEveryPictureInTheManualCanBeDrawnAgain(t *testing.T) {
	const needsABrowser = "workshop.png"
	drawn := t.TempDir()
	t.Chdir("../../../..")
	if err := drawAll(folder(drawn)); err != nil {
		t.Fatal(err)
	}
	got := append(namesIn(t, drawn), needsABrowser)
	slices.Sort(got)
	if want := namesIn(t, "docs/pictures"); !slices.Equal(got, want) {
		t.Errorf("there are commands for %v, but the manual has %v", got, want)
	}
}
