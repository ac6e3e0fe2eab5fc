package play_test

import (
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestABeatShowsEachCauseBeforeItsEffect(t *testing.T) {
	// Spray pushes the bag against the wall, which kills it, and then the archer's mark lands.
	g := gametest.Start(t, gametest.BinDayOnMap(t, "#b@...a", "spray", "fizz", "burst"))
	turn := play.Turn{Pace: 100 * time.Millisecond}
	for !slices.ContainsFunc(turn.Events, func(e view.Event) bool { return e.Type == view.Cast }) {
		var err error
		turn.Events, err = g.Do(view.Action{Verb: view.Wait, Way: grid.West})
		if err != nil {
			t.Fatal(err)
		}
	}
	parts := []func(view.Event) bool{
		func(e view.Event) bool { return e.Type == view.Cast && e.Subject.ID == view.HeroID },
		view.Event.IsCollision,
		func(e view.Event) bool { return e.Type == view.Died },
		func(e view.Event) bool { return e.Type == view.Cast && e.Subject.ID != view.HeroID },
		view.Event.HurtsHero,
	}
	var starts []time.Duration
	for _, is := range parts {
		for i, start := range turn.Timed {
			if is(turn.Events[i]) {
				starts = append(starts, start)
				break
			}
		}
	}
	if len(slices.Compact(slices.Clone(starts))) != len(parts) || !slices.IsSorted(starts) || turn.Length() > time.Second {
		t.Errorf("the parts begin at %v, of %v", starts, turn.Length())
	}
}

func TestVentsFlareTogether(t *testing.T) {
	g := gametest.Start(t, gametest.RoundOnMap(t, "t.t.t/@####/..#.G"))
	var turn play.Turn
	for range 4 {
		turn.Events, _ = g.Do(view.Action{Verb: view.Wait})
	}
	var starts []time.Duration
	for i, start := range turn.Timed {
		if e := turn.Events[i]; e.Type == view.Cast && e.Subject.Creature.IsTrap() {
			starts = append(starts, start)
		}
	}
	if len(starts) != 3 || starts[0] != starts[2] || starts[0] <= play.Inhale {
		t.Errorf("they flare at %v", starts)
	}
}

func TestALongChainIsHurried(t *testing.T) {
	turn := play.Turn{Events: slices.Repeat([]view.Event{{Type: view.Cast}}, 250)}
	if length := turn.Length(); length > 4*time.Second {
		t.Errorf("it takes %v", length)
	}
}
