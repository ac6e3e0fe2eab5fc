package e2e

import (
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

// binPixels returns where the twin's picture is the bin's blue.
func (s *gameWindow) binPixels() map[image.Point]bool {
	picture, blue := s.renderer.Draw(s.twin.Frame(), image.Pt(render.Width, render.Height)), map[image.Point]bool{}
	for p := range grid.Points(picture.Rect) {
		if picture.RGBAAt(p.X, p.Y) == art.Shades()[art.Blue] {
			blue[p] = true
		}
	}
	return blue
}

// holdUntilStill keeps a key down until the bin has come to rest where the twin's does.
func (s *gameWindow) holdUntilStill(what, key string, held input.Held) {
	s.t.Helper()
	before := s.binPixels()
	s.twin.Handle(input.Intent{Command: input.Hold, Held: held})
	if held.Wait {
		s.twin.Press(input.Wait)
	}
	for range 300 {
		s.twin.Update(play.RideFrame)
	}
	after := s.binPixels()
	for p := range before {
		delete(after, p)
	}
	s.run("xdotool", "keydown", key)
	s.awaitBlue(what, after)
	s.run("xdotool", "keyup", key)
}

func (s *gameWindow) awaitBlue(what string, pixels map[image.Point]bool) {
	s.t.Helper()
	if len(pixels) < 20 {
		s.t.Fatalf("%s: the twin's bin has not moved", what)
	}
	s.await(what, func(shot *image.RGBA) bool {
		found := 0
		for p := range pixels {
			if shot.RGBAAt(p.X, p.Y) == art.Shades()[art.Blue] {
				found++
			}
		}
		return 2*found > len(pixels)
	})
}

func TestTheBinRunsJumpsFallsOutOfBoundsAndIsBackAtTheStart(t *testing.T) {
	// Each key ends at a wall or on the shelf, however long it is held.
	const rows = "..........#/..========#/..#.......#/..#@......#.>/..###########"
	stage, err := chute.Read(strings.NewReader(strings.ReplaceAll(rows, "/", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	s := launch(t, "us", screen.Config{Setup: gametest.BinDay(t, 1), Levels: []chute.Level{{Title: "floor.txt", Stage: stage}}}, rows, "chute")
	s.awaitBlue("the start", s.binPixels())
	s.holdUntilStill("a run to the wall", "Right", input.Held{Ways: [4]grid.Direction{grid.East}})
	s.holdUntilStill("a jump onto the shelf", "space", input.Held{Wait: true})
	s.holdUntilStill("the start again, after a fall off the shelf's end", "Left", input.Held{Ways: [4]grid.Direction{grid.West}})
	if falls := s.twin.Frame().Stage.Run.Falls; falls != 1 {
		t.Errorf("the twin fell %d times", falls)
	}
}
