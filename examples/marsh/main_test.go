package main

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/turn"
)

func start(t *testing.T, seed uint64) *game {
	t.Helper()
	g, err := newGame(seed)
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return g
}

// typed plays some lines, and returns all that is shown.
func typed(t *testing.T, g *game, lines, savePath string) string {
	t.Helper()
	var out strings.Builder
	if err := g.play(strings.NewReader(lines), &out, savePath); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEverySeedHasALevel(t *testing.T) {
	for seed := range uint64(300) {
		start(t, seed)
	}
}

func TestExploringFindsTheKeyAndTheVaultAndGetsOut(t *testing.T) {
	// In seeds 16 and 21, the floor before each gate is seen from afar, and the gate is not.
	for _, seed := range []uint64{0, 1, 2, 3, 4, 5, 16, 21} {
		g := start(t, seed)
		g.hero().HP = 100
		shown := typed(t, g, strings.Repeat("XXXXXXXXXX\r\n", 40)+strings.Repeat(">", 200), "")
		for _, want := range []string{"You find the key.", "You unlock the gate.", "You have seen it all.", "You escape with"} {
			if !strings.Contains(shown, want) || g.Gold < 2 {
				t.Fatalf("seed %d: %d gold, and want %q:\n%s", seed, g.Gold, want, g.screen())
			}
		}
	}
}

func TestASaveWithNoClockIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "save.json")
	g := start(t, 1)
	g.Clock = turn.Scheduler[int, event]{}
	typed(t, g, "!", path)
	if _, err := load(path); err == nil || !strings.Contains(err.Error(), "not a whole save") {
		t.Errorf("got %v", err)
	}
}

func TestALoadedGamePlaysOnTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "save.json")
	g := start(t, 1)
	typed(t, g, "xxxxxxxx!", path)
	loaded, err := load(path)
	if err != nil {
		t.Fatal(err)
	}
	g.news = nil
	rest := strings.Repeat("xxx.\n", 30)
	if typed(t, loaded, rest, path) != typed(t, g, rest, path) || g.Clock.Now() == 0 {
		t.Errorf("the loaded game came to\n%s\nand the first to\n%s", loaded.screen(), g.screen())
	}
	if err := os.WriteFile(path, []byte(`{"Version": 1}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := load(path); err == nil || !strings.Contains(err.Error(), "not a whole save") {
		t.Errorf("a save with no level gave %v", err)
	}
}

// corridor starts a game in one row of tiles.
func corridor(t *testing.T, row string) *game {
	t.Helper()
	legend := mapfile.Legend{'b': "bat", 'i': "imp", '&': brazier}
	level, err := mapfile.ReadVault(strings.NewReader(row), mapfile.TextOptions{Legend: legend}, swamp)
	if err != nil {
		t.Fatal(err)
	}
	return begin(level)
}

func TestABatTakesTwoStepsToOneAndSwampTakesThreeGoes(t *testing.T) {
	for row, want := range map[string]int{"@..........b": 9, "@~.........b": 5} {
		g := corridor(t, row)
		g.step(grid.East)
		if got := g.Bodies[1].At.X; got != want {
			t.Errorf("%s: the bat is at %d, want %d", row, got, want)
		}
	}
}

func TestAnImpRunsAway(t *testing.T) {
	g := corridor(t, "@.i.......")
	typed(t, g, "....", "")
	if got := g.Bodies[1].At.X; got != 5 {
		t.Errorf("the imp is at %d, want three steps in four goes", got)
	}
}

func TestTheTorchDimsAndABrazierShowsFromAfar(t *testing.T) {
	g := corridor(t, "@..............&.")
	edge := image.Pt(fullTorch, 0)
	if !g.sees(edge) || g.sees(image.Pt(8, 0)) || !g.sees(image.Pt(15, 0)) {
		t.Errorf("at first:\n%s", g.screen())
	}
	typed(t, g, strings.Repeat(".", 30), "")
	if g.sees(edge) {
		t.Errorf("after 30 goes:\n%s", g.screen())
	}
}
