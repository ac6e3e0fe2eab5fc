package game_test

import (
	"testing"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestAFloorIsNotCleanWhileASummonsIsDue(t *testing.T) {
	const rise = `last_spell = "rise"
[[spells]]
name = "rise"
footprint = "self"
animation = "fx.flame"
effects = [{ do = "summon", enemy = "leech" }]
`
	setup := still(menagerie(t, "@z#", enemy+rise, "cross"))
	setup.Campaign.Rules.Collision, setup.Campaign.Rules.CleanHeal, setup.Campaign.Hero.HP = 9, 2, 1
	g := gametest.Start(t, setup)
	for turn, action := range "eNNNN" {
		events := play(t, g, string(action))
		if v := g.View(); v.Clean || v.Hero.HP != 1 || len(ofType(events, view.Cleaned)) > 0 {
			t.Fatalf("on turn %d it is clean: %v, and the hero has %d HP", turn+1, v.Clean, v.Hero.HP)
		}
	}
	play(t, g, "e")
	if v := g.View(); !v.Clean || v.Hero.HP != 3 {
		t.Errorf("at last it is clean: %v, and the hero has %d HP", v.Clean, v.Hero.HP)
	}
}

func TestTheCleanHealComesOnceAFloor(t *testing.T) {
	nest := tile("nest", "N", `{ on = "entered", who = "hero", effects = [{ do = "summon", enemy = "leech" }] }`)
	setup := still(menagerie(t, "l@N.", nest))
	setup.Campaign.Rules.Collision, setup.Campaign.Rules.CleanHeal, setup.Campaign.Hero.HP = 9, 2, 1
	g := gametest.Start(t, setup)
	if events := play(t, g, "wee"); len(ofType(events, view.Died)) != 1 || !g.View().Clean || g.View().Hero.HP != 3 {
		t.Errorf("the hero has %d HP after %+v", g.View().Hero.HP, events)
	}
}
