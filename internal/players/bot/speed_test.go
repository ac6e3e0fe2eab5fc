package bot_test

import (
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// BenchmarkExpert plays four whole runs of each campaign.
func BenchmarkExpert(b *testing.B) {
	b.Run("binday", func(b *testing.B) { playWholeRuns(b, gametest.BinDay) })
	b.Run("round", func(b *testing.B) { playWholeRuns(b, gametest.Round) })
}

func playWholeRuns(b *testing.B, run func(testing.TB, uint64) game.Setup) {
	for b.Loop() {
		for seed := range uint64(4) {
			setup := run(b, seed)
			g := gametest.Start(b, setup)
			player, err := bot.New(bot.Expert, setup.Campaign, seed)
			for v := g.View(); err == nil && v.Outcome == view.Playing; v = g.View() {
				_, err = g.Do(player.Act(v))
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
