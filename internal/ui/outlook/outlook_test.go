package outlook_test

import (
	"fmt"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/outlook"
)

func afterWaiting(t *testing.T, text string, turns int) *view.View {
	t.Helper()
	g := gametest.Start(t, gametest.BinDayOnMap(t, text))
	for range turns {
		if _, err := g.Do(view.Action{Verb: view.Wait, Way: grid.West}); err != nil {
			t.Fatal(err)
		}
	}
	return g.View()
}

func TestIntentsFollowTheActionAndTheOrderOfActing(t *testing.T) {
	wait, east := view.Action{Verb: view.Wait}, view.Action{Verb: view.Wait, Way: grid.East}
	for _, c := range []struct {
		text   string
		turns  int
		action view.Action
		want   string
	}{
		{"@b..a", 0, wait, "[is unaware is unaware]"},
		{"@b..a", 1, wait, "[hits you for 1 readies arrow]"},
		{"@b..a", 3, wait, "[hits you for 1 marks arrow]"},
		{"@b..a", 4, wait, "[dies arrow hits you for 2]"},
		{"@...a/.....", 4, view.StepTo(grid.South), "[fires arrow]"},
		{"@...a/.....", 4, view.Action{Verb: view.Counter, Way: grid.South}, "[waits]"},
		{"@b", 4, east, "[dies]"},
		{"G..@.b", 1, wait, "[moves moves]"},
	} {
		v := afterWaiting(t, c.text, c.turns)
		preview, err := game.NewForecaster(v).Preview(c.action)
		if got := fmt.Sprint(outlook.Intents(v, &preview)); err != nil || got != c.want {
			t.Errorf("%s after %d turns, %v: got %s (%v), want %s", c.text, c.turns, c.action, got, err, c.want)
		}
	}
}

func TestOnlyTheNearestAttackerIsCounterable(t *testing.T) {
	intents := outlook.Intents(afterWaiting(t, "a..@....l", 4), nil)
	if len(intents) != 2 || intents[0].Counterable == intents[1].Counterable {
		t.Errorf("%+v", intents)
	}
}

func TestEachLegalStepHasItsCost(t *testing.T) {
	v := afterWaiting(t, "@...a/.....", 4)
	v.Hero.HP = 2
	if got := fmt.Sprint(outlook.Steps(v, game.NewForecaster(v).Preview)); got != "[{east (1,0) 2 true false false 0 <nil>} {south (0,1) 0 false false false 0 <nil>}]" {
		t.Error(got)
	}
}
