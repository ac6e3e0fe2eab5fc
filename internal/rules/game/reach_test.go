package game_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestReachIsWhereAnEnemyCouldMarkOrStrike(t *testing.T) {
	for text, want := range map[string]string{
		"@#...../.#.a.#./.#.....": "...x.../..x.x../...x...",
		"@#...../.#..R../.#.....": "...!!!./..!!.!!/...!!!.",
		"@#...../.#..b../.#.....": "....!../...!.!./....!..",
	} {
		v := gametest.Start(t, gametest.RoundOnMap(t, text)).View()
		reach, ground := game.NewForecaster(v).Reach(v.Enemies[0].ID), v.Ground()
		rows := make([]string, ground.Dy())
		for p := range grid.Points(ground) {
			sign := "."
			if slices.Contains(reach.Spell, p) {
				sign = "x"
			} else if slices.Contains(reach.Blow, p) {
				sign = "!"
			}
			rows[p.Y-ground.Min.Y] += sign
		}
		if got := strings.Join(rows, "/"); got != want {
			t.Errorf("on %s it reaches %s, want %s", text, got, want)
		}
	}
}

func TestAQuickEnemyReachesFartherOnlyIfItCanStep(t *testing.T) {
	for _, c := range []struct {
		name       string
		rest, root int
		strikes    bool
	}{{"free", 0, 0, true}, {"resting", 1, 0, false}, {"rooted", 0, 1, false}} {
		v := *gametest.Start(t, gametest.RoundOnMap(t, "@.R")).View()
		v.Enemies = slices.Clone(v.Enemies)
		rat := &v.Enemies[0]
		holds := slices.IndexFunc(v.Rules.Statuses, func(s *content.Status) bool { return s.NoSteps && !s.NoActions })
		rat.Rest, rat.StatusTurns[holds] = c.rest, int8(c.root)
		forecaster := game.NewForecaster(&v)
		waiting, err := forecaster.Preview(view.Action{Verb: view.Wait})
		reached := slices.Contains(forecaster.Reach(rat.ID).Blow, v.Hero.At)
		if err != nil || reached != c.strikes || waiting.Harm > 0 != c.strikes {
			t.Errorf("%s: it reaches the hero: %t, and deals %d (%v)", c.name, reached, waiting.Harm, err)
		}
	}
}

func TestALobberReachesAllWithinItsRange(t *testing.T) {
	v := gametest.Start(t, gametest.RoundOnMap(t, "l........./........../.........@")).View()
	lobber := v.Enemies[0]
	reach, far := game.NewForecaster(v).Reach(lobber.ID), lobber.Spell.Shape.Range
	if !slices.Contains(reach.Spell, lobber.At.Add(image.Pt(2, 1))) || slices.Contains(reach.Spell, lobber.At.Add(image.Pt(far, 1))) {
		t.Errorf("it reaches %v", reach.Spell)
	}
	if got := game.NewForecaster(v).Reach(view.HeroID); len(got.Spell)+len(got.Blow) > 0 {
		t.Errorf("the hero reaches %v", got)
	}
}

func TestATetherIsTautOnlyWithinRange(t *testing.T) {
	for text, taut := range map[string]bool{"r..r@": true, "r.........r/..........@": false} {
		v := gametest.Start(t, gametest.RoundOnMap(t, text)).View()
		if got := game.NewForecaster(v).Tethers(); len(got) != 1 || got[0].Taut != taut {
			t.Errorf("on %s the tethers are %+v", text, got)
		}
	}
}
