package outlook_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/outlook"
)

// foresee plays all but the last of some actions in a yard, and previews that.
func foresee(t *testing.T, text string, names ...string) (*view.View, *game.Preview) {
	t.Helper()
	g := gametest.Start(t, gametest.RoundOnMap(t, text))
	for _, name := range names[:len(names)-1] {
		action, _ := view.ParseAction(name)
		if _, err := g.Do(action); err != nil {
			t.Fatal(name, err)
		}
	}
	action, _ := view.ParseAction(names[len(names)-1])
	preview, err := game.NewForecaster(g.View()).Preview(action)
	if err != nil {
		t.Fatal(err)
	}
	return g.View(), &preview
}

func TestACourseRunsToWhereABodyEndsUp(t *testing.T) {
	for _, c := range []struct {
		text    string
		actions []string
		want    string
	}{
		{"@G..", []string{"east"}, "garbage bag by (1,0)"},
		{"@G#", []string{"east"}, "garbage bag by (0,0), crashes"},
		{"@G%%..", []string{"east"}, "garbage bag by (3,0)"},
		{"@G%%O", []string{"east"}, "garbage bag by (3,0), falls"},
		{"@H...G", []string{"east"}, "bale by (3,0), crashes"},
		{"@F.", []string{"east"}, ""},
		{"@S#G/#.##", []string{"east", "wait", "wait"}, "recycling bin by (0,1)"},
	} {
		_, preview := foresee(t, c.text, c.actions...)
		var said []string
		for _, course := range outlook.Courses(preview) {
			ending := map[bool]string{true: ", falls"}[course.Falls] + map[bool]string{true: ", crashes"}[course.Crashes]
			said = append(said, fmt.Sprint(course.Body.Kind, " by ", course.To.Sub(course.From), ending))
		}
		got := strings.Join(said, "; ")
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAChainOfBottlesIsForeseenToItsEnd(t *testing.T) {
	v, preview := foresee(t, "@H.!..../....!.../.....!../.......#/......#G", "east")
	blasts := outlook.Blasts(preview)
	if last := v.Hero.At.Add(image.Pt(6, 3)); !slices.Contains(blasts, last) || slices.Contains(blasts, v.Hero.At) {
		t.Errorf("the blasts cover %v, and should reach %v", blasts, last)
	}
}

func TestOnlyTheStepThatEndsAYardClearsIt(t *testing.T) {
	v, _ := foresee(t, ".@GO", "wait")
	steps := outlook.Steps(v, game.NewForecaster(v).Preview)
	if len(steps) != 2 || !steps[0].Clears || !steps[0].Shove.Falls || steps[1].Clears || steps[1].Shove != nil {
		t.Errorf("got %+v", steps)
	}
}

func TestTheHerosDamageIsToldFromAnEnemys(t *testing.T) {
	// The fridge stands between the archer and the hero, and in the way of the can.
	v, preview := foresee(t, "@F.a", "wait", "wait", "wait", "wait east")
	fridge := outlook.Intents(v, preview)[0]
	if fridge.ByHero == 0 || fridge.Wound <= fridge.ByHero {
		t.Errorf("the fridge loses %d, and %d of it to the hero", fridge.Wound, fridge.ByHero)
	}
}

func TestAStepCountsWhatItKills(t *testing.T) {
	v, _ := foresee(t, ".@bb.G", "wait")
	steps := outlook.Steps(v, game.NewForecaster(v).Preview)
	if len(steps) != 2 || steps[0].Kills != 2 || steps[1].Kills != 0 {
		t.Errorf("got %+v", steps)
	}
}

func TestNobodyIsSaidToWaitOnceTheForecastEndsInDeath(t *testing.T) {
	v, _ := foresee(t, "b@b", "wait")
	v.Hero.HP = 1
	preview, err := game.NewForecaster(v).Preview(view.Action{Verb: view.Wait})
	if err != nil {
		t.Fatal(err)
	}
	intents := outlook.Intents(v, &preview)
	if intents[0].Deed != outlook.Strikes || intents[1].Says != "no move foreseen" {
		t.Errorf("one %s, and the other %s", intents[0].Says, intents[1].Says)
	}
}

func TestAHitOnTheShieldIsForeseen(t *testing.T) {
	for _, c := range []struct {
		text  string
		waits int
		// unsafe has the steps that would use the shield.
		unsafe string
	}{
		{"@b./...", 0, "[]"},
		{"@...a/.....", 3, "[east]"},
	} {
		g := gametest.Start(t, gametest.RoundOnMap(t, c.text))
		for range c.waits {
			if _, err := g.Do(view.Action{Verb: view.Wait}); err != nil {
				t.Fatal(err)
			}
		}
		v := g.View()
		v.Hero.Shield = 1
		v.Enemies[0].HP, v.Enemies[0].MaxHP = 9, 9
		forecaster := game.NewForecaster(v)
		preview, _ := forecaster.Preview(view.Action{Verb: view.Wait})
		if got := outlook.Intents(v, &preview)[0].Says; got != "hits your shield" {
			t.Errorf("%s: the enemy %s", c.text, got)
		}
		var unsafe []string
		for _, step := range outlook.Steps(v, forecaster.Preview) {
			if step.UsesShield {
				unsafe = append(unsafe, step.Way.String())
			}
		}
		if fmt.Sprint(unsafe) != c.unsafe {
			t.Errorf("%s: the shield is used by %v", c.text, unsafe)
		}
	}
}

func TestAnEnemysHealingIsForeseen(t *testing.T) {
	v := gametest.Start(t, gametest.RoundOnMap(t, "@#Ge")).View()
	v.Enemies[0].HP--
	preview, _ := game.NewForecaster(v).Preview(view.Action{Verb: view.Wait})
	intents := outlook.Intents(v, &preview)
	bag := slices.IndexFunc(intents, func(i outlook.Intent) bool { return i.ID == v.Enemies[0].ID })
	if got := intents[bag].Says; got != "regains 1 HP" {
		t.Errorf("the bag %s", got)
	}
}

func TestAnEnemyThatHurtsItsCountererSaysSo(t *testing.T) {
	v, preview := foresee(t, "....../@..Q../....../......", "wait", "wait", "wait", "wait", "wait", "wait", "wait", "counter")
	if got := outlook.Intents(v, preview)[0].Says; got != "hurts you for 2" {
		t.Errorf("the boiler %s", got)
	}
}
