package describe_test

import (
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestABinAndMissedCollectionsAreChosenByEar(t *testing.T) {
	app := open(t, gametest.Round(t, 1), nil)
	app.Settings().OpenAll = true
	play(t, app, "1;1 right;2 right;1",
		"Choose a bin", "1: Start as, Recycling Bin", "Lining: ", "1: Start as, Wheelie Bin", "2: Missed collections, 1", "Yard 1")
	if start := app.Frame().Rules.Start(); start.Bin != "wheelie" || start.Missed != 1 {
		t.Errorf("it starts as %v", start)
	}
}
