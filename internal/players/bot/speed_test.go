package bot_test

import (
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// BenchmarkExpert plays four whole runs of Bin Day.
func BenchmarkExpert(b *testing.B) {
	for b.Loop() {
		for seed := range uint64(4) {
			setup := gametest.BinDay(b, seed)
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
