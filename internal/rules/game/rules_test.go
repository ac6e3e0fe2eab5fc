package game_test

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// On these maps can 1 heals, 2 poisons and 3 impairs: see gametest.Seed.
func TestRules(t *testing.T) {
	for _, c := range []struct {
		rule, text, actions, want string
		hp, score                 int
		statuses                  string
	}{
		{"bodies move in four directions", "@../.../...", "eesswwn", ".../@../...", 5, 0, ""},
		{"stone stops sight", "@. .", "", "@. ?", 5, 0, ""},
		{"a wall stops sight", "@.#.", "", "@.#?", 5, 0, ""},
		{"a closed door stops sight", "@.+.", "", "@.+?", 5, 0, ""},
		{"a door opens to floor and the hero stays put", "@+.", "e", "@..", 5, 0, ""},
		{"opening a door takes the turn", "b..@+", "e", ".b.@.", 5, 0, ""},
		{"waiting takes a turn", "@..b", ".", "@.b.", 5, 0, ""},
		{"sight has no range limit", "@" + strings.Repeat(".", 300) + "b", "", "@" + strings.Repeat(".", 300) + "b", 5, 0, ""},
		{"terrain and items stay on the map and enemies do not", "@...%..b/.#######/.#######", "ss", "....%.../.#######/@#??????", 5, 0, ""},

		{"a strike leaves the hero where it is", "@G", "e", "@G", 4, 0, ""},
		{"an enemy does nothing until it sees the hero", "@+..b", "....e", "@..b.", 5, 0, ""},
		{"an adjacent enemy hits for 1 and does not move", "@G", "..", "@G", 3, 0, ""},
		{"a step is the enemy's whole turn", "@.G", ".", "@G.", 5, 0, ""},
		{"an enemy does not hit diagonally, and ties go north first", "@./.G", ".", "@G/..", 5, 0, ""},
		{"ties go east before south", "G./.@", ".", ".G/.@", 5, 0, ""},
		{"ties go south before west", ".G/@.", ".", "../@G", 5, 0, ""},
		{"an enemy two tiles off in a corridor approaches", "###/@.b/###", ".", "###/@b./###", 5, 0, ""},
		{"an enemy never gives up", "@......G/.#######/.#######/..######", "ssse" + ".......", "......../.#######/.##?????/G@#?????", 4, 0, ""},
		{"an enemy that sees between corners goes the long way round", "@.../#.#./##b./####", "....", "@.b./#.#?/?#.?/??##", 5, 0, ""},
		{"an enemy opens no doors", "@+/#b", "...", "@+/#b", 5, 0, ""},
		{"bodies are one to a tile, so an enemy waits behind another", "@Gb", ".", "@Gb", 4, 0, ""},
		{"an enemy takes another shortest step if one is free", "@G/.b", ".", "@G/b.", 4, 0, ""},
		{"enemies act in the order placed: the front one first", "@..Gb", ".", "@.Gb.", 5, 0, ""},
		{"enemies act in the order placed: the back one first", "bG..@", ".", "b.G.@", 5, 0, ""},
		{"enemies leave items alone", "@.%b", "..", "@b%.", 5, 0, ""},

		{"paper heals 2 past the starting HP and scores 1", "@%%", "ee", "..@", 9, 2, ""},
		{"healing ticks on the turn of pick-up", "@1", "e", ".@", 7, 0, "healing 2"},
		{"healing gives 2 for 3 turns", "@1", "e....", ".@", 11, 0, ""},
		{"poison ticks on the turn of pick-up", "@2", "e", ".@", 4, 0, "poisoned 2"},
		{"poison takes 1 for 3 turns", "@2", "e....", ".@", 2, 0, ""},
		{"a second can restarts the count", "@11", "ee", "..@", 9, 0, "healing 2"},
		{"statuses run side by side", "@312", "eee", "...@", 8, 0, "impaired 7 poisoned 2 healing 1"},
		{"impaired vision hides what is past 2 tiles", "@3+..%", "ee", ".@..??", 5, 0, "impaired 8"},
		{"impaired vision is still there after 9 turns", "@3+..%", "ee.......", ".@..??", 5, 0, "impaired 1"},
		{"impaired vision ends after 10", "@3+..%", "ee........", ".@...%", 5, 0, ""},
		{"stepping on the can shows nothing far first", "@####/3....", "s", ".#???/@..??", 5, 0, "impaired 9"},
		{"an enemy sees an impaired hero who cannot see it", "@3+...b", "ee..", ".@.b???", 5, 0, "impaired 6"},
		{"the hero picks up before enemies act", "@22%....G", "ee..e", "...@G....", 2, 1, ""},
	} {
		t.Run(c.rule, func(t *testing.T) {
			v := after(t, c.text, c.actions)
			statuses := statusesOf(v.Hero)
			const format = "%s, HP %d, score %d, turn %d, statuses %q"
			got := fmt.Sprintf(format, draw(gametest.Classic(t, 0).Campaign, v), v.Hero.HP, v.Score, v.Turn, statuses)
			if want := fmt.Sprintf(format, c.want, c.hp, c.score, len(c.actions), c.statuses); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func TestAStepIntoAWallChangesNothing(t *testing.T) {
	g := gametest.Start(t, gametest.OnMap(t, "#/@.b/ /#"))
	before := g.View()
	for _, way := range []grid.Direction{grid.North, grid.South, grid.West} {
		if _, err := g.Do(view.StepTo(way)); !errors.Is(err, game.ErrBlocked) || !reflect.DeepEqual(g.View(), before) {
			t.Errorf("%v: error %v, or the view changed", way, err)
		}
	}
	if got := fmt.Sprint(before.Legal); got != "[east wait]" {
		t.Errorf("legal actions %s", got)
	}
}

func TestFacingFollowsStepsStrikesDoorsAndWaits(t *testing.T) {
	for actions, want := range map[string]grid.Direction{"": grid.East, "n": grid.North, "w": grid.West, "s": grid.South, "s.": grid.South} {
		if got := after(t, "#./G@/#+", actions).Hero.Facing; got != want {
			t.Errorf("after %q the hero faces %v", actions, got)
		}
	}
	g := gametest.Start(t, gametest.OnMap(t, "@"))
	if _, err := g.Do(view.Action{Verb: view.Wait, Way: grid.North}); err != nil || g.View().Hero.Facing != grid.North {
		t.Errorf("waiting to face north: %v, %v", err, g.View().Hero.Facing)
	}
}

func TestEnemiesTakeOneDamageAStrikeAndScoreTenTimesTheirHP(t *testing.T) {
	for text, hp := range map[string]int{"@b": 1, "@G": 3} {
		g := gametest.Start(t, gametest.OnMap(t, text))
		for left := hp; left > 0; left-- {
			if enemy := g.View().Enemies[0]; enemy.HP != left || enemy.MaxHP != hp {
				t.Fatalf("%s: %+v, want %d HP", text, enemy, left)
			}
			play(t, g, "e")
		}
		if v := g.View(); len(v.Enemies) != 0 || len(v.Corpses) != 1 || v.Score != 10*hp || v.Hero.HP != 6-hp {
			t.Errorf("%s: enemies %v, score %d, HP %d", text, v.Enemies, v.Score, v.Hero.HP)
		}
	}
}

func TestDropsCoverTheirRangesAndShareATile(t *testing.T) {
	for text, want := range map[string]string{"@b": "00 01 02", "@G": "00 01 02 10 11 12 20 21 22"} {
		setup, piles := gametest.OnMap(t, text), map[string]bool{}
		for setup.Seed = range 100 {
			g := gametest.Start(t, setup)
			for len(g.View().Enemies) > 0 {
				play(t, g, "e")
			}
			count := map[string]int{}
			for _, item := range g.View().Items {
				count[item.Kind]++
			}
			piles[fmt.Sprintf("%d%d", count["paper"], count["can"])] = true
			if picked := ofType(play(t, g, "e"), view.PickedUp); len(picked) != count["paper"]+count["can"] || len(g.View().Items) > 0 {
				t.Fatalf("seed %d: one step picked up %d of %v", setup.Seed, len(picked), count)
			}
		}
		if got := strings.Join(slices.Sorted(maps.Keys(piles)), " "); got != want {
			t.Errorf("%s drops (papers, cans) %s, want %s", text, got, want)
		}
	}
}

func TestDropsDoNotDependOnTheOrderOfKills(t *testing.T) {
	setup := gametest.OnMap(t, "b@b")
	for setup.Seed = range 30 {
		var piles []string
		for _, actions := range []string{"ew", "we"} {
			g := gametest.Start(t, setup)
			play(t, g, actions)
			labels := map[int][]string{}
			for _, item := range g.View().Items {
				labels[item.At.X] = append(labels[item.At.X], item.Label)
			}
			piles = append(piles, fmt.Sprint(labels))
		}
		if piles[0] != piles[1] {
			t.Errorf("seed %d: %v", setup.Seed, piles)
		}
	}
}

func TestACanIsKnownOnlyOnceTried(t *testing.T) {
	for actions, want := range map[string]string{
		"":  "[red: green: purple:]",
		"e": "[red:healing green: purple:]",
	} {
		var labels []string
		for _, label := range after(t, "@123", actions).Labels {
			labels = append(labels, label.Look.Label+":"+label.Status.String())
		}
		if got := fmt.Sprint(labels); got != want {
			t.Errorf("after %q: %s", actions, got)
		}
	}
}

func TestImpairedVisionIsASpotOfRadiusTwo(t *testing.T) {
	v := after(t, "......./......./......./..@3.../......./......./.......", "e")
	for p := range grid.Points(v.Terrain.Bounds()) {
		if d := p.Sub(v.Hero.At); v.Visible.At(p) != (d.X*d.X+d.Y*d.Y <= 4) {
			t.Errorf("%v: visible is %v", p, v.Visible.At(p))
		}
	}
}

func TestATurnGoesHeroPickUpEnemiesVisionPoisonHealing(t *testing.T) {
	g := gametest.Start(t, gametest.OnMap(t, "@312.........G"))
	play(t, g, "e......") // the vision has three turns left
	var got []string
	play(t, g, "ee")
	for _, e := range play(t, g, ".") {
		got = append(got, fmt.Sprint(e.Type, e.Status.String()))
	}
	want := []string{
		fmt.Sprint(view.Waited), fmt.Sprint(view.Struck), fmt.Sprint(view.StatusEnded, "impaired"),
		fmt.Sprint(view.Hurt, "poisoned"), fmt.Sprint(view.Healed, "healing"), fmt.Sprint(view.StatusEnded, "healing"),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheRunEndsAtOnceAndForGoodAtZeroHP(t *testing.T) {
	for _, c := range []struct {
		name, text, actions string
		cause               view.Cause
	}{
		{"later enemies do not act", "G@b", "...", view.Cause{Enemy: "garbage bag"}},
		{"healing comes too late for a hit", "@221....G", "ee..e", view.Cause{Enemy: "garbage bag"}},
		{"poison comes before healing", "@22221", "eeeee", view.Cause{Status: "poisoned"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := gametest.Start(t, gametest.OnMap(t, c.text))
			events := play(t, g, c.actions)
			v := g.View()
			if v.Outcome != view.Lost || v.Hero.HP != 0 || v.Cause != c.cause || events[len(events)-1].Type != view.RunLost {
				t.Fatalf("outcome %v, HP %d, cause %v, events %v", v.Outcome, v.Hero.HP, v.Cause, events)
			}
			if _, err := g.Do(view.Action{Verb: view.Wait}); !errors.Is(err, game.ErrOver) || len(v.Legal) > 0 {
				t.Errorf("the run goes on: %v, %v", err, v.Legal)
			}
		})
	}
}

func TestTheLastLadderWinsAndNothingElseActs(t *testing.T) {
	v := after(t, "@2>.G", "ee")
	if v.Outcome != view.Won || v.Score != 1020 || v.Hero.HP != 4 || v.Hero.Statuses[0].Turns != 2 {
		t.Errorf("outcome %v, score %d, HP %d, statuses %v", v.Outcome, v.Score, v.Hero.HP, v.Hero.Statuses)
	}
}

func TestIDsFollowFirstSightNotPlacement(t *testing.T) {
	v := after(t, "bG%+@.%b", "w")
	got := fmt.Sprint(v.Items[0].ID, v.Items[0].At, v.Enemies[0].ID, v.Enemies[0].At, v.Enemies[1].ID, v.Enemies[1].Kind)
	if want := "1 (6,0) 2 (6,0) 3takeout bag"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnplayableMapsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*dungeon.Map){
		"no start":      func(m *dungeon.Map) { m.Objects = nil },
		"1024x1024":     func(m *dungeon.Map) { m.Terrain = grid.New[dungeon.Tile](1025, 1) },
		"not an enemy":  func(m *dungeon.Map) { m.Objects[1].Kind = "dragon" },
		"not on a free": func(m *dungeon.Map) { m.Objects[1].At = image.Point{} },
	} {
		setup := gametest.OnMap(t, "@b")
		spoil(setup.Map)
		if _, err := game.New(setup); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("error %v does not say %q", err, want)
		}
	}
}

func TestSeeds(t *testing.T) {
	for text, want := range map[string]uint64{
		"0": 0, "\t042\n": 42, "4294967297": 1<<32 + 1, "18446744073709551615": 1<<64 - 1,
		"abc": 0xba7816bf8f01cfea, // the start of SHA-256's published test vector
	} {
		if got := game.ParseSeed(text); got != want {
			t.Errorf("%q is %d, want %d", text, got, want)
		}
	}
}

func statusesOf(body view.Body) string {
	var all []string
	for _, status := range body.Statuses {
		all = append(all, fmt.Sprint(status.Name, " ", status.Turns))
	}
	return strings.Join(all, " ")
}
