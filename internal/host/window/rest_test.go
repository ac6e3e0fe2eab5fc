package window

import (
	"testing"
	"time"

	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
)

func TestTheWindowRestsOnlyWhileTheGameWaits(t *testing.T) {
	var g tour.Guide
	launch := func(campaign string) {
		var err error
		if g, err = tour.Launch(campaign, 3); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(what string, a activity, want time.Duration) {
		t.Helper()
		a.waiting = g.Waiting()
		if got := restPeriod(a, g.Frame()); got != want {
			t.Errorf("%s: a picture every %v, want %v", what, got, want)
		}
	}
	settle := func() {
		for range 100 {
			g.Update(50 * time.Millisecond)
		}
	}
	idle := activity{focused: true, sinceInput: wakeful}

	launch("binday")
	expect("the title", idle, scenePeriod)
	expect("just after a key", activity{focused: true}, 0)
	expect("hidden", activity{hidden: true}, stillPeriod)
	g.Choose("Play Bin Day")
	settle()
	expect("a board", idle, boardPeriod)
	g.Act(g.Advice())
	expect("a turn's animation", idle, 0)
	settle()
	g.Settings().ReducedMotion = true
	g.Press(input.None)
	expect("reduced motion", idle, stillPeriod)

	launch("crypt")
	g.Choose("Play Crypt")
	g.Act(g.Advice())
	settle()
	expect("real time", idle, 0)
	g.Press(input.Back)
	expect("real time, paused", idle, boardPeriod)

	launch("binday")
	g.Choose("More games")
	g.Choose("World One")
	g.Press(input.Confirm, input.Wait)
	expect("a stage", idle, 0)
	g.Press(input.Back)
	expect("a stage, paused", idle, boardPeriod)
}
