package terminal

import (
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func wantedOfAlmanac(a *screen.Almanac) []string {
	texts := []string{a.Chapters[a.Chapter].Title, a.Left, a.Entry().Title, a.Entry().Lead}
	if a.Demo == nil {
		return append(texts, a.Entry().Text)
	}
	return append(texts, a.Demo.Take, a.Demo.Caption)
}

func TestTheAlmanacPlaysADemoOnATextBoard(t *testing.T) {
	s := startSession(t, gametest.Round(t, 1))
	guide := tour.For(s.app)
	guide.Press(input.Back)
	s.app.Settings().OpenAll = true
	guide.Choose("Almanac")
	guide.LookUp("Enemies", "Mattress")
	guide.WatchTo(1)
	s.expect("Linings", "Mattress, ", "turn 1 of", "A can does nothing to its front.", "Do you shove it", "Pause")
}
