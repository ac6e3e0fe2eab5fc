package outlook_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/outlook"
)

func do(t *testing.T, g *game.Game, action view.Action) {
	t.Helper()
	if _, err := g.Do(action); err != nil {
		t.Fatal(err)
	}
}

// waitForBeat waits until that is next.
func waitForBeat(t *testing.T, g *game.Game) (*view.View, outlook.Previewer) {
	t.Helper()
	for g.View().BeatIn > 1 {
		do(t, g, view.Action{Verb: view.Wait})
	}
	return g.View(), game.NewForecaster(g.View()).Preview
}

func rotationOf(v *view.View) string {
	boss, _ := v.Boss()
	var names []string
	for _, s := range outlook.Rotation(v, boss) {
		names = append(names, outlook.BeatName(s))
	}
	return fmt.Sprint(names)
}

func TestARotationFollowsTheBoss(t *testing.T) {
	g := gametest.Start(t, gametest.Runaway(t))
	for _, want := range []string{"[Drive Drive Tip]", "[Drive Tip Drive]", "[Tip Drive Drive]", "[Drive Drive Tip]"} {
		before := rotationOf(g.View())
		v, _ := waitForBeat(t, g)
		if before != want || rotationOf(v) != want {
			t.Fatalf("it goes from %s to %s, and should be %s", before, rotationOf(v), want)
		}
		do(t, g, view.Action{Verb: view.Wait})
	}
}

func TestARotationStartsAfreshWithAPhase(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@bD./....")
	cart := gametest.Enemy(t, setup, "D")
	cart.Takes, cart.HP = nil, cart.Phases[0].HP+1
	cart.Phases[0].Spells = []string{"tip", "drive"}
	g := gametest.Start(t, setup)
	do(t, g, view.StepTo(grid.East))
	if got := rotationOf(g.View()); got != "[Rest Tip Drive]" {
		t.Errorf("it is %s", got)
	}
}

func TestABossWithOneSpellHasNoRotation(t *testing.T) {
	setup := gametest.Runaway(t)
	gametest.Enemy(t, setup, "D").Spells = []string{"drive"}
	if got := rotationOf(gametest.Start(t, setup).View()); got != "[]" {
		t.Errorf("it is %s", got)
	}
}

func TestEachAftertasteHasItsPrice(t *testing.T) {
	for want, effect := range map[string]campaign.Effect{
		"-2 HP":     {Do: "damage", Amount: 2, Target: "other"},
		"rooted 3":  {Do: "root", Amount: 3, Target: "other"},
		"pushed":    {Do: "push", Target: "other"},
		"a dud":     {Do: "dud"},
		"lose Fizz": {Do: "swallow"},
		"":          {Do: "shield", Amount: 1, Target: "caster"},
	} {
		v, preview := waitForBeat(t, gametest.Start(t, gametest.Aftertaste(t, effect)))
		o, legal := outlook.Weigh(v, preview, view.Action{Verb: view.Counter, Way: grid.West})
		if got := o.Price.With(o.Harm); !legal || got != want {
			t.Errorf("%s costs %q, and should cost %q", effect.Do, got, want)
		}
	}
}

func TestTheKickOfTheHerosOwnCanIsNoPrice(t *testing.T) {
	setup := gametest.RoundOnMap(t, "..@..#G", "fizz")
	setup.Campaign.Hero.Tabs = []string{"kick"}
	_, preview := waitForBeat(t, gametest.Start(t, setup))
	p, _ := preview(view.Action{Verb: view.Wait, Way: grid.East})
	if len(outlook.Courses(&p)) != 1 || len(outlook.PriceOf(&p)) > 0 {
		t.Errorf("the courses are %v, and the price %v", outlook.Courses(&p), outlook.PriceOf(&p))
	}
}

func TestABangersKillsAreCounted(t *testing.T) {
	v, preview := waitForBeat(t, gametest.Start(t, gametest.RoundOnMap(t, "@.O$b#G", "wrap")))
	wait, _ := outlook.Weigh(v, preview, view.Action{Verb: view.Wait})
	if steps := outlook.Steps(v, preview); wait.Kills != 1 || steps[0].Kills != 1 {
		t.Errorf("a wait kills %d, and the steps are %+v", wait.Kills, steps)
	}
}

func TestASummonsLandsWhereItWasForeseenTo(t *testing.T) {
	for _, can := range []string{"dump", "banger"} {
		g := gametest.Start(t, gametest.RoundOnMap(t, "......##/@.....#G/......##", can))
		_, preview := waitForBeat(t, g)
		action := view.Action{Verb: view.Wait, Way: grid.East}
		p, _ := preview(action)
		do(t, g, action)
		var foreseen, landed []image.Point
		for _, landing := range outlook.Landings(&p) {
			foreseen = append(foreseen, landing.At)
		}
		for _, prop := range g.View().Props {
			landed = append(landed, prop.At)
		}
		if len(landed) == 0 || !slices.Equal(foreseen, landed) {
			t.Errorf("%s is foreseen at %v, and lands at %v", can, foreseen, landed)
		}
	}
}
