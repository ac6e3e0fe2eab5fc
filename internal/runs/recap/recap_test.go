package recap_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/recap"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

var moves = map[rune]view.Action{
	'.': {Verb: view.Wait}, 'u': {Verb: view.Rewind}, '>': {Verb: view.Enter, Pick: 1},
	'e': view.StepTo(grid.East), 'W': {Verb: view.Wait, Way: grid.West},
}

// yards has bags of 1 HP, and one can that kills a row of them. Drains keep them in their places.
func yards(t *testing.T, maps ...string) game.Setup {
	t.Helper()
	var all []gametest.Yard
	for _, text := range maps {
		all = append(all, gametest.Yard{Map: text})
	}
	setup := gametest.RoundOfYards(t, 0, all...)
	setup.Campaign.Hero.Cans = []string{"arrow"}
	gametest.Enemy(t, setup, "b").HP = 1
	return setup
}

func follower(t *testing.T, setup game.Setup) *recap.Follower {
	t.Helper()
	f, err := recap.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func recapOf(t *testing.T, setup game.Setup, script string) recap.Recap {
	t.Helper()
	g := gametest.Start(t, setup)
	var steps []runfile.Step
	for i, move := range script {
		if _, err := g.Do(moves[move]); err != nil {
			t.Fatalf("move %d of %q: %v", i+1, script, err)
		}
		steps = append(steps, runfile.Step{Action: moves[move]})
	}
	f := follower(t, setup)
	f.Follow(steps, len(steps))
	return f.Recap()
}

func TestTheBestBeatHasTheMostKills(t *testing.T) {
	for _, c := range []struct {
		name, script string
		maps         []string
		// yard is 0 for no Beat.
		yard, turn, kills int
	}{
		{"a shove is no Beat", "e", []string{"@b#"}, 0, 0, 0},
		{"a Beat that hurts nobody is none", "W...", []string{".@Ob"}, 0, 0, 0},
		{"the first has more", "....>....", []string{"@ObOb", "@Ob"}, 1, 4, 2},
		{"the second has more", "....>....", []string{"@Ob", "@ObOb"}, 2, 9, 2},
		{"the later of two alike", "....>....", []string{"@Ob", "@Ob"}, 2, 9, 1},
		{"one that is rewound never happened", "....uW...", []string{"bO@ObOb"}, 1, 9, 1},
	} {
		best := recapOf(t, yards(t, c.maps...), c.script).Best
		if best == nil {
			if c.yard != 0 {
				t.Errorf("%s: there is none", c.name)
			}
			continue
		}
		after := best.Turn().After
		if after.Floor != c.yard || after.Turn != c.turn || len(best.Kills) != c.kills || best.Damage != c.kills || len(best.Count) != 4 {
			t.Errorf("%s: yard %d, turn %d, %d kills for %d, after %d turns",
				c.name, after.Floor, after.Turn, len(best.Kills), best.Damage, len(best.Count))
		}
	}
}

func TestABossCountsForThreeAndThoseWhoDieWithItForNone(t *testing.T) {
	setup := yards(t, "@ObOb", "@Og/OOO/GOG")
	boss := gametest.Enemy(t, setup, "g")
	boss.HP, boss.Boss = 1, true
	best := recapOf(t, setup, "....>....").Best
	if best.Boss() == nil || len(best.Kills) != 1 || best.Turn().After.Outcome != view.Won {
		t.Errorf("the boss is %v, among %d kills", best.Boss(), len(best.Kills))
	}
}

func TestHarmIsCountedByYardAndARewindTakesItBack(t *testing.T) {
	for script, want := range map[string][]int{"e>": {0, 0}, "e>..": {0, 2}, "e>..u": {0, 0}, "e>..u.": {0, 1}} {
		if got := recapOf(t, yards(t, "@b#", "b@."), script).Harm; !slices.Equal(got, want) {
			t.Errorf("after %q it is %v, want %v", script, got, want)
		}
	}
}

func TestAFatalBeatIsNotTheBest(t *testing.T) {
	setup := yards(t, "b@Ob")
	setup.Campaign.Hero.HP = 4
	if got := recapOf(t, setup, "...."); got.Best != nil || !slices.Equal(got.Harm, []int{4}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheRecapOfARealRunIsTheSameAtAnyPace(t *testing.T) {
	setup := gametest.Round(t, 3)
	data, err := runtest.Player{Careless: true, Turns: 150}.Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	file, err := runfile.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	atOnce, slowly := follower(t, setup), follower(t, setup)
	atOnce.Follow(file.Steps, len(file.Steps))
	for played := range len(file.Steps) {
		slowly.Follow(file.Steps[:played+1], 3)
	}
	a, b := atOnce.Recap(), slowly.Recap()
	if !slices.Equal(a.Harm, b.Harm) || a.Best.Turn().After.Turn != b.Best.Turn().After.Turn {
		t.Errorf("at once %+v, and slowly %+v", a, b)
	}
	turn := a.Best.Turn()
	for _, kill := range a.Best.Kills {
		died := func(e view.Event) bool { return e.Type == view.Died && e.Subject.Creature == kill.Enemy }
		if !slices.ContainsFunc(turn.Events, died) || turn.Before.BeatIn != 1 {
			t.Errorf("no %s died on the Beat of turn %d", kill.Enemy.Name, turn.After.Turn)
		}
	}
}
