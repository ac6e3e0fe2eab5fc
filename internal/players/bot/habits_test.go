package bot

import (
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// steady returns what a bot does when it does not blunder.
func steady(name string, v *view.View) view.Action {
	f := newFighter(name)
	f.blunderOdds = 0
	return f.Act(v)
}

// afterWaits returns the view of a yard once the hero has waited some turns.
func afterWaits(t *testing.T, text string, turns int) *view.View {
	t.Helper()
	g := gametest.Start(t, gametest.RoundOnMap(t, text))
	for range turns {
		if _, err := g.Do(view.Action{Verb: view.Wait}); err != nil {
			t.Fatal(err)
		}
	}
	return g.View()
}

func TestEachHabitOverridesWhatTheCasualPlayerWouldDo(t *testing.T) {
	verb := func(verb view.Verb) func(*view.View, view.Action) bool {
		return func(_ *view.View, a view.Action) bool { return a.Verb == verb }
	}
	shoves := func(v *view.View, a view.Action) bool { return game.Imagine(v).Bumps(a) }
	for _, c := range []struct {
		name, text string
		waits      int
		does       func(*view.View, view.Action) bool
		want       bool
	}{
		{AlwaysCounter, "t@t#b/...##", 3, verb(view.Counter), true},
		{CasualNoCounter, "@...a", 3, verb(view.Counter), false},
		{NoShove, "@GO/...", 0, shoves, false},
		{Kiter, "@GO/...", 0, shoves, false},
		{Kiter, "@...a/.####", 3, verb(view.Step), true},
		{Lazy, "@..G/O...", 0, verb(view.Wait), true},
	} {
		v := afterWaits(t, c.text, c.waits)
		got, casual := steady(c.name, v), steady(Casual, v)
		if c.does(v, got) != c.want || c.does(v, casual) == c.want {
			t.Errorf("on %s, %s plays %v, and casual %v", c.text, c.name, got, casual)
		}
	}
}

func TestTheLazyPlayerStirsIfAWaitWouldHurt(t *testing.T) {
	if got := steady(Lazy, afterWaits(t, "@GO/...", 0)); got.Verb == view.Wait {
		t.Errorf("it plays %v", got)
	}
}

func TestABlunderKeepsToTheHabitAndNeverRewinds(t *testing.T) {
	v := afterWaits(t, "a.@..a/..G...", 3)
	for luck := range uint64(30) {
		for name, keeps := range map[string]func(view.Action) bool{
			Novice:        func(a view.Action) bool { return a.Verb != view.Rewind },
			AlwaysCounter: func(a view.Action) bool { return a.Verb == view.Counter },
			NoShove:       func(a view.Action) bool { return !game.Imagine(v).Bumps(a) },
			Kiter:         func(a view.Action) bool { return a.Verb == view.Step },
		} {
			player, _ := New(name, v.Rules.Campaign, luck)
			player.(*fighter).blunderOdds = 1
			if got := player.Act(v); !keeps(got) {
				t.Errorf("%s plays %v", name, got)
			}
		}
	}
}

func TestABotWithNothingAllowedWaits(t *testing.T) {
	if got := steady(Kiter, afterWaits(t, "@G", 0)); got.Verb != view.Wait {
		t.Errorf("it plays %v", got)
	}
}
