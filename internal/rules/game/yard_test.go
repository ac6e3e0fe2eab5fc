package game_test

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// In a yard, enemies act from turn 1 and mark on turn 3. Turn 4 is the Beat.

// withDummies adds z, which has 9 HP, and y, which has 1. Neither does anything.
func withDummies(setup game.Setup) game.Setup {
	c := setup.Campaign
	c.Statuses = append(c.Statuses, campaign.Status{Name: "still", Title: "Still", Sprite: "heart", NoSteps: true})
	standsStill := []campaign.Trigger{{
		On: "acted", Effects: []campaign.Effect{{Do: "status", Status: "still", Amount: 2, Target: "caster"}},
	}}
	for glyph, hp := range []int32{'y': 1, 'z': 9} {
		if name := string(rune(glyph)); hp > 0 {
			dummy := campaign.Enemy{Name: name, Glyph: name, Sprite: "gum", HP: hp, Brain: campaign.Warrior, Triggers: standsStill}
			c.Enemies = append(c.Enemies, dummy)
		}
	}
	c.Packs = append(c.Packs,
		campaign.Pack{Name: "one", Enemies: []string{"z"}},
		campaign.Pack{Name: "weak", Enemies: []string{"y"}},
		campaign.Pack{Name: "two", Enemies: []string{"z", "z"}})
	return setup
}

// untuned gives what these tests use the numbers that they count on, however the Round is tuned.
func untuned(setup game.Setup) game.Setup {
	c := setup.Campaign
	c.Hero.HP, c.Hero.MaxHP = 10, 10
	c.Yards.Heal, c.Yards.PrizeHeal, c.Yards.Recycle = 1, 3, 1
	c.Yards.Waves = []campaign.Wave{{Percent: 40}, {After: 2, Percent: 30}, {After: 4, Percent: 30}}
	for name, hp := range map[string]int32{"archer": 3, "angler": 3, "garbage bag": 5, "charger": 5, "aerosol": 1} {
		_, index := c.EnemyNamed(name)
		c.Enemies[index].HP, c.Enemies[index].Damage = hp, min(1, c.Enemies[index].Damage)
	}
	for name, numbers := range map[string]struct{ reach, damage int32 }{
		"fizz": {3, 2}, "spray": {0, 1}, "arrow": {5, 2}, "reel": {6, 2}, "charge": {5, 3}, "flare": {0, 2},
	} {
		_, index := c.SpellNamed(name)
		c.Spells[index].Range, c.Spells[index].Effects[0].Amount = numbers.reach, numbers.damage
	}
	return setup
}

// yards is a run of some authored yards, and then of so many generated ones.
func yards(t *testing.T, generated int, authored ...gametest.Yard) game.Setup {
	t.Helper()
	return untuned(withDummies(gametest.RoundOfYards(t, generated, authored...)))
}

// yard is a run of one yard, whose later waves are some packs.
func yard(t *testing.T, text string, packs ...string) game.Setup {
	t.Helper()
	return yards(t, 0, gametest.Yard{Map: text, Packs: packs})
}

func (s scene) checkInYard(t *testing.T, cans ...string) {
	t.Helper()
	setup := yard(t, s.text)
	if len(cans) > 0 {
		setup.Campaign.Hero.Cans = cans
	}
	s.checkIn(t, setup)
}

