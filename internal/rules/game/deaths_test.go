package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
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

func TestRemove(t *testing.T) {
	maw := tile("maw", "M", `{ on = "entered", effects = [{ do = "remove", amount = 2 }] }`)
	for _, c := range []struct {
		scene
		toml string
	}{
		{scene{"a shield does not save an enemy from the pit", "@mO", "e", "@..", "10"}, ""},
		{scene{"nor does its HP", "@zO", "e", "@..", "10"}, strings.Replace(enemy, "hp = 9", "hp = 999", 1)},
		{scene{"a barrel that goes down it does not burst", "@BO", "e", "@..", "10"}, ""},
		{scene{"a boss is only hurt", "@zM", "e", "@.z", "10 7"}, enemy + "boss = true\n" + maw},
		{scene{"and so is the hero", "@M", "e", ".@", "8"}, maw},
	} {
		c.checkIn(t, still(menagerie(t, c.text, c.toml)))
	}
}

func TestTilesAndTriggersAreNotSpells(t *testing.T) {
	mends := func(by string) string {
		return enemy + trigger(`on = "hurt"`, `by = "`+by+`"`, `effects = [{ do = "heal", amount = 9 }]`)
	}
	for _, c := range []struct {
		scene
		toml string
	}{
		{scene{"glass does not split a slime", "@sv.", "e", "@.s.", "10 5"}, ""},
		{scene{"nor does a barrel", "@Bs.", "e", "@.s.", "7 2"}, ""},
		{scene{"by a tile", "@zv", "e", "@.z", "10 9"}, mends("tile")},
		{scene{"by a trigger", "@Bz", "e", "@.z", "7 9"}, mends("trigger")},
	} {
		c.checkIn(t, still(menagerie(t, c.text, c.toml)))
	}
}

func TestASleeperIsRememberedAsItWasLastSeen(t *testing.T) {
	const relic = "[[items]]\nname = 'relic'\nsprite = 'relic'\nglyph = 'R'\nrelic = true\n"
	drip := tile("drip", "D", `{ on = "turn", footprint = "ring", effects = [{ do = "damage", amount = 1 }] }`)
	g := gametest.Start(t, menagerie(t, "@...zD/.#####/.#####/R#####", relic+drip+enemy))
	play(t, g, "ss")
	was := g.View().Sleepers
	for turn := range 9 { // it dies in these
		play(t, g, ".")
		if now := g.View().Sleepers; len(now) != 1 || now[0].State != was[0].State {
			t.Fatalf("after %d turns, %+v has become %+v", turn+1, was, now)
		}
	}
	play(t, g, "nn")
	if v := g.View(); len(v.Sleepers) > 0 || len(v.Corpses) != 1 {
		t.Errorf("in sight again, the sleepers are %v and the corpses %v", v.Sleepers, v.Corpses)
	}
}

func TestADeadEnemysTriggersEndWithItsChain(t *testing.T) {
	ghost := caster("x", "mage", "footprint = 'cloud'\nrange = 3\nlasts = 9\neffects = [{ do = 'damage', amount = 1, target = 'foes' }]")
	breeds := trigger(`on = "hits"`, `effects = [{ do = "summon", enemy = "barrel" }]`)
	setup := menagerie(t, "....@x#/.....##", ghost+breeds, "cross")
	setup.Campaign.Rules.Collision = 9
	g := gametest.Start(t, setup)
	if events := play(t, g, "NNNNN"); len(ofType(events, view.Summoned)) != 1 {
		t.Fatalf("while it lives: %+v", events)
	}
	events := play(t, g, "e")
	if len(ofType(events, view.Died)) != 1 || !slices.ContainsFunc(events, view.Event.HurtsHero) || len(ofType(events, view.Summoned)) > 0 {
		t.Errorf("once it is dead: %+v", events)
	}
	bursts := trigger(`on = "died"`, `effects = [{ do = "damage", amount = 1, target = "other" }]`)
	s := scene{"but not before", "@z#", "e", "@B#", "9"}
	setup = menagerie(t, s.text, enemy+bursts+breeds)
	setup.Campaign.Rules.Collision = 9
	s.checkIn(t, setup)
}

func TestAWoundLeavesOutWhatGoesToANewHalf(t *testing.T) {
	g := gametest.Start(t, still(menagerie(t, "@.../.s../....", "", "cross")))
	play(t, g, "....")
	preview, err := game.NewForecaster(g.View()).Preview(parse('.'))
	if err != nil || len(ofType(preview.Events, view.Split)) != 1 || len(preview.Wounds) != 1 || preview.Wounds[0].HP != 3 {
		t.Errorf("the wounds are %+v (%v), want one of 3", preview.Wounds, err)
	}
}
