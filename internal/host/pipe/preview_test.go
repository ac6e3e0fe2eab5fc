package pipe_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestAPreviewCallsAnUntriedCanByItsLabel(t *testing.T) {
	lines := converse(t, gametest.BinDayOnMap(t, "@1...a/......"), "east\nwait\nwait\nwait\npreview take 1\n")
	mustSay(t, lines[5], `"type":"cast"`, ` can fires."`)
}

func TestEveryLegalActionOfARandomCampaignHasAPreview(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for played := range 40 {
		setup, source := gametest.RandomInTurns(random, played%2 == 0)
		input, previews := previewingEverything(gametest.Start(t, setup), random)
		answers := strings.Join(converse(t, setup, input), "\n")
		if got := strings.Count(answers, `{"preview":`); got != previews {
			t.Fatalf("%d of %d previews were given, in\n%s", got, previews, source)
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
