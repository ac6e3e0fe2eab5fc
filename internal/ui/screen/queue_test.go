package screen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// afterWaits starts a run, and waits some turns.
func afterWaits(t *testing.T, setup game.Setup, waits int) tour.Guide {
	t.Helper()
	app, err := screen.New(screen.Config{Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	g := tour.For(app)
	g.Press(input.Confirm)
	g.Press(slices.Repeat([]input.Command{input.Wait}, waits)...)
	return g
}

func fieldsIn(g tour.Guide, group screen.FieldGroup) []screen.Field {
	return slices.DeleteFunc(slices.Clone(g.Frame().Board.Fields), func(f screen.Field) bool { return f.Group != group })
}

func TestAStolenTabIsStruckFromItsPlace(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@x......*"})
	setup.Campaign.Hero.Tabs = []string{"twin"}
	if front := fieldsIn(afterWaits(t, setup, 0), screen.Can)[0]; front.Tab == nil || front.TabStolen || len(front.Ways) != 2 {
		t.Errorf("at first the front is %+v", front)
	}
	if says := afterWaits(t, setup, 0).Frame().Board.Intents[0].Says; !strings.Contains(says, "robs you") {
		t.Errorf("the thief only %s", says)
	}
	front := fieldsIn(afterWaits(t, setup, 1), screen.Can)[0]
	if !front.TabStolen || len(front.Ways) > 0 || !strings.Contains(front.About.Text, "stolen") {
		t.Errorf("once robbed, the front is %+v", front)
	}
}

func TestADudHasAPlaceInFrontOfTheCans(t *testing.T) {
	g := afterWaits(t, gametest.RoundOnMap(t, "@Op"), 3)
	if trade := g.Frame().Board.Trade; !slices.Contains(trade[0].Price, "a dud") || len(trade[1].Price) > 0 {
		t.Errorf("the trade does not warn of the dud: %+v", trade)
	}
	g.Act(view.Action{Verb: view.Counter, Way: grid.West})
	cans := fieldsIn(g, screen.Can)
	if len(cans) != len(g.Frame().Board.View.Bin)+1 || !cans[0].Empty || strings.Contains(cans[1].Label, "+") {
		t.Errorf("the queue is %+v", cans)
	}
}

func TestACounterTakesTheFrontCansPlaceUnlessBothFire(t *testing.T) {
	for _, linings := range [][]string{nil, {"double bag"}} {
		setup := gametest.RoundOnMap(t, "@OOOa")
		setup.Campaign.Hero.Linings = linings
		g := afterWaits(t, setup, 3)
		g.Press(input.Counter)
		both, hint := len(linings) > 0, g.Frame().Board.Hint
		if fieldsIn(g, screen.Can)[0].Stolen == both || strings.Contains(hint, "after your Fizz") != both {
			t.Errorf("with %v it says %q", linings, hint)
		}
	}
}

func TestLiningsAreOnTheHUDAndInThePauseMenu(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@Oa")
	setup.Campaign.Hero.Linings = []string{"rattle"}
	g := afterWaits(t, setup, 0)
	about := g.Frame().Board.View.Linings[0].About
	if held := fieldsIn(g, screen.Lining); len(held) != 1 || !strings.Contains(held[0].About.Text, about) {
		t.Errorf("the HUD has %+v", held)
	}
	g.Press(input.Back)
	g.Choose("Your bin")
	if rows := fmt.Sprint(g.Frame().Page.Rows); !strings.Contains(rows, about) {
		t.Errorf("the page has %s", rows)
	}
}

func TestTheHeroLooksLikeItsBin(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@Oa")
	for _, bin := range setup.Campaign.Bins {
		chosen := setup
		rules, err := setup.Campaign.WithBin(bin.Name)
		if err != nil {
			t.Fatal(err)
		}
		chosen.Campaign = rules
		if got := afterWaits(t, chosen, 0).Frame().Board.View.Hero.Sprite(); got != bin.Sprite {
			t.Errorf("the %s bin is drawn as %q", bin.Name, got)
		}
	}
}

func TestAMarkThatCannotBeCounteredSaysSo(t *testing.T) {
	setup := gametest.RoundOnMap(t, "....../@...D./......")
	for waits, want := range map[int]string{0: "in 4 turns, and cannot be", 3: "about to hit you, and cannot be"} {
		g := afterWaits(t, setup, waits)
		if b := g.Frame().Board; !strings.Contains(b.Hint, want) || b.Urgent != (waits > 0) {
			t.Errorf("after %d turns it says %q", waits, b.Hint)
		}
		g.Press(input.Counter)
		if log := g.Frame().Board.Log; strings.Contains(log[len(log)-1].Text, "standing on a mark") {
			t.Errorf("a counter is refused with %q", log[len(log)-1].Text)
		}
	}
}
