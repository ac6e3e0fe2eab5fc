package game

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// These tests look inside the state, to compare the view with the truth.

func classic(t *testing.T) *campaign.Campaign { return builtin(t, "classic") }

func builtin(t *testing.T, name string) *campaign.Campaign {
	t.Helper()
	rules, err := campaign.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func mustStart(t rapid.TB, rules *campaign.Campaign, seed uint64) *Game {
	g, err := New(Setup{Campaign: rules, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func ladderOf(g *Game) image.Point {
	return g.w.floor.layout.Map().Find(func(t *content.Tile) bool { return t.Is(dungeon.Ladder) })[0]
}

// takeLadder sets the hero beside the ladder and steps onto it.
func takeLadder(t *testing.T, g *Game) {
	t.Helper()
	ladder := ladderOf(g)
	for _, way := range grid.Directions() {
		beside := ladder.Sub(way.Step(image.Point{}))
		if g.w.floor.vacant(beside) {
			g.w.move(heroIndex, beside, view.Moved, nil)
			if _, err := g.Do(view.StepTo(way)); err != nil {
				t.Fatal(err)
			}
			return
		}
	}
	t.Fatal("no free tile beside the ladder")
}

func TestALadderStartsTheNextFloorAndCarriesEffectsDown(t *testing.T) {
	g := mustStart(t, classic(t), 3)
	g.w.afflict(heroIndex, g.w.rules.Statuses[1], 3, false)
	g.w.floor.meanings[0].known = true
	takeLadder(t, g)
	v := g.View()
	if v.Floor != 2 || v.Score != 20 || v.Hero.HP != 5 || !slices.Equal(v.Hero.Statuses, []view.Status{{Status: v.Rules.Statuses[1], Turns: 3}}) || v.Labels[0].Status != nil {
		t.Errorf("floor %d, score %d, HP %d, statuses %v, labels %v", v.Floor, v.Score, v.Hero.HP, v.Hero.Statuses, v.Labels)
	}
	if !reflect.DeepEqual(v.Seen, v.Visible) {
		t.Error("the new floor does not start black")
	}
	for range 4 {
		takeLadder(t, g)
	}
	if v := g.View(); v.Outcome != view.Won || v.Floor != 5 || v.Score != 1100 {
		t.Errorf("outcome %v on floor %d with %d", v.Outcome, v.Floor, v.Score)
	}
}

func TestAFloorDoesNotDependOnWhatThePlayerDid(t *testing.T) {
	rules := classic(t)
	hasty, slow := mustStart(t, rules, 9), mustStart(t, rules, 9)
	for index := heroIndex + 1; index < len(slow.w.floor.bodies); index++ {
		slow.w.kill(index, harm{from: nobody})
	}
	takeLadder(t, hasty)
	takeLadder(t, slow)
	a, b := hasty.w.floor, slow.w.floor
	if !reflect.DeepEqual(a.layout.Map(), b.layout.Map()) || !reflect.DeepEqual(a.bodies[1:], b.bodies[1:]) || !reflect.DeepEqual(a.meanings, b.meanings) {
		t.Error("the two second floors differ")
	}
}
