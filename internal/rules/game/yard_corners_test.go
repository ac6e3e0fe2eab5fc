package game_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestWhatStandsOnAHatch(t *testing.T) {
	const count = "...W"
	walled := yard(t, "@*../...z", "one")
	fizz := &walled.Campaign.Spells[0]
	fizz.Range, fizz.Effects = 1, []campaign.Effect{{Do: "lay", Tile: "wall"}}
	inARow := yard(t, "@.../.*../...z", "one", "one")
	inARow.Campaign.Yards.Waves[2].After = 3
	for _, c := range []struct {
		rule          string
		setup         game.Setup
		actions, want string
	}{
		{"a gas bottle bursts", yard(t, "@!*../....z", "one"), "e..W" + count, "@..../....z 10 9 due 1"},
		{"a bale holds it shut", yard(t, "@H*#/...z", "one"), "e..W" + count, "@.H#/...z 10 9 due 1"},
		{"a wall laid on it sends the enemy to the nearest tile", walled, "...E" + count, "@#z./...z 10 9 9 due 0"},
		{"one that was delayed holds back the next wave", inARow, count + "es.N" + "nw.W", "@.../.z../...z 9 9 8 due 1"},
		{"the last enemy, if it dies there, lets the wave in", yard(t, "@y*./....", "one"), "e..W" + count, "@.z./.... 10 9 due 0"},
	} {
		g := gametest.Start(t, c.setup)
		play(t, g, c.actions)
		v := g.View()
		got := fmt.Sprint(draw(c.setup.Campaign, v), " ", v.Hero.HP)
		for _, enemy := range v.Enemies {
			got = fmt.Sprint(got, " ", enemy.HP)
		}
		got = fmt.Sprint(got, " due ", len(v.Yard.Due))
		if got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.rule, got, c.want)
		}
	}
}

func TestAHeroWhoDiesWithTheLastEnemyHasLost(t *testing.T) {
	setup := yard(t, "@!y")
	setup.Campaign.Hero.HP = 3
	g := gametest.Start(t, setup)
	preview, _ := game.NewForecaster(g.View()).Preview(view.StepTo(grid.East))
	play(t, g, "e")
	v := g.View()
	if v.Outcome != view.Lost || preview.Outcome != view.Lost || view.RankOf(v.Score).Yards != 0 || len(v.Enemies) > 0 {
		t.Errorf("the outcome is %d, foreseen as %d, with %+v", v.Outcome, preview.Outcome, view.RankOf(v.Score))
	}
}

func TestAMapThatIsNoYardIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"@..":            "has 0 enemies",
		"@bbbbbbbb":      "has 8 enemies",
		"@.+.b":          "has a door or a ladder",
		"@>.b":           "has a door or a ladder",
		"@............b": "is 14x1",
	} {
		if _, err := game.New(gametest.RoundOnMap(t, text)); !strings.Contains(fmt.Sprint(err), "the map "+want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// butForRewinds leaves out of a view all that a rewind does not put back.
func butForRewinds(v *view.View) view.View {
	rest, yard := *v, *v.Yard
	yard.Rewinds, yard.RewindHP = 0, 0
	rest.Turn, rest.LastID, rest.Yard = 0, 0, &yard
	rest.Legal = slices.DeleteFunc(slices.Clone(v.Legal), func(a view.Action) bool { return a.Verb == view.Rewind })
	return rest
}

func TestARewindPutsEverythingBack(t *testing.T) {
	undone := map[view.EventType]bool{}
	for seed := range uint64(12) {
		setup := yard(t, ".g.O.a/.@!%%*/s.%%../a.*EEO", "two")
		c := setup.Campaign
		c.Hero.HP, c.Hero.MaxHP, c.Hero.Cans = 99, 99, []string{"fumes", "glue", "blowtorch"}
		g, random := gametest.Start(t, setup), rand.New(rand.NewPCG(seed, 0))
		var start *view.View
		var events []view.Event
		for v := g.View(); v.Outcome == view.Playing && v.Turn < 16; v = g.View() {
			if v.BeatIn == int(c.Rules.Beat) {
				start, events = v, nil
			}
			legal := butForRewinds(v).Legal
			events = append(events, do(t, g, legal[random.IntN(len(legal))].String())...)
			// A replay that seeks plays on from a copy.
			back := g.Clone()
			if _, err := back.Do(view.Action{Verb: view.Rewind}); err != nil {
				continue
			}
			if got, want := butForRewinds(back.View()), butForRewinds(start); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, turn %d:\ngot  %+v\nwant %+v", seed, v.Turn, got, want)
			}
			for _, event := range events {
				undone[event.Type] = true
			}
		}
	}
	for _, what := range []view.EventType{view.Laid, view.StatusStarted, view.Countered, view.Arrived, view.Died} {
		if !undone[what] {
			t.Errorf("no rewind undid an event of type %d", what)
		}
	}
}
