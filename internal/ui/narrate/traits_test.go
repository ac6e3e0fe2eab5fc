package narrate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func TestEachKeyOfAnEnemyIsTold(t *testing.T) {
	rules := gametest.Round(t, 0).Campaign
	later := &content.Creature{Phase: 1, PhaseHP: 4, PhaseName: "Angry"}
	later.Phases = []*content.Creature{{}, later}
	ram := &content.Spell{Name: "ram", Shape: spell.Shape{Footprint: spell.Ring}, Early: true, Unstoppable: true}
	for want, kind := range map[string]content.Creature{
		"step and strike":                          {Quick: true},
		"It flies":                                 {Flies: true},
		"a line spell straight back":               {Reflects: true},
		"runs for a hatch":                         {Flees: true},
		"count is 1 shorter":                       {Count: -1},
		"nothing at its front":                     {Takes: []content.Modifier{{Side: spell.FrontSide, None: true}}},
		"It changes at 4 HP, where any hit stops.": {Phases: later.Phases},
		"count ahead, and cannot be countered.":    {Spells: []*content.Spell{ram, ram}},
		"Why not?":                                 {Question: "Why not?"},
	} {
		if got := narrate.Enemy(rules, &kind).Text; !strings.Contains(got, want) {
			t.Errorf("%q does not say %q", got, want)
		}
	}
}

func TestAThiefIsToldOfWithItsLoot(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@x....*"})
	setup.Campaign.Hero.Tabs = []string{"straw"}
	log, v := play(t, setup, "wait")
	text := narrate.Body(v, v.Enemies[0]).Text
	if !strings.Contains(log, "snatches your Straw tab") || !strings.HasPrefix(text, "It has your Straw tab") {
		t.Errorf("the log is %q, and examine says %q", log, text)
	}
}

func TestAFleeingThiefOffersNoDuel(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@x....*"})
	hero := &setup.Campaign.Hero
	hero.Tabs, hero.Shoves, hero.Damage = []string{"straw"}, false, 1
	_, v := play(t, setup, "wait")
	if text := narrate.Body(v, v.Enemies[0]).Text; !strings.Contains(text, "running for a hatch") || strings.Contains(text, "If you strike first") {
		t.Error(text)
	}
}

func TestASweepIsToldAsTheHeroWouldTakeIt(t *testing.T) {
	setup := gametest.Crypt(t, 0)
	sweeper := setup.Campaign.Enemies[slices.IndexFunc(setup.Campaign.Enemies, func(e campaign.Enemy) bool { return e.WindUpTurns > 0 })]
	setup.Campaign.Items = nil // so that no relic keeps it asleep
	setup.Campaign.Hero.Takes = []content.Modifier{{By: spell.ByBlow, Add: 1}}
	gametest.Enemy(t, setup, sweeper.Glyph).Drops = nil
	g := gametest.Start(t, gametest.WithMap(t, setup, "@"+sweeper.Glyph))
	for len(g.View().Sweeps) == 0 && g.View().Turn < 100 {
		_, _ = g.Do(view.Action{Verb: view.Wait}) // always legal
	}
	v := g.View()
	if got, want := narrate.Sweep(v, v.Sweeps[0]).Text, fmt.Sprintf("for %d.", sweeper.Damage+1); !strings.HasSuffix(got, want) {
		t.Errorf("%q does not say %q", got, want)
	}
}
