package bot

import (
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// Now and then the hero does something else, as it would for a caller that overrules its bot.
func TestKeptGuessesChangeNoSearch(t *testing.T) {
	turns := 400
	if testing.Short() {
		turns = 60
	}
	g := gametest.Start(t, gametest.Round(t, 1))
	keeping, fresh, player := newFighter(Casual).beam, newFighter(Casual).beam, carefulPlayer()
	var last view.Action
	kept := 0
	for v := g.View(); v.Outcome == view.Playing && v.Turn < turns; v = g.View() {
		action := view.Action{Verb: view.Wait}
		if v.Choosing() {
			action = player.Act(v)
		} else {
			now := keeping.follow(v, last)
			if len(keeping.tree.root.next) > 0 {
				kept++
			}
			got, want := keeping.best(now, fighting(2)), fresh.best(game.Imagine(v), fighting(2))
			if got.first != want.first || got.total != want.total {
				t.Fatalf("turn %d: got %v for %d, want %v for %d", v.Turn, got.first, got.total, want.first, want.total)
			}
			last = got.first
			if v.Turn%11 != 0 {
				action = last
			}
		}
		if _, err := g.Do(action); err != nil {
			t.Fatal(err)
		}
	}
	if kept < 10 {
		t.Errorf("only %d searches began with guesses kept", kept)
	}
}
