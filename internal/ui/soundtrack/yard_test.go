package soundtrack_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// only returns the names of the cues that are among some.
func only(cues []sound.Cue, among string) string {
	return names(slices.DeleteFunc(cues, func(c sound.Cue) bool { return !slices.Contains(strings.Fields(among), c.Sound) }))
}

func TestWhatTerrainSoundsLike(t *testing.T) {
	const among = "drain grease glass belt ignite blast step.bale hit hurt die.bag"
	// A walled-in enemy keeps the fight going.
	const rest = "/######/b#####"
	for _, c := range []struct{ name, yard, actions, want string }{
		{"a fall is all that is heard of a death", "@bO...", "east", "drain"},
		{"a skid", "@b%%..", "east", "grease"},
		{"glass hurts the hero", "@v....", "east", "hurt glass"},
		{"glass hurts an enemy", "@bv...", "east", "glass"},
		{"a bale slides", "@H....", "east", "step.bale"},
		{"a belt carries the hero", "@EE...", "east,wait,wait", "belt"},
		{"a bottle bursts", "@!#...", "east", "blast hurt"},
	} {
		if got := only(listen(t, gametest.RoundOnMap(t, c.yard+rest), c.actions), among); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAFireIsHeardOnceATurnAndGoesOutInSilence(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@%%%../######/b#####", "blowtorch", "fizz")
	lit := only(listen(t, setup, "east,wait,wait,wait"), "ignite grease hurt")
	if lit != "ignite hurt" {
		t.Errorf("lighting it underfoot: %q", lit)
	}
	setup = gametest.RoundOnMap(t, "@.%%../######/b#####", "blowtorch", "fizz")
	if got := only(listen(t, setup, "east"+strings.Repeat(",wait", 7)), "ignite grease"); got != "ignite" {
		t.Errorf("from lighting it until it is out: %q", got)
	}
}

func TestATileIsHeardOnceATurnButForEveryFall(t *testing.T) {
	belt, hole := &content.Tile{Sound: "belt", Walk: true, Way: grid.East}, &content.Tile{Sound: "drain"}
	var turn play.Turn
	for _, tile := range []*content.Tile{belt, belt, hole, belt, hole} {
		turn.Events = append(turn.Events, view.Event{Type: view.Thrown, Subject: view.BodyRef(1, &content.Creature{}), Tile: tile, Onto: true})
	}
	cues := soundtrack.AppendTurn(nil, gametest.Round(t, 1).Campaign, &view.View{}, &view.View{}, &turn)
	if got := names(cues); got != "belt drain drain" {
		t.Errorf("got %q", got)
	}
}

func TestAWaveIsAnnouncedOnceAndThenComes(t *testing.T) {
	for _, c := range []struct{ first, want string }{
		{"wait", "downbeat wave downbeat hatch downbeat"},
		{"east", "downbeat wave downbeat hatch.held downbeat hatch"},
	} {
		setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@*..../....../######/b#####", Packs: []string{"A Stray Bag"}})
		cues := listen(t, setup, c.first+strings.Repeat(",wait", 11))
		if got := only(cues, "downbeat wave hatch hatch.held"); got != c.want {
			t.Errorf("after %s: got %q, want %q", c.first, got, c.want)
		}
	}
}

func TestTheEndsOfAYard(t *testing.T) {
	const among = "count downbeat cleared win rewind order begin"
	yard, far := gametest.Yard{Map: "@b#/..."}, gametest.Yard{Map: "@....b"}
	for _, c := range []struct {
		yards         []gametest.Yard
		actions, want string
	}{
		{[]gametest.Yard{yard, yard}, "east,order 2 1 3,yard 1,east", "cleared order begin win"},
		{[]gametest.Yard{far, yard}, "east,wait,wait,wait", "count count count downbeat cleared"},
		{[]gametest.Yard{far, yard}, "east,wait,wait,rewind", "count count count rewind"},
	} {
		if got := only(listen(t, gametest.RoundOfYards(t, 0, c.yards...), c.actions), among); got != c.want {
			t.Errorf("%s: got %q, want %q", c.actions, got, c.want)
		}
	}
}

func TestTheMusicIsCalmBetweenYardsEvenAfterAKillAtCountOne(t *testing.T) {
	v := &view.View{Ticking: true, BeatIn: 1, Yard: &view.Yard{Choice: &view.Choice{}}}
	got := soundtrack.Music(gametest.Round(t, 1).Campaign, campaign.Floor{Music: "yard-landfill"}, v, 0)
	if got != (sound.Music{Tune: "yard-landfill", Calm: true}) {
		t.Errorf("%+v", got)
	}
}
