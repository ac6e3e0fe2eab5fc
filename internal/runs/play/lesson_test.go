package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// move is an action, and what the hero saw as it chose.
type move struct {
	view.Action
	seen *view.View
}

func everyAction(v *view.View) (all []view.Action) {
	for _, action := range v.Legal {
		switch {
		case action.Verb == view.Rewind:
		case action.Verb == view.Step || v.BeatIn > 1:
			all = append(all, action)
		default:
			for _, action.Way = range grid.Directions() {
				all = append(all, action)
			}
		}
	}
	return all
}

// passes plays every way through a lesson. It returns those that pass, and the chance of
// one for a player who acts at random.
func passes(t *testing.T, lesson play.Lesson, g *game.Game) (ways [][]move, luck float64) {
	t.Helper()
	v := g.View()
	if verdict := lesson.Judge(v); verdict == play.Passed {
		return [][]move{nil}, 1
	} else if verdict != play.Undecided {
		return nil, 0
	}
	actions := everyAction(v)
	for _, action := range actions {
		next := g.Clone()
		if _, err := next.Do(action); err != nil {
			t.Fatal(err)
		}
		rests, chance := passes(t, lesson, next)
		luck += chance / float64(len(actions))
		for _, rest := range rests {
			ways = append(ways, append([]move{{action, v}}, rest...))
		}
	}
	if answer, hopeless := lesson.Solve(v); hopeless != (len(ways) == 0) || hopeless != (answer == nil) {
		t.Errorf("%s, turn %d: the solver gives %v, and there are %d ways", lesson.Name, v.Turn, answer, len(ways))
	}
	return ways, luck
}

func shoves(m move) bool { return m.Verb == view.Step && m.seen.HasBody(m.Way.Step(m.seen.Hero.At)) }

// isOnlySafe reports whether the forecast tells the move from every other.
func isOnlySafe(m move) bool {
	forecaster := game.NewForecaster(m.seen)
	return !slices.ContainsFunc(everyAction(m.seen), func(action view.Action) bool {
		preview, _ := forecaster.Preview(action)
		safe := preview.Harm == 0 && (m.seen.BeatIn > 1 || preview.Outcome == view.Won)
		return safe != (action == m.Action)
	})
}

func TestEachLessonIsPassedOnlyByWhatItTeaches(t *testing.T) {
	last := func(way []move) move { return way[len(way)-1] }
	needs := map[string]func(way []move) bool{
		"The Beat": func(way []move) bool {
			return last(way).seen.BeatIn == 1 && last(way).Verb != view.Counter && !slices.ContainsFunc(way, shoves)
		},
		"The Shove": func(way []move) bool { return slices.ContainsFunc(way, shoves) },
		"The Mark": func(way []move) bool {
			m := last(way)
			from := m.seen.Hero.At
			return m.Verb == view.Step && len(m.seen.MarksAt(from)) > 0 && len(m.seen.MarksAt(m.Way.Step(from))) == 0
		},
		"The Counter":  func(way []move) bool { return last(way).Verb == view.Counter },
		"The Forecast": func(way []move) bool { return !slices.ContainsFunc(way, func(m move) bool { return !isOnlySafe(m) }) },
	}
	rules := gametest.Round(t, 1).Campaign
	if len(rules.Lessons) != len(needs) {
		t.Fatalf("there are %d lessons", len(rules.Lessons))
	}
	for index := range rules.Lessons {
		lesson := play.LessonOf(rules, index)
		ways, luck := passes(t, lesson, gametest.Start(t, lesson.Setup))
		t.Logf("%s: %d ways, and %.1f%% by luck", lesson.Name, len(ways), 100*luck)
		if len(ways) == 0 || luck > 0.04 {
			t.Errorf("%s cannot be passed, or is too easy", lesson.Name)
		}
		for _, way := range ways {
			steps := slices.ContainsFunc(way, func(m move) bool { return m.Verb == view.Step })
			if !steps || !needs[lesson.Name](way) {
				t.Errorf("%s is passed by %v", lesson.Name, way)
			}
		}
	}
}

func TestHarmFailsOnlyALessonThatSaysSo(t *testing.T) {
	for _, c := range []struct {
		lesson campaign.Lesson
		want   play.Verdict
	}{
		{campaign.Lesson{Unhurt: true}, play.Harmed},
		{campaign.Lesson{HP: 1}, play.Harmed},
		{campaign.Lesson{HP: 2}, play.Undecided},
	} {
		rules := gametest.Round(t, 1).Campaign
		c.lesson.Map = "@b."
		rules.Lessons = []campaign.Lesson{c.lesson}
		lesson := play.LessonOf(rules, 0)
		g := gametest.Start(t, lesson.Setup)
		if _, err := g.Do(view.Action{Verb: view.Wait}); err != nil || lesson.Judge(g.View()) != c.want {
			t.Errorf("%+v comes to %v, %v", c.lesson, lesson.Judge(g.View()), err)
		}
	}
}

func TestARunFileLeavesOutTheLessons(t *testing.T) {
	if frozen := gametest.Round(t, 1).Campaign.Freeze(); strings.Contains(frozen, "lessons") {
		t.Error("they are frozen in")
	}
}

func TestALineForBesideAnEnemyCountsEveryTileOfALargeOne(t *testing.T) {
	lines := []campaign.Line{{Text: "apart"}, {Text: "beside", When: campaign.BesideEnemy}}
	lesson := play.Lesson{Lesson: campaign.Lesson{Lines: lines}}
	for yard, want := range map[string]string{
		"@Q../....": "beside",
		".Q.@/....": "beside",
		".Q../@...": "beside",
		"Q..@/....": "apart",
	} {
		v := gametest.Start(t, gametest.RoundOnMap(t, yard)).View()
		if got, _ := lesson.Advice(v); got != want {
			t.Errorf("%s gives %q, want %q", yard, got, want)
		}
	}
}
