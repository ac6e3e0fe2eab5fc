// Package gametest sets up runs on small text maps, for tests.
package gametest

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/mapfile"
)

// Seed makes can 1 healing, can 2 poison and can 3 impaired vision on a map.
const Seed = 1

// Classic returns a run of Classic on its generated floors.
func Classic(tb testing.TB, seed uint64) game.Setup {
	tb.Helper()
	rules, err := campaign.Builtin("classic")
	if err != nil {
		tb.Fatal(err)
	}
	return game.Setup{Campaign: rules, Seed: seed}
}

// OnMap returns a run of Classic with [Seed] on a text map, in which a slash
// separates rows.
func OnMap(tb testing.TB, text string) game.Setup {
	tb.Helper()
	setup := Classic(tb, Seed)
	var err error
	setup.Map, err = mapfile.ReadText(strings.NewReader(strings.ReplaceAll(text, "/", "\n")), mapfile.TextOptions{Legend: setup.Campaign.Legend()})
	if err != nil {
		tb.Fatal(err)
	}
	return setup
}

// Start begins the run.
func Start(tb testing.TB, setup game.Setup) *game.Game {
	tb.Helper()
	g, err := game.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}