func do(t *testing.T, g *game.Game, actions ...string) (events []view.Event) {
	t.Helper()
	for _, name := range actions {
		action, known := view.ParseAction(name)
		var err error
		if events, err = g.Do(action); err != nil || !known {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return events
}

func TestTheRoundsCounterReplacesTheCan(t *testing.T) {
	for _, s := range []scene{
		{"the can fires if the hero does not counter, and the arrow lands", "@z#/.../a..", "...E", "@z#/.../a..", "8 7 3"},
		{"a stolen arrow deals 1 more, and fizz stays in its can", "@z#/.../a..", "...c", "@z#/.../a..", "10 6 3"},
		{"it takes the shake", "@z#/.../a..", "snec", "@z#/.../a..", "10 3 3"},
	} {
		s.checkInYard(t)
	}
	g := gametest.Start(t, yard(t, "@...a/z...."))
	play(t, g, "...c")
	if v := g.View(); !slices.Equal(g.Bin(), []string{"spray", "burst", "fizz"}) || fmt.Sprint(v.Yard.Stolen) != "[arrow]" || len(v.Items) > 0 {
		t.Errorf("the bin is %v, with %v stolen and %v on the floor", g.Bin(), v.Yard.Stolen, v.Items)
	}
}

func TestACollisionDealsTwoAndNeverChains(t *testing.T) {
	scene{"a wall", "@z#", "e", "@z#", "10 7"}.checkInYard(t)
	scene{"a row", "@zzz.", "e", "@zzz.", "10 7 7 9"}.checkInYard(t)
}

func TestEachTerrain(t *testing.T) {
	for _, s := range []scene{
		{"an enemy shoved into a drain is gone, and fills it", "@zOz", "e", "@.oz", "10 9"},
		{"a filled drain is floor", "@zOz", "eee", "..@z", "10 9"},
		{"shots cross a drain", "@Oz/...", "....", "@Oz/...", "10 7"},
		{"an aerosol that goes down one does not blow out", "@sOz", "e...", "@.oz", "10 7"},
		{"nor does a gas bottle burst", "@!Oz", "e", "@.oz", "10 9"},
		{"the hero takes 3, and stays where it stood", "@EO/..z", "e..", ".@O/..z", "7 9"},
		{"an angler reels the hero into one", "@O..n", "W...", "@O..n", "5 3"},
		{"a charger that crosses one falls in", "@.O..c/z.O###", "W..W", "@.o.../z.O###", "7 9"},

		{"a gas bottle can be shoved", "@!.z", "e", "@.!z", "10 9"},
		{"a knock bursts it on its ring, on the hero too", "@!z", "e", "@.z", "7 4"},
		{"one sets off another", "@..!../....!./.....z", "....", "@...../....../.....z", "10 6"},

		{"a bale slides until it hits something", "@H...z", "e", "@...Hz", "10 7"},
		{"and stops a line", "@Hz", "....", "@Hz", "10 9"},
		{"an enemy's too", "@H..a/#####", "W...", "@Ha../#####", "10 3"},
		{"a belt carries it only one tile", "@HS#./...../...../z....", "e..", "@.S#./..H../...../z....", "10 9"},

		{"a pushed body slides to the first dry tile", "@z%%..", "e", "@.%%z.", "10 9"},
		{"or collides on the way", "@z%%#", "e", "@.%z#", "10 7"},
		{"or goes down a drain", "@z%%Oz", "e", "@.%%oz", "10 9"},
		{"feet do not slip", "@%%.z", "e", ".@%.z", "10 9"},
		{"a blast lights the whole patch, and no other", "@..!%%%.%/z........", "....", "@...&&&.%/z........", "10 9"},
		{"which burns whoever ends a turn in it", "@..!../.%%%../z.....", "....se", "....../.@&&../z.....", "9 9"},
		{"and is out before the next Beat", "@..!%%%/z......", ".......", "@...%%%/z......", "10 9"},
		{"fizz is no flame", "@%%z", "....", "@%%z", "10 7"},

		{"glass costs 1 to step on", "@v.z", "e..", ".@.z", "9 9"},
		{"or to be shoved on", "@zv", "e", "@.z", "10 8"},
		{"an enemy walks round it", "@.vG/....", "..", "@.v./..G.", "10 5"},
		{"unless there is no other way", "@.vG", ".", "@.G.", "10 4"},
		{"and round a bale", "@.HG/..H./....", "..", "@.H./..H./...G", "10 5"},

		{"a belt waits for count 2", "@EE.z", "e.", ".@E.z", "10 9"},
		{"and then carries a body one tile", "@EE.z", "e..", ".E@.z", "10 9"},
		{"into a collision", "@Ez", "e..", ".@z", "8 7"},
		{"before enemies mark", "@####/S####/....a", "..s", ".####/S####/@*a..", "10 3"},

		{"a vent marks a plus, and burns both sides", ".z./@t./...", "...W", ".z./@t./...", "8 7"},
	} {
		s.checkInYard(t)
	}
}

func TestABodyThatFallsDownADrainMakesRoomForTheNext(t *testing.T) {
	for _, s := range []scene{
		{"on a belt", "@EEO/##G#/z###", "e..", ".E@o/##.#/z###", "9 9"},
		{"in a spray", "@zzO", "....", "@.zo", "10 8"},
		{"and one that a blast kills on the edge fills nothing", "..!.z/@!zO./..!..", "....", "....z/@..O./.....", "7 9"},
	} {
		s.checkInYard(t, "spray")
	}
}

func TestWaves(t *testing.T) {
	enemies := func(setup game.Setup, actions string) string {
		g := gametest.Start(t, setup)
		play(t, g, actions)
		v := g.View()
		return fmt.Sprint(draw(setup.Campaign, v), " ", v.Hero.HP, " due ", len(v.Yard.Due))
	}
	const count, away = "...W", "@.../.*.*/...z"
	crowded := yard(t, "@..z/.*.*/...z", "two")
	crowded.Campaign.Yards.MostEnemies = 3
	for _, c := range []struct {
		rule          string
		setup         game.Setup
		actions, want string
	}{
		{"none comes before Beat 2", yard(t, away, "one", "one"), count + "...", "@.../..../...z 10 due 2"},
		{"one comes after it", yard(t, away, "one", "one"), count + count, "@.../.z../...z 10 due 1"},
		{"and the last after Beat 4", yard(t, away, "one", "one"), strings.Repeat(count, 4), "@.../.z.z/...z 10 due 0"},
		{"a body on the hatch takes 1", yard(t, away, "one"), count + "es.N", "..../.@../...z 9 due 1"},
		{"once, and it comes beside it a Beat later", yard(t, away, "one"), count + "es.N" + count, ".z../.@../...z 9 due 0"},
		{"an empty yard brings the next wave alone", yard(t, "@y#./.*.*", "one", "one"), "e", "@.#./.z.. 10 due 1"},
		{"which a body cannot hold back", yard(t, "@*y#/....", "one"), "ee", ".@z#/.... 10 due 0"},
		{"a full yard keeps the rest waiting", crowded, count + count, "@..z/.z../...z 10 due 1"},
	} {
		if got := enemies(c.setup, c.actions); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.rule, got, c.want)
		}
	}
}

