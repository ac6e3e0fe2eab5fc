package terminal

import (
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
)

func TestALessonPointsAtItsTileWithoutColour(t *testing.T) {
	s := startSession(t, gametest.Round(t, 1))
	guide := tour.For(s.app)
	guide.Press(input.Back)
	guide.Choose("How to play")
	guide.Choose("First collection")
	guide.Choose("Leave it")
	s.expect("Lesson 1 of 5", "Get in line", "◄")
}
