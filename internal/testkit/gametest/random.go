package gametest

import (
	"math/rand/v2"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	"github.com/binday-game/binday/mapfile"
)

// RandomInTurns returns a run of a random campaign that is not in real time, and the text of that
// campaign and of any map.
func RandomInTurns(random *rand.Rand, inYards bool) (setup game.Setup, source string) {
	for {
		text, floor := campaigntest.Random(random), campaigntest.Map(random, campaigntest.Glyphs)
		if inYards {
			text, floor = campaigntest.InYards(random), ""
		}
		rules, err := campaign.Read(strings.NewReader(text), "random.toml", nil)
		if err != nil || rules.Rules.RealTime {
			continue // many do not pass the check
		}
		setup = game.Setup{Campaign: rules, Seed: random.Uint64()}
		if floor != "" {
			setup.Map, _ = mapfile.ReadText(strings.NewReader(floor), mapfile.TextOptions{Legend: rules.Legend()})
		}
		if _, err := game.New(setup); err == nil {
			return setup, text + "\n" + floor
		}
	}
}
