package main

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/testkit/runtest"
	"github.com/binday-game/binday/internal/ui/render"
)

const exampleMods = "../../examples/mods"

func contentOf(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// mustRun is for a command that must succeed with no warning.
func mustRun(t *testing.T, args ...string) {
	t.Helper()
	_, messages, status := command("", args...)
	if status != 0 || strings.Contains(messages, "warning") {
		t.Fatalf("%v: status %d: %s", args, status, messages)
	}
}

func TestTheExampleModsPlayWithTheirOwnEnemies(t *testing.T) {
	for name, enemies := range map[string][]string{
		"moths": {"moth"}, "wasps": {"wasp", "wasp nest"}, "garden": {"snail", "gnome king"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(exampleMods, name, name+".toml")
			mustRun(t, "campaign", "check", path)
			mod, err := campaign.LoadFile(path, render.Art())
			if err != nil {
				t.Fatal(err)
			}
			setup := game.Setup{Campaign: mod.Campaign, Seed: 1}
			data, err := runtest.Player{Turns: 70}.Record(setup)
			if err != nil {
				t.Fatal(err)
			}
			file, err := runfile.Read(bytes.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			if setup, err = play.SetupOf(file.Header); err != nil {
				t.Fatal(err)
			}
			trackers := slices.Collect(progress.Follow(setup, file.Steps))
			record := trackers[0].Progress().Of(mod.Campaign)
			if len(trackers) != len(file.Steps)+1 {
				t.Errorf("only %d of %d turns replay", len(trackers)-1, len(file.Steps))
			}
			for _, enemy := range enemies {
				if !record.Has(progress.Enemy, enemy) {
					t.Errorf("the bot never met a %s", enemy)
				}
			}
		})
	}
}

// drawInTiled has the real program paint a plan, and save it as library.tmx.
func drawInTiled(t *testing.T, folder, plan string) {
	t.Helper()
	var tiles bytes.Buffer
	if err := png.Encode(&tiles, image.NewGray(image.Rect(0, 0, 32, 16))); err != nil {
		t.Fatal(err)
	}
	putFile(t, filepath.Join(folder, "tiles.png"), tiles.Bytes())
	putFile(t, filepath.Join(folder, "floor.plan"), []byte(plan))
	home := t.TempDir()
	putFile(t, filepath.Join(home, "tiled/extensions/draw_floor.js"), contentOf(t, "testdata/draw_floor.js"))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	tiled := exec.CommandContext(ctx, "tiled", "--export-map", "tmx", filepath.Join(folder, "floor.plan"), filepath.Join(folder, "library.tmx"))
	tiled.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_RUNTIME_DIR="+home, "QT_QPA_PLATFORM=offscreen")
	if output, err := tiled.CombinedOutput(); err != nil {
		t.Fatalf("tiled: %v\n%s", err, output)
	}
}

func putFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestAFloorFromTiledWithAPNGEnemyOutlivesItsFiles(t *testing.T) {
	outside.Need(t, "tiled")
	folder, kept := t.TempDir(), t.TempDir()
	mod, record := filepath.Join(folder, "moths.toml"), filepath.Join(kept, "moths.run")
	text := contentOf(t, exampleMods, "moths/moths.toml")
	if lines := bytes.Count(text, []byte("\n")); lines >= 25 {
		t.Errorf("the mod has %d lines", lines)
	}
	putFile(t, mod, text)
	drawInTiled(t, folder, "##############\n#@...m..#....#\n#.......#...>#\n#............#\n##############\n")

	// frameWith plays with a picture for the moth, does something, and then verifies and films the run.
	frameWith := func(picture string, then func()) []byte {
		putFile(t, filepath.Join(folder, "moth.png"), contentOf(t, exampleMods, picture))
		out, _, _ := command("wait\nwait\nwait\n", "pipe", "--campaign", mod, "--seed", "1", "--record", record)
		if first, _, _ := strings.Cut(out, "\n"); !strings.Contains(first, `"kind":"moth"`) || !strings.Contains(first, `"x":5,"y":1`) {
			t.Fatalf("no moth is where it was drawn: %s", first)
		}
		then()
		mustRun(t, "replay", "--verify", record)
		frame := filepath.Join(t.TempDir(), "frame.png")
		mustRun(t, "movie", record, "-o", frame, "--to", "1")
		if err := os.Remove(record); err != nil {
			t.Fatal(err)
		}
		return contentOf(t, frame)
	}
	asAGnome, withFiles := frameWith("garden/gnome.png", func() {}), frameWith("moths/moth.png", func() {})
	without := frameWith("moths/moth.png", func() {
		if err := os.RemoveAll(folder); err != nil {
			t.Fatal(err)
		}
	})
	if !bytes.Equal(without, withFiles) || bytes.Equal(without, asAGnome) {
		t.Error("the run does not carry the moth's picture")
	}
}

func TestAPictureGivenAsPixelsPlaysWithAWarning(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wasp.toml")
	putFile(t, path, []byte("extends = 'classic'\nsprites = [{ name = 'wasp', pixels = 'wasp.png' }]"))
	for _, args := range [][]string{{"campaign", "check", path}, {"pipe", "--campaign", path}} {
		if out, messages, status := command("", args...); status != 0 || out == "" || !strings.Contains(messages, `file = "wasp.png"`) {
			t.Errorf("%v: status %d: %s", args, status, messages)
		}
	}
}

func TestAStoredRunOfAModVerifies(t *testing.T) {
	mustRun(t, "replay", "--verify", "testdata/mod.run")
}
