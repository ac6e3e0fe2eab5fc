package e2e

import (
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
)

func TestARealKeyIsReboundInTheMenu(t *testing.T) {
	s := launchOnMap(t, "fr", gametest.Classic(t, 1), twoCorridors)
	choose := func(label string) {
		for page := s.twin.Frame().Page; page.Menu[page.Selected] != label; page = s.twin.Frame().Page {
			s.step("Down", grid.South)
		}
		s.key("Return", input.Confirm)
	}
	s.key("Return", input.Confirm)
	s.key("Escape", input.Back)
	choose("Settings")
	choose("Keys")
	choose("Move right")
	// On AZERTY, W is where Z is in the US, so it is free.
	s.press("w", s.twin.Bindings().Intent(input.Key{Code: "KeyZ"}, 'w'))
	for range 3 {
		s.key("Escape", input.Back)
	}
	s.step("w", grid.East)
	s.step("q", grid.West)
}
