package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	patience     = 60 * time.Second
	twoCorridors = "#########/#@......#/######.##/#>.b.+%.#/#########"
)

// gameWindow is the real game in its window, and a twin without one that is told
// what each key should mean.
type gameWindow struct {
	desktop
	binday   launcher
	config   screen.Config // the twin's
	process  *exec.Cmd
	launched time.Time
	twin     tour.Guide
	renderer render.Renderer
}

// launchOnMap launches a campaign on a map.
func launchOnMap(t *testing.T, layout string, setup game.Setup, floor string) *gameWindow {
	t.Helper()
	config := screen.Config{Setup: gametest.WithMap(t, setup, floor), NewSeed: func() uint64 { return 0 }}
	config.Seed = runlink.Seed(fmt.Sprint(setup.Seed))
	s := launch(t, layout, config, floor, "--seed", string(config.Seed), "--campaign", setup.Campaign.Name, "--map")
	s.expect("the title")
	return s
}

// launch starts the game with some arguments and then a file, in which a slash
// separates rows. The twin is given the same by its config.
func launch(t *testing.T, layout string, config screen.Config, rows string, args ...string) *gameWindow {
	t.Helper()
	s := &gameWindow{desktop: startDesktop(t, windowSized)}
	path := filepath.Join(t.TempDir(), "floor.txt")
	config.Store, config.Now = store.At(t.TempDir()), time.Now
	must(t, os.WriteFile(path, []byte(strings.ReplaceAll(rows, "/", "\r\n")), 0o644))
	// The first key from xdotool resets the layout, so it goes before setxkbmap.
	s.run("xdotool", "mousemove", "640", "715", "key", "shift")
	s.run("setxkbmap", layout)
	s.config, s.binday = config, install(t)
	s.startTwin()
	s.start(append(args, path)...)
	return s
}

func (s *gameWindow) startTwin() {
	s.t.Helper()
	config := s.config
	must(s.t, config.OfferBuiltins())
	app, err := screen.New(config)
	must(s.t, err)
	s.twin = tour.For(app)
}

func (s *gameWindow) start(args ...string) {
	s.t.Helper()
	process := s.binday(s.display, args...)
	s.process, process.Stderr, s.launched = process, s.t.Output(), time.Now()
	if err := process.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = process.Wait() }) // it has quit already, or is killed
}

// expect waits until the window shows, pixel for pixel, what the twin would at
// some instant of its idle animation.
func (s *gameWindow) expect(what string) {
	s.t.Helper()
	for range 100 {
		s.twin.Update(50 * time.Millisecond)
	}
	s.await(what, func(shot *image.RGBA) bool {
		frame, now := *s.twin.Frame(), time.Since(s.launched)
		for frame.Clock = now.Truncate(5 * time.Millisecond); frame.Clock >= max(0, now-5*time.Second); frame.Clock -= 5 * time.Millisecond {
			if bytes.Equal(s.renderer.Draw(&frame, shot.Rect.Size()).Pix, shot.Pix) {
				return true
			}
		}
		return false
	})
}

// await takes screenshots until one is as wanted.
func (s *gameWindow) await(what string, wanted func(shot *image.RGBA) bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(200 * time.Millisecond) {
		shot, err := s.screenshot()
		if err == nil && wanted(shot) {
			return
		}
		if time.Now().After(deadline) {
			var file bytes.Buffer
			path := filepath.Join(s.t.ArtifactDir(), "window.png")
			s.t.Fatalf("the window does not show %s (-artifacts keeps %s): %v", what, path,
				errors.Join(err, png.Encode(&file, shot), os.WriteFile(path, file.Bytes(), 0o644)))
		}
	}
}

// press sends a key, and waits for the picture that its meaning should give.
func (s *gameWindow) press(name string, means input.Intent) {
	s.t.Helper()
	s.run("xdotool", "key", name)
	s.twin.Handle(means)
	s.expect("what follows " + name)
}

func (s *gameWindow) key(name string, means input.Command) {
	s.t.Helper()
	s.press(name, input.Intent{Command: means})
}

func (s *gameWindow) step(name string, way grid.Direction) {
	s.t.Helper()
	s.press(name, input.Intent{Command: input.Move, Way: way})
}

