package e2e

import (
	"bytes"
	"image"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
)

// expectPart waits until a part of the window is as the twin shows it now. That
// suits real time, where the two never agree on the instant.
func (s *gameWindow) expectPart(what string, part image.Rectangle) {
	s.t.Helper()
	s.await(what, func(shot *image.RGBA) bool {
		want := s.renderer.Draw(s.twin.Frame(), shot.Rect.Size())
		for y := part.Min.Y; y < part.Max.Y; y++ {
			if from, to := shot.PixOffset(part.Min.X, y), shot.PixOffset(part.Max.X, y); !bytes.Equal(shot.Pix[from:to], want.Pix[from:to]) {
				return false
			}
		}
		return true
	})
}

// The panel of HP and score, and the middle of the pause menu's first choice.
var (
	scorePanel = image.Rect(2, 2, 134, 37)
	resume     = image.Rect(303, 148, 400, 161)
)

func TestASpellFiresWithNoKeyPressedOnceTheRelicIsTaken(t *testing.T) {
	// The archer is cornered, so the first spell kills it, whenever it is looked at.
	s := launchOnMap(t, "us", gametest.Crypt(t, 1), "#####/#@>a#/#####")
	s.run("xdotool", "key", "Return")
	s.twin.Press(input.Confirm)
	s.twin.Update(time.Second)
	s.expectPart("the tomb", scorePanel)

	s.run("xdotool", "key", "Right")
	s.twin.Move(grid.East)
	for len(s.twin.Frame().Board.View.Corpses) == 0 {
		s.twin.Update(10 * time.Millisecond)
	}
	if score := s.twin.Frame().Board.View.Score; score != 550 {
		t.Fatal("the relic and a kill score", score)
	}
	s.expectPart("the score of the relic and a kill", scorePanel)

	window := string(bytes.TrimSpace(s.run("xdotool", "search", "--name", "^Bin Day$")))
	root := string(bytes.TrimSpace(s.run("xdotool", "search", "--maxdepth", "0", "--name", "")))
	s.run("xdotool", "windowfocus", "--sync", window, "sleep", "1", "windowfocus", root)
	s.twin.Press(input.Blur)
	s.expectPart("the pause that follows a loss of focus", resume)
}
