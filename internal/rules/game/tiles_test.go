package game_test

import (
	"fmt"
	"image"
	"runtime"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// tile is the TOML of one that everything crosses, with its triggers as inline tables.
func tile(name, glyph, triggers string) string {
	const keys = "sprite = 'pit'\nwalk = true\nsee = true\nshoot = true"
	return fmt.Sprintf("[[tiles]]\nname = %q\nglyph = %q\n%s\ntriggers = [%s]\n", name, glyph, keys, triggers)
}

func TestABeltMovesEachBodyOneTileATurn(t *testing.T) {
	belt := func(way string) string {
		return tile(way, way[:1], fmt.Sprintf(`{ on = "turn", way = %q, effects = [{ do = "push" }] }`, way))
	}
	belts := enemy + belt("North") + belt("East") + belt("South") + belt("West")
	for _, s := range []scene{
		{"east", "@EEE.", "e", ".E@E.", "10"},
		{"west", ".WWW@", "w", ".W@W.", "10"},
		{"south", "@/S/S/S/.", "s", "./S/@/S/.", "10"},
		{"north", "./N/N/N/@", "n", "./N/@/N/.", "10"},
	} {
		s.checkIn(t, still(menagerie(t, s.text, belts)))
	}
	// The thing steps on to the belt as it is summoned, ahead of the hero.
	maker := tile("maker", "M", `{ on = "entered", who = "hero", footprint = "drawn", drawing = ".x\n@x\n.x", effects = [`+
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

// fire returns a square of tiles that all burn out in the first turn.
func fire(tb testing.TB, side int) *game.Game {
	text := "@" + strings.Repeat(strings.Repeat("F", side)+"/", side)[1:]
	burnsOut := tile("fire", "F", `{ on = "turn", effects = [{ do = "lay", tile = "floor" }] }`)
	return gametest.Start(tb, menagerie(tb, text, burnsOut))
}

// snails returns a square on which one tile in sixteen has an enemy that is about to leave a trail.
func snails(tb testing.TB, side int) *game.Game {
	rows := strings.Repeat(strings.Repeat(".", side)+"/", 3) + strings.Repeat("...z", side/4) + "/"
	trail := trigger(`on = "entered"`, `effects = [{ do = "lay", tile = "trail" }]`) + tile("trail", "T", "")
	g := gametest.Start(tb, menagerie(tb, "@"+strings.Repeat(rows, side/4)[1:], enemy+trail))
	if _, err := g.Do(parse('.')); err != nil {
		tb.Fatal(err)
	}
	return g
}

func TestLayingManyTilesCopiesTheMapOnce(t *testing.T) {
	const side, bytesATile = 60, 4000
	for name, g := range map[string]*game.Game{"fire": fire(t, side), "snails": snails(t, side)} {
		twin := g.Clone()
		was := draw(g.View().Rules.Campaign, g.View())
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		laid := len(ofType(play(t, g, "."), view.Laid))
		runtime.ReadMemStats(&after)
		if used := int(after.TotalAlloc - before.TotalAlloc); laid < side || used > laid*bytesATile {
			t.Errorf("%s: laying %d tiles took %d bytes", name, laid, used)
		}
		if again := len(ofType(play(t, twin, "."), view.Laid)); again != laid {
			t.Errorf("%s: a copy laid %d tiles, and not %d", name, again, laid)
		}
		if now := draw(g.View().Rules.Campaign, g.View()); now == was {
			t.Errorf("%s: the hero saw no change", name)
		}
	}
}

// BenchmarkLay plays one turn in which tiles are laid all over a square map.
func BenchmarkLay(b *testing.B) {
	for _, c := range []struct {
		name  string
		start func(testing.TB, int) *game.Game
	}{{"fire", fire}, {"snails", snails}} {
		for _, side := range []int{100, 200} {
			b.Run(fmt.Sprint(c.name, side), func(b *testing.B) {
				start := c.start(b, side)
				for b.Loop() {
					if _, err := start.Clone().Do(parse('.')); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestACountAboveThisDifficultysBeatIsNoThreat(t *testing.T) {
	const levels = "[[difficulties]]\nname = 'normal'\nbeat = 4\n[[difficulties]]\nname = 'easy'\nbeat = 9\n"
	vent := tile("vent", "V", `{ on = "turn", count = 9, effects = [{ do = "damage", amount = 1 }] }`)
	g := gametest.Start(t, menagerie(t, "@V.z", levels+vent+enemy))
	play(t, g, "NN")
	if v := g.View(); !v.Ticking || len(v.Threats) > 0 {
		t.Errorf("the clock runs: %v; the threats are %+v", v.Ticking, v.Threats)
	}
}

func TestLayingAWallBuriesNothing(t *testing.T) {
	const things = `
[[items]]
name = "cake"
glyph = "k"
sprite = "paper"
[[spells]]
name = "spare"
footprint = "self"
effects = [{ do = "heal", amount = 1 }]
animation = "fx.flame"
label = "green"
sprite = "can-red"
glyph = "1"
[[enemies]]
name = "snare"
glyph = "t"
sprite = "gum"
brain = "trap"
spells = ["spare"]
`
	mason := trigger(`on = "turn"`, `footprint = "line"`, `range = 6`, `way = "west"`, `effects = [{ do = "lay", tile = "pit" }]`)
	setup := menagerie(t, "@.k1t..z", things+enemy+mason)
	setup.Campaign.Rules.ChuteCans = []string{"spare"}
	setup.Map.Objects = append(setup.Map.Objects, dungeon.Object{Kind: dungeon.KindChute, At: image.Pt(5, 0)})
	g := gametest.Start(t, setup)
	preview, err := game.NewForecaster(g.View()).Preview(parse('.'))
	if err != nil {
		t.Fatal(err)
	}
	for _, events := range [][]view.Event{preview.Events, play(t, g, ".")} {
		if laid := ofType(events, view.Laid); len(laid) != 1 || fmt.Sprint(laid[0].Tiles) != "[(6,0) (1,0)]" {
			t.Errorf("it laid %+v", laid)
		}
	}
}
