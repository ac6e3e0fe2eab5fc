package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func expectFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s has %q, and not %q", folder, got, want)
	}
}

// keepsEverythingInTheProfile plays by ear, with two copies open at once and Windows' line ends.
func (w wine) keepsEverythingInTheProfile(t *testing.T) {
	binday, home := w.install(t, "BINDAY_HOME="), filepath.Join(w.profile, "AppData", "Roaming", "binday")
	first := converse(t, binday("", "play", "--describe", "--campaign", "round", "--seed", "7"))
	first.send("1\r;2\r;z\r;status\r")
	first.hear("Yard 1 of 12", "Turn 1.")
	expectInFile(t, filepath.Join(home, store.ProgressName), "lobber")

	second := converse(t, binday("", "play", "--describe"))
	second.send("1")
	second.hear("1: Continue", "open in another copy")
	first.kill()
	second.send("back;1;status;menu;7;4;4;4")
	second.hear("Turn 1.", "Settings.", "Hints, off", "Hints, on", "Hints, off")
	second.finish()
	expectInFile(t, filepath.Join(home, store.SettingsName), "hints = false")
	only(t, home, "runs/*")
}

func (w wine) locksARun(t *testing.T) {
	const name = "première partie.run"
	binday := w.install(t)
	writer := converse(t, binday("", "pipe", "--campaign", "round", "--record", name))
	writer.send("wait")
	writer.hear(`"turn":0,`, `"turn":1,`)
	if out, err := binday("", "pipe", "--resume", `.\`+strings.ToUpper(name)).CombinedOutput(); err == nil || !strings.Contains(string(out), store.ErrInUse.Error()) {
		t.Errorf("a second writer gets error %v: %s", err, out)
	}
	if out := succeed(t, binday("", "replay", "--verify", name)); !strings.Contains(out, name+" verifies: 1 turn") {
		t.Errorf("a reader gets %s", out)
	}
	writer.finish()
	expectFiles(t, writer.process.Dir, name)
}

func (w wine) writesMaps(t *testing.T) {
	binday, folder := w.install(t), filepath.Join(w.profile, "Mes cartes")
	const onWindows = `C:\users\` + wineUser + `\Mes cartes\`
	must(t, os.Mkdir(folder, 0o755))
	must(t, os.WriteFile(filepath.Join(folder, "été 1.txt"), []byte("an older map"), 0o644))
	succeed(t, binday("", "gen", "--seed", "1", "-o", onWindows+"地図.tmx"))
	succeed(t, binday("", "convert", onWindows+"地図.tmx", "-o", onWindows+"été 1.txt"))
	expectFiles(t, folder, "été 1.txt", "地図.tiles.png", "地図.tmx")
	expectInFile(t, filepath.Join(folder, "été 1.txt"), succeed(t, install(t)("", "gen", "--seed", "1")))
}

func (w wine) playsInTheWindow(t *testing.T) {
	home := t.TempDir()
	s := &gameWindow{desktop: w.desktop, binday: w.install(t, "BINDAY_HOME="+home)}
	s.t, s.config = t, screen.Config{Setup: gametest.Round(t, 7), Seed: "7", Store: store.At(t.TempDir()), Now: time.Now, OffersLessons: true}
	s.config.NewSeed = func() uint64 { return 0 }
	// Wine may take longer to start than the twin's clock allows for, so nothing idles.
	still := []byte("version = 1\nreduced_motion = true\n")
	must(t, errors.Join(store.At(home).SaveSettings(still), s.config.Store.SaveSettings(still)))
	open := func(args ...string) {
		t.Helper()
		s.startTwin()
		s.start(args...)
		s.findWindow()
		s.expect("the title")
	}
	open("--campaign", "round", "--seed", "7")
	s.key("Return", input.Confirm)
	s.choose("Skip")
	s.step("Right", grid.East)
	s.step("w", grid.North)
	s.key("u", input.Rewind)
	s.press("shift+Left", input.Intent{Command: input.Move, Way: grid.West, InPlace: true})
	must(t, errors.Join(s.process.Process.Kill(), s.twin.Close()))
	_ = s.process.Wait() // it reports the kill

	s.config.Seed = ""
	open()
	s.key("Return", input.Confirm)
	if turn := s.twin.Frame().Board.View.Turn; turn != 4 {
		t.Error("the run continues at turn", turn)
	}
	s.key("space", input.Wait)
	s.key("Escape", input.Back)
	s.quit()
}
