// Package gametest sets up runs on small text maps, for tests.
package gametest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/mapfile"
)

// Seed makes Classic's can 1 healing, 2 poison and 3 impaired vision on a map.
const Seed = 1

// Classic returns a run of Classic on its generated floors.
func Classic(tb testing.TB, seed uint64) game.Setup { return builtin(tb, "classic", seed) }

// BinDay returns a run of Bin Day on its generated floors.
func BinDay(tb testing.TB, seed uint64) game.Setup { return builtin(tb, "binday", seed) }

// Crypt returns a run of Crypt in its generated tomb.
func Crypt(tb testing.TB, seed uint64) game.Setup { return builtin(tb, "crypt", seed) }

// Round returns a run of the Round in its generated yards.
func Round(tb testing.TB, seed uint64) game.Setup { return builtin(tb, campaign.Round, seed) }

func builtin(tb testing.TB, name string, seed uint64) game.Setup {
	tb.Helper()
	return game.Setup{Campaign: ownCopy(tb, name), Seed: seed}
}

// Menagerie returns a run of the example campaign, with some more TOML at its end.
func Menagerie(tb testing.TB, more string) game.Setup {
	tb.Helper()
	rules, err := campaign.Read(strings.NewReader(MenagerieText(tb)+more), "menagerie.toml", nil)
	if err != nil {
		tb.Fatal(err)
	}
	return game.Setup{Campaign: rules, Seed: Seed}
}

// MenagerieText returns the file of the example campaign, from any of the module's folders.
func MenagerieText(tb testing.TB) string {
	tb.Helper()
	const deepest = 5
	path := filepath.Join("examples", "menagerie.toml")
	for range deepest {
		if text, err := os.ReadFile(path); err == nil {
			return string(text)
		}
		path = filepath.Join("..", path)
	}
	tb.Fatal("examples/menagerie.toml is missing")
	return ""
}

// OnMap returns a run of Classic with [Seed] on a text map, in which a slash
// separates rows.
func OnMap(tb testing.TB, text string) game.Setup { return WithMap(tb, Classic(tb, Seed), text) }

// BinDayOnMap is [OnMap] for Bin Day. Any cans replace the starting ones.
func BinDayOnMap(tb testing.TB, text string, cans ...string) game.Setup {
	setup := WithMap(tb, BinDay(tb, Seed), text)
	if len(cans) > 0 {
		setup.Campaign.Hero.Cans = cans
	}
	return setup
}

// RoundOnMap is [BinDayOnMap] for the Round. The map is its only yard, with no later waves.
func RoundOnMap(tb testing.TB, text string, cans ...string) game.Setup {
	setup := WithMap(tb, Round(tb, Seed), text)
	if len(cans) > 0 {
		setup.Campaign.Hero.Cans = cans
	}
	return setup
}

// Yard is an authored yard: a text map, in which a slash separates rows and * is a hatch, and
// the packs of its later waves.
type Yard struct {
	Map   string
	Packs []string
}

// RoundOfYards returns a run of the Round that has some authored yards first, and then so many
// of its generated ones, of which two are on offer each time.
func RoundOfYards(tb testing.TB, generated int, yards ...Yard) game.Setup {
	setup := Round(tb, Seed)
	first := setup.Campaign.Floors[0]
	var floors []campaign.Floor
	for _, yard := range yards {
		floors = append(floors, campaign.Floor{
			Name: first.Name, Look: first.Look, Music: first.Music,
			Map: strings.ReplaceAll(yard.Map, "/", "\n"), Packs: yard.Packs,
		})
	}
	setup.Campaign.Floors = append(floors, setup.Campaign.Floors[:generated]...)
	dropOtherDistricts(setup.Campaign)
	return setup
}

// dropOtherDistricts leaves no mention of one that has no floor, so that a saved run passes the check.
func dropOtherDistricts(c *campaign.Campaign) {
	unused := func(district string) bool {
		return !slices.ContainsFunc(c.Floors, func(f campaign.Floor) bool { return f.District == district })
	}
	isLeft := func(districts *[]string) bool {
		forAll := len(*districts) == 0
		*districts = slices.DeleteFunc(slices.Clone(*districts), unused)
		return forAll || len(*districts) > 0
	}
	outlines, pieces := c.Outlines, c.Pieces
	c.Outlines, c.Pieces = nil, nil
	for _, outline := range outlines {
		if isLeft(&outline.Districts) {
			c.Outlines = append(c.Outlines, outline)
		}
	}
	for _, piece := range pieces {
		if isLeft(&piece.Districts) && len(c.Outlines) > 0 {
			c.Pieces = append(c.Pieces, piece)
		}
	}
}

// CryptOnMap is [OnMap] for Crypt.
func CryptOnMap(tb testing.TB, text string) game.Setup { return WithMap(tb, Crypt(tb, Seed), text) }

// WithMap puts a run on a text map.
func WithMap(tb testing.TB, setup game.Setup, text string) game.Setup {
	tb.Helper()
	var err error
	rows := strings.NewReader(strings.ReplaceAll(text, "/", "\n"))
	setup.Map, err = mapfile.ReadText(rows, mapfile.TextOptions{Legend: setup.Campaign.Legend()})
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

// Lookout is a yard in which three waits and a counter steal an arrow, and kill its archer.
var Lookout = Yard{Map: "#######/#@...a#/#######"}