func TestTheNextWaveShowsForAWholeCount(t *testing.T) {
	g := gametest.Start(t, yard(t, "@.../.*.*/...z", "one", "one"))
	var shown []string
	for range 8 {
		v := g.View()
		shown = append(shown, fmt.Sprint(v.Yard.Due[0].In, v.Yard.Due[0].Next, len(v.ThreatsAt(image.Pt(1, 1)))))
		play(t, g, "W")
	}
	want := "8 false 0,7 false 0,6 false 0,5 false 0,4 true 1,3 true 1,2 true 1,1 true 1"
	if got := strings.Join(shown, ","); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheViewSaysWhoAFullYardWillKeepWaiting(t *testing.T) {
	setup := yard(t, "@..z/.*.*/...z", "two")
	setup.Campaign.Yards.MostEnemies = 3
	g := gametest.Start(t, setup)
	var shown []string
	for range 3 {
		for _, due := range g.View().Yard.Due {
			shown = append(shown, fmt.Sprint(due.NoRoom))
		}
		play(t, g, "...W")
	}
	if got := strings.Join(shown, " "); got != "false false false true true" {
		t.Errorf("got %s", got)
	}
}

func TestAYardEndsOnItsLastKill(t *testing.T) {
	for _, s := range []scene{
		{"before a vent's mark lands", "t@y", "...E", "t@.", "10"},
		{"with an aerosol still hissing", "@s#", "e", "@s#", "10"},
		{"but not before the blast that killed it is over", "@!y", "e", "@..", "7"},
	} {
		s.checkInYard(t)
		g := gametest.Start(t, yard(t, s.text))
		play(t, g, s.actions)
		if v := g.View(); v.Outcome != view.Won || len(v.Marks)+len(v.Threats) > 0 {
			t.Errorf("%s: the outcome is %d, with %v", s.rule, v.Outcome, v.Threats)
		}
	}
}

// afterAYard has stolen an arrow and lost 2 HP, and stands before a choice of two yards.
func afterAYard(t *testing.T) *game.Game {
	t.Helper()
	setup := yards(t, 2, gametest.Yard{Map: "@v.v..a"})
	keys := &setup.Campaign.Yards
	keys.PrizeCans, keys.PrizeOdds = []string{"glue", "hook", "ram"}, campaign.PrizeOdds{Can: 1}
	g := gametest.Start(t, setup)
	play(t, g, "eeec")
	return g
}

func TestBetweenYards(t *testing.T) {
	g := afterAYard(t)
	v := g.View()
	choice, prize := v.Yard.Choice, v.Yard.Prize.Can
	if choice == nil || choice.Prize != prize || prize == nil || len(choice.Next) != 2 || v.Hero.HP != 8 {
		t.Fatalf("with %d HP, the choice is %+v", v.Hero.HP, choice)
	}
	const legal = "[yard 1 yard 2 prize 1 prize 2 prize 3 recycle keep 1 1 keep 1 2 keep 1 3 " +
		"order 1 3 2 order 2 1 3 order 2 3 1 order 3 1 2 order 3 2 1]"
	if fmt.Sprint(v.Legal) != legal || fmt.Sprint(g.Bin()) != "[fizz spray burst]" {
		t.Errorf("it can %v, and the bin is %v", v.Legal, g.Bin())
	}
	for _, next := range choice.Next {
		if can := next.Yard.Prize.Can; can == prize || next.Floor != 2 || next.Hero.HP != 9 {
			t.Errorf("yard %d is on offer with %d HP, for %v", next.Floor, next.Hero.HP, can)
		}
	}
	do(t, g, "keep 1 2", "prize 3", "ORDER  3 1 2")
	v = g.View()
	if fmt.Sprint(v.Legal) != "[yard 1 yard 2]" || !slices.Equal(g.Bin(), []string{prize.Name, "fizz", "arrow"}) {
		t.Errorf("it can %v, and the bin is %v", v.Legal, g.Bin())
	}
	do(t, g, "yard 2")
	if got := g.View(); !reflect.DeepEqual(got, v.Yard.Choice.Next[1]) || got.BeatIn != 4 {
		t.Errorf("the yard is not the one that was shown: %+v", got)
	}
}

func TestWhatCannotBeDoneBetweenYardsOrInThem(t *testing.T) {
	for name, want := range map[string]string{
		"north": "choose the next", "wait": "choose the next", "rewind": "choose the next",
		"yard 0": "no such yard", "yard 3": "no such yard", "prize 4": "no such slot",
		"keep 2 1": "no such stolen can", "keep 1 0": "no such slot",
		"order 1 2 3": "order that is new", "order 1 1 2": "each slot", "order 2 1": "each slot",
	} {
		g := afterAYard(t)
		action, _ := view.ParseAction(name)
		if _, err := g.Do(action); !strings.Contains(fmt.Sprint(err), want) || g.View().Turn != 4 {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := gametest.Start(t, yard(t, "@.z")).Do(view.Action{Verb: view.Enter, Pick: 1}); !strings.Contains(fmt.Sprint(err), "between yards") {
		t.Error(err)
	}
}

func TestAPrizeOfHPComesWithTheNextChoice(t *testing.T) {
	cut := gametest.Yard{Map: "@vvvvvy#"}
	setup := yards(t, 0, cut, cut)
	setup.Campaign.Yards.PrizeOdds = campaign.PrizeOdds{Heal: 1}
	setup.Campaign.Hero.HP--
	g := gametest.Start(t, setup)
	play(t, g, "eeee")
	before := g.View()
	do(t, g, "yard 1")
	if after := g.View(); before.Hero.HP != 5 || after.Hero.HP != 9 || after.Yard.Prize.IsThing() || after.Yard.Prize.Heal > 0 {
		t.Errorf("%d HP became %d, and the last yard's prize is %v", before.Hero.HP, after.Hero.HP, after.Yard.Prize)
	}
}

func TestRewind(t *testing.T) {
	const text = "@y#../.v.../z...a"
	for _, c := range []struct{ rule, actions, backTo string }{
		{"it goes back to the start of the count", "es", ""},
		{"it undoes a Beat", "esen", ""},
		{"but only the last count", "esen" + "w", "esen"},
	} {
		g, want := gametest.Start(t, yard(t, text)), gametest.Start(t, yard(t, text))
		play(t, g, c.actions)
		play(t, want, c.backTo)
		preview, err := game.NewForecaster(g.View()).Preview(view.Action{Verb: view.Rewind})
		do(t, g, "rewind")
		got, then := g.View(), want.View()
		same := reflect.DeepEqual(got.Hero.State, then.Hero.State) && fmt.Sprint(g.Bin()) == fmt.Sprint(want.Bin()) &&
			draw(got.Rules.Campaign, got) == draw(got.Rules.Campaign, then) && g.Kills() == want.Kills()
		if !same || got.BeatIn != 4 || got.Turn != len(c.actions)+1 || err != nil || preview.HP != got.Hero.HP {
			t.Errorf("%s: turn %d is %s, with %d HP of the %d foreseen (%v)",
				c.rule, got.Turn, draw(got.Rules.Campaign, got), got.Hero.HP, preview.HP, err)
		}
		play(t, g, ".")
		if _, err := g.Do(view.Action{Verb: view.Rewind}); !strings.Contains(fmt.Sprint(err), "no rewind left") {
			t.Errorf("%s: a second gives %v", c.rule, err)
		}
	}
}

func TestWhatARewindCannotUndo(t *testing.T) {
	dead := yard(t, "@v.z")
	dead.Campaign.Hero.HP = 1
	for want, c := range map[string]struct {
		setup   game.Setup
		actions string
	}{
		"nothing to rewind": {yard(t, "@.z"), ""},
		"the run is over":   {dead, "e"},
		"in this campaign":  {gametest.BinDayOnMap(t, "@.b"), "."},
	} {
		g := gametest.Start(t, c.setup)
		play(t, g, c.actions)
		if _, err := g.Do(view.Action{Verb: view.Rewind}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEachYardHasItsOwnRewind(t *testing.T) {
	quick := gametest.Yard{Map: "@y#/..."}
	g := gametest.Start(t, yards(t, 0, quick, quick))
	do(t, g, "south", "rewind", "east", "yard 1", "south", "rewind")
	if v := g.View(); v.Floor != 2 || v.Hero.At != (image.Point{}) {
		t.Errorf("the hero is at %v in yard %d", v.Hero.At, v.Floor)
	}
}

func TestAScoreRanksByYardsThenHPThenFewestTurns(t *testing.T) {
	worstFirst := []view.Rank{{Turns: 9}, {Yards: 1, Turns: 30}, {Yards: 1, HP: 99, Turns: 1}, {Yards: 2, Turns: 9998},
		{Yards: 12, HP: 3, Turns: 300}, {Yards: 12, HP: 4, Turns: 400}, {Yards: 12, HP: 4, Turns: 399}}
	for i, rank := range worstFirst {
		if view.RankOf(rank.Score()) != rank || i > 0 && rank.Score() <= worstFirst[i-1].Score() {
			t.Errorf("%+v scores %d", rank, rank.Score())
		}
	}
	if got := view.RankOf(afterAYard(t).View().Score); got != (view.Rank{Yards: 1, HP: 8, Turns: 4}) {
		t.Errorf("got %+v", got)
	}
}
