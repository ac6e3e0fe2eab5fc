package game_test

import (
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestTheHeroNeitherStepsNorFacesDiagonally(t *testing.T) {
	const room = "..../.@../...>"
	for _, setup := range []game.Setup{gametest.OnMap(t, room), gametest.BinDayOnMap(t, room), gametest.CryptOnMap(t, room)} {
		start := gametest.Start(t, setup)
		for _, way := range grid.Compass() {
			for _, verb := range []view.Verb{view.Step, view.Wait} {
				action := view.Action{Verb: verb, Way: way}
				if _, err := start.Clone().Do(action); (err != nil) != way.Diagonal() {
					t.Errorf("%v: %v", action, err)
				}
			}
		}
	}
}
