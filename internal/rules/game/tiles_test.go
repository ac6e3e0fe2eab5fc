package game_test

import (
	"fmt"
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
)

// tile is the TOML of one that everything crosses, with its triggers as inline tables.
func tile(name, glyph, triggers string) string {
	const keys = "sprite = 'pit'\nwalk = true\nsee = true\nshoot = true"
	return fmt.Sprintf("[[tiles]]\nname = %q\nglyph = %q\n%s\ntriggers = [%s]\n", name, glyph, keys, triggers)
}

func TestABeltMovesEachBodyOneTileATurn(t *testing.T) {
	belts := enemy
	for _, way := range []string{"North", "East", "South", "West"} {
		belts += tile(way, way[:1], fmt.Sprintf(`{ on = "turn", way = %q, effects = [{ do = "push" }] }`, way))
	}
	for _, s := range []scene{
		{"east", "@EEE.", "e", ".E@E.", "10"},
		{"west", ".WWW@", "w", ".W@W.", "10"},
		{"south", "@/S/S/S/.", "s", "./S/@/S/.", "10"},
		{"north", "./N/N/N/@", "n", "./N/@/N/.", "10"},
	} {
		s.checkIn(t, still(menagerie(t, s.text, belts)))
	}
	// The thing steps on to the belt as it is summoned, ahead of the hero.
	maker := tile("maker", "M", `{ on = "entered", who = "hero", footprint = "ring", effects = [`+
		`{ do = "summon", enemy = "thing", amount = 2, target = "tiles" }] }`)
	for _, s := range []scene{
		{"a queue going east", "#EEE./#M###/#@###", "n", "#Ezz?/#@#??/#.#??", "10 9 9"},
		{"a queue going west", ".WWW#/###M#/###@#", "n", "?zzW#/??#@#/??#.#", "10 9 9"},
		{"a queue at a corner", "#ES#/#M.#/#@##", "n", "#Ez#/#@z#/#.##", "10 9 9"},
	} {
		s.checkIn(t, still(menagerie(t, s.text, belts+maker)))
	}
}

func TestAMarkThreatensWhatItsTileWouldDo(t *testing.T) {
	tiles := tile("lava", "L", `{ on = "turn", effects = [{ do = "damage", amount = 5 }] }`) +
		tile("vent", "V", `{ on = "beat", footprint = "ring", effects = [{ do = "damage", amount = 2 }] }`) +
		tile("ember", "E", `{ on = "turn", effects = [{ do = "lay", tile = "lava" }] }`) +
		tile("tick", "T", `{ on = "turn", effects = [{ do = "lay", tile = "tock" }] }`) +
		tile("tock", "U", `{ on = "turn", effects = [{ do = "lay", tile = "tick" }] }`)
	for laid, want := range map[string]string{"lava": "[5] 5", "vent": "[2] 2", "ember": "[0] 0", "tick": "[] 0"} {
		layer := caster("x", "mage", "footprint = 'line'\nrange = 5\neffects = [{ do = 'lay', tile = '"+laid+"' }]")
		g := gametest.Start(t, menagerie(t, "@...x", tiles+layer))
		play(t, g, "NNNN")
		v := g.View()
		var harms []int
		for _, threat := range v.ThreatsAt(v.Hero.At) {
			harms = append(harms, threat.Harm)
		}
		play(t, g, "N")
		if got := fmt.Sprint(harms, v.Hero.HP-g.View().Hero.HP); got != want {
			t.Errorf("%s: the threats and the loss are %s, want %s", laid, got, want)
		}
	}
}
