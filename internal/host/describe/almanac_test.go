package describe_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestTheAlmanacTellsADemoInSentences(t *testing.T) {
	app := open(t, gametest.Round(t, 1), nil)
	app.Settings().OpenAll = true
	choice := 1 + slices.Index(app.Frame().Page.Menu, "Almanac")
	play(t, app, fmt.Sprintf("%d;2;next;back", choice),
		"Almanac: Enemies", "Selected: Archer", "Demonstration, against an archer", "You step north", "You counter",
		"Almanac: Bosses", "Selected: Boiler", "Bin Day")
}
