package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// above starts a run whose first floor is a text map, over Bin Day's own.
func above(t *testing.T, text string) *game.Game {
	t.Helper()
	setup := gametest.BinDay(t, 1)
	setup.Campaign.Floors[0] = campaign.Floor{Map: text}
	return gametest.Start(t, setup)
}

func ride(t *testing.T, g *game.Game, outcome view.ChuteOutcome) *view.View {
	t.Helper()
	if _, err := g.Do(view.Action{Verb: view.Ride, Outcome: outcome}); err != nil {
		t.Fatal(err)
	}
	return g.View()
}

func TestAChuteIsSafeToWalkOnAndIsRiddenOnlyFromItsMouth(t *testing.T) {
	g := above(t, "@:.>")
	for _, c := range []struct {
		actions string
		mayRide bool
	}{{"", false}, {"e.", true}, {"e", false}} {
		play(t, g, c.actions)
		_, err := g.Clone().Do(view.Action{Verb: view.Ride})
		if v := g.View(); v.Floor != 1 || v.MayRide != c.mayRide || (err == nil) != c.mayRide {
			t.Errorf("after %q: floor %d, error %v", c.actions, v.Floor, err)
		}
	}
}

func TestTheFloorBelowIsTheSameEitherWay(t *testing.T) {
	g := above(t, "@:>")
	play(t, g, "e")
	byChute, withCan := ride(t, g.Clone(), view.Through), ride(t, g.Clone(), view.WithCan)
	play(t, g, "e")
	if !reflect.DeepEqual(byChute, g.View()) || byChute.Floor != 2 {
		t.Error("the chute leads elsewhere")
	}
	if !reflect.DeepEqual(withCan.Terrain, byChute.Terrain) || len(withCan.Items) != len(byChute.Items)+1 {
		t.Error("the can is not the only difference")
	}
}

func TestTheCanWonIsTheOneOnOfferKnownAndNotInTheBin(t *testing.T) {
	prizes := map[string]bool{}
	for seed := range uint64(12) {
		setup := gametest.BinDay(t, seed)
		setup.Campaign.Floors[0], setup.Campaign.Hero.Cans = campaign.Floor{Map: "@:>"}, []string{"arrow", "lob", "ram"}
		g := gametest.Start(t, setup)
		play(t, g, "e")
		offer := g.View().Chutes[0].Prize.Name
		won, _ := ride(t, g, view.WithCan).CanUnderfoot()
		prizes[offer] = true
		if won.Spell.String() != offer || slices.Contains(setup.Campaign.Hero.Cans, offer) {
			t.Errorf("seed %d offers %q, and gives %+v", seed, offer, won)
		}
	}
	if len(prizes) != 3 {
		t.Errorf("the prizes are %v", prizes)
	}
}

func TestGivingUpCostsOnlyTheCanAndLeavesBothWaysOpen(t *testing.T) {
	g := above(t, "@:>\n.b")
	play(t, g, "e")
	if v := ride(t, g, view.GaveUp); v.Floor != 1 || v.BeatIn != 4 || v.Hero.HP != 8 || v.Chutes[0].Prize != nil {
		t.Fatalf("%+v", v)
	}
	if _, err := g.Do(view.Action{Verb: view.Ride, Outcome: view.WithCan}); err == nil {
		t.Error("the can is still there")
	}
	byChute := ride(t, g.Clone(), view.Through)
	play(t, g, "e")
	if byChute.Floor != 2 || g.View().Floor != 2 {
		t.Error("a way is shut")
	}
}

func TestABossShutsAChuteAndClassicHasNone(t *testing.T) {
	g := above(t, "@:.+I>")
	play(t, g, "e")
	if g.View().MayRide || len(after(t, "@:>", "e").Chutes) > 0 {
		t.Error("there is an open chute")
	}
}