func TestRealKeysPlayToAWinAndRestart(t *testing.T) {
	s := launchOnMap(t, "us", gametest.Classic(t, 1), twoCorridors)
	s.key("Return", input.Confirm)

	// Several taps to a frame. With no delay at all, two of one key can bear the same millisecond,
	// and GLFW takes the second for an input method's echo of the first.
	s.run("xdotool", "type", "--delay", "4", "dddlha")
	for _, way := range []grid.Direction{grid.East, grid.East, grid.East, grid.East, grid.West, grid.West} {
		s.twin.Move(way)
	}
	s.expect("six quick steps")

	s.run("xdotool", "keydown", "Right")
	for range 4 {
		s.twin.Move(grid.East)
	}
	s.expect("a held key's walk to the wall")
	s.run("xdotool", "keyup", "Right")

	s.step("KP_Left", grid.West)
	s.step("Down", grid.South)
	s.step("j", grid.South)
	s.step("Left", grid.West)
	s.key("space", input.Wait)
	s.step("a", grid.West)
	s.key("greater", input.Descend)
	for s.twin.Frame().Scene != screen.WinScene {
		if s.twin.Frame().Board.View.Turn > 40 {
			t.Fatal("the twin does not win")
		}
		s.step("Left", grid.West)
	}

	s.step("Down", grid.South) // to retry the seed, which the pause screen shows
	s.key("Return", input.Confirm)
	var tile image.Rectangle
	for p := range grid.Points(image.Rect(0, 0, render.Width, render.Height)) {
		if s.renderer.TargetAt(p) == (input.Target{Kind: input.Tile, Tile: image.Pt(4, 1)}) {
			tile = tile.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
		}
	}
	target := tile.Min.Add(tile.Max).Div(2)
	s.run("xdotool", "mousemove", fmt.Sprint(2*target.X), fmt.Sprint(2*target.Y), "sleep", "0.3", "click", "1")
	s.twin.Handle(input.Intent{Command: input.Click, Target: s.renderer.TargetAt(target)})
	s.expect("travel by a click")
	if v := s.twin.Frame().Board.View; v.Hero.At != image.Pt(4, 1) || v.Score != 0 {
		t.Errorf("the new run is at %v with score %d", v.Hero.At, v.Score)
	}

	s.key("Escape", input.Back)
	s.quit()
}

// quit leaves by the pause menu's last choice.
func (s *gameWindow) quit() {
	s.t.Helper()
	s.step("Up", grid.North)
	s.run("xdotool", "key", "Return")
	timer := time.AfterFunc(patience, func() { _ = s.process.Process.Kill() })
	defer timer.Stop()
	if err := s.process.Wait(); err != nil {
		s.t.Errorf("quitting: %v", err)
	}
}

func TestAHiddenWindowComesBackAndTakesKeys(t *testing.T) {
	s := launchOnMap(t, "us", gametest.Classic(t, 1), twoCorridors)
	s.key("Return", input.Confirm)
	window := strings.Fields(string(s.run("xdotool", "search", "--name", "Bin Day")))[0]
	s.run("xdotool", "windowunmap", "--sync", window, "sleep", "1", "windowmap", "--sync", window, "windowfocus", window)
	s.expect("the board again")
	s.step("Right", grid.East)
}

func TestRealKeysFaceCounterAndTakeTheStolenCan(t *testing.T) {
	s := launchOnMap(t, "us", gametest.BinDay(t, 1), "######/#@..a#/######")
	s.key("Return", input.Confirm)
	s.press("shift+Left", input.Intent{Command: input.Move, Way: grid.West, InPlace: true})
	for range 3 {
		s.key("space", input.Wait)
	}
	s.key("c", input.Counter)
	s.key("c", input.Counter)
	for range 3 {
		s.step("d", grid.East)
	}
	s.key("t", input.Take)
	s.key("Return", input.Confirm)
	if front := s.twin.Frame().Board.View.Bin[0]; front.Spell.String() != "arrow" {
		t.Errorf("the front can is %+v", front)
	}
}

func TestAKilledGameContinuesAndTakesAScreenshot(t *testing.T) {
	s := launchOnMap(t, "us", gametest.Classic(t, 1), twoCorridors)
	s.key("Return", input.Confirm)
	s.step("d", grid.East)
	s.step("d", grid.East)
	if err := errors.Join(s.process.Process.Kill(), s.twin.Close()); err != nil {
		t.Fatal(err)
	}
	_ = s.process.Wait() // it reports the kill

	s.config.Setup, s.config.Seed = gametest.Round(t, 1), ""
	s.startTwin()
	s.start()
	s.expect("the title, with Continue")
	s.key("Return", input.Confirm)
	if at := s.twin.Frame().Board.View.Hero.At; at != image.Pt(3, 1) {
		t.Error("the run continues at", at)
	}

	s.run("xdotool", "key", "F12")
	env := s.process.Environ()
	home := env[slices.IndexFunc(env, func(entry string) bool { return strings.HasPrefix(entry, "BINDAY_HOME=") })]
	s.await("a screenshot", func(*image.RGBA) bool {
		saved, _ := filepath.Glob(filepath.Join(strings.TrimPrefix(home, "BINDAY_HOME="), "screenshots", "*.png"))
		data, _ := os.ReadFile(strings.Join(saved, ""))
		picture, err := png.DecodeConfig(bytes.NewReader(data))
		return err == nil && picture.Width == 2*render.Width
	})
}

func TestZQSDMovesOnAZERTY(t *testing.T) {
	s := launchOnMap(t, "fr", gametest.Classic(t, 1), twoCorridors)
	s.key("Return", input.Confirm)
	for range 5 {
		s.step("d", grid.East)
	}
	s.step("s", grid.South)
	s.step("z", grid.North)
	s.step("q", grid.West)
	s.key("a", input.None)
	s.step("d", grid.East)
}

func TestWithNoDisplayItPointsToWhatNeedsNone(t *testing.T) {
	binday := install(t)
	if _, err := os.Stat("/dev/fb0"); err == nil {
		t.Skip("the game could play on this machine's framebuffer")
	}
	if out, err := binday("").CombinedOutput(); err == nil || !strings.Contains(string(out), `no display to open a window on; "binday pipe"`) {
		t.Errorf("error %v, output %s", err, out)
	}
	if out, err := binday("", "pipe").Output(); err != nil || !strings.Contains(string(out), `"campaign":"binday"`) {
		t.Errorf("pipe: error %v, output %s", err, out)
	}
}
