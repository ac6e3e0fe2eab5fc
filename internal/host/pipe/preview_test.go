package pipe_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/mapfile"
)

func TestAPreviewCallsAnUntriedCanByItsLabel(t *testing.T) {
	lines := converse(t, gametest.BinDayOnMap(t, "@1...a/......"), "east\nwait\nwait\nwait\npreview take 1\n")
	mustSay(t, lines[5], `"type":"cast"`, ` can fires."`)
}

func TestEveryLegalActionOfARandomCampaignHasAPreview(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for played := 0; played < 40; {
		text, floor := campaigntest.Random(random), campaigntest.Map(random, campaigntest.Glyphs)
		if played%2 == 0 {
			text, floor = campaigntest.InYards(random), ""
		}
		rules, err := campaign.Read(strings.NewReader(text), "random.toml", nil)
		if err != nil || rules.Rules.RealTime {
			continue // many do not pass the check
		}
		setup := game.Setup{Campaign: rules, Seed: random.Uint64()}
		if floor != "" {
			setup.Map, _ = mapfile.ReadText(strings.NewReader(floor), mapfile.TextOptions{Legend: rules.Legend()})
		}
		g, err := game.New(setup)
		if err != nil {
			continue
		}
		played++
		input, previews := previewingEverything(g, random)
		answers := strings.Join(converse(t, setup, input), "\n")
		if got := strings.Count(answers, `{"preview":`); got != previews {
			t.Fatalf("%d of %d previews were given, in\n%s\n%s", got, previews, text, floor)
		}
	}
}

// previewingEverything returns some random turns, each after a preview of every legal action.
func previewingEverything(g *game.Game, random *rand.Rand) (input string, previews int) {
	var lines []string
	for v := g.View(); v.Outcome == view.Playing && v.Turn < 20; v = g.View() {
		for _, action := range v.Legal {
			lines = append(lines, "preview "+action.String())
		}
		previews += len(v.Legal)
		action := v.Legal[random.IntN(len(v.Legal))]
		_, _ = g.Do(action) // it is legal
		lines = append(lines, action.String())
	}
	return strings.Join(lines, "\n"), previews
}
