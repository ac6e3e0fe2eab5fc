package tour

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
)

// raidUntil lets a bot play in real time until a view is wanted or the run ends.
// It taps a key for each turn, and the clock does the rest.
func (g Guide) raidUntil(raider *bot.Raider, wanted func(*view.View) bool) {
	first := true
	for b := g.Frame().Board; b != nil && b.View.Outcome == view.Playing && !wanted(b.View); b = g.Frame().Board {
		turn, action := b.View.Turn, raider.Act(b.View)
		if action.Way != 0 {
			g.Handle(input.Intent{Command: input.Move, Way: action.Way, InPlace: action.Verb == view.Wait})
		} else if first {
			g.Press(input.Wait) // after a pause, time waits for a key
		}
		first = false
		for g.Frame().Board.View.Turn == turn || g.Frame().Board.Live.SinceTurn < 0 {
			g.Update(campaign.TurnTime / 2)
		}
	}
}

func (v visit) crypt() {
	v.help()
	v.Choose("Play Crypt")
	var raider bot.Raider
	moment := func(name string, wanted func(*view.View) bool) {
		v.raidUntil(&raider, wanted)
		v.shoot(name, 0)
	}
	moment("start", func(now *view.View) bool { return now.Turn > 10 })
	moment("sleepers", func(now *view.View) bool { return now.Turn > 200 && len(now.Enemies) > 2 })
	moment("relic", func(now *view.View) bool {
		return slices.ContainsFunc(now.Items, func(it view.Item) bool {
			return it.Kind == "counterspell" && view.Distance(it.At, now.Hero.At) < 3
		})
	})
	moment("waking", func(now *view.View) bool { return now.Ticking && now.BeatIn < 195 })
	moment("sweep", func(now *view.View) bool { return len(now.Sweeps) > 0 && now.Sweeps[0].In < 4 })
	moment("marks", func(now *view.View) bool { return now.BeatIn == 8 && len(now.Marks) > 0 })
	moment("cast", func(now *view.View) bool { return now.BeatIn == 197 })
	moment("arrow", func(now *view.View) bool { return len(now.Missiles) > 0 })
	v.Press(input.Blur)
	v.shoot("pause", time.Second)
	v.Press(input.Back)
	v.raidUntil(&raider, func(*view.View) bool { return false })
	v.shoot("win", 2*time.Second)
	v.Press(input.Confirm)
	v.raidUntil(&bot.Raider{OnlyRuns: true}, func(*view.View) bool { return false })
	v.shoot("death", 900*time.Millisecond)
	v.shoot("loss", 2*time.Second)
}
