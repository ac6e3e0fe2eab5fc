package view_test

import (
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
)

// The pipe, run files and links all read actions with ParseAction.
func TestOnlyStraightDirectionsAreRead(t *testing.T) {
	for _, way := range grid.Compass() {
		for _, verb := range []view.Verb{view.Step, view.Wait, view.Counter} {
			name := view.Action{Verb: verb, Way: way}.String()
			if _, known := view.ParseAction(name); known == way.Diagonal() {
				t.Errorf("%q is known: %v", name, known)
			}
		}
	}
}
