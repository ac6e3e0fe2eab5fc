package spoken_test

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/spoken"
	"github.com/binday-game/binday/internal/ui/things"
)

// gap matches a sentence that lacks a word, as one does that names a spell with no name.
var gap = regexp.MustCompile(`^ |  | [.,;:!]| $|\(\)|%!|<nil>|\b(?i:the|from|own|to|a|an)[.,;:!]`)

func TestNothingThatIsSaidOfARandomCampaignLacksAWord(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for played := range 16 {
		setup, source := gametest.RandomInTurns(random, played%2 == 0)
		g := gametest.Start(t, setup)
		for v := g.View(); v.Outcome == view.Playing && v.Turn < 20; v = g.View() {
			for _, said := range allThatIsSaid(v) {
				if gap.MatchString(said) {
					t.Fatalf("%q is said on turn %d of\n%s", said, v.Turn, source)
				}
			}
			_, _ = g.Do(v.Legal[random.IntN(len(v.Legal))]) // it is legal
		}
	}
}

// allThatIsSaid tells of a board, of each thing on it, and of where each legal action would lead.
func allThatIsSaid(v *view.View) (said []string) {
	rules, forecaster := v.Rules.Campaign, game.NewForecaster(v)
	board := &screen.Board{Rules: rules, View: v, Things: things.Of(v, nil)}
	for _, section := range new(spoken.Narrator).Outline(screen.Bulletin{Frame: &screen.Frame{Board: board}}) {
		said = append(said, section.Lines...)
	}
	for _, thing := range board.Things.All() {
		entry := thing.Entry()
		said = append(said, entry.Title, entry.Text)
	}
	for _, action := range v.Legal {
		preview, _ := forecaster.Preview(action) // it is legal
		said = append(said, narrate.Blows(preview.Events))
		for _, e := range preview.Events {
			said = append(said, narrate.Event(rules, e).Text)
		}
		for _, line := range narrate.Turn(rules, preview.Events) {
			said = append(said, line.Text)
		}
		if !v.Choosing() {
			said = append(said, spoken.Forecast(board, action))
		}
	}
	return said
}
