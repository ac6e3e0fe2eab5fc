package coach

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Why says in one sentence what made the difference: what the player did and what that cost, and
// then what to do instead and how that avoids it.
func (w *WayOut) Why() string {
	mistake, remedy := w.WhyInHalves()
	return mistake + " " + remedy
}

// WhyInHalves is [WayOut.Why], divided between the player's line and the way out.
func (w *WayOut) WhyInHalves() (mistake, remedy string) {
	turn := w.decisive()
	blow := w.blowAt(turn)
	return fmt.Sprintf("You %s, and %s;", w.Played[0].deed(), w.cost(turn, blow)),
		fmt.Sprintf("%s instead, and %s.", w.Line[0].Advice(), w.remedy(turn, blow))
}

// decisive returns the index of the move in which the player was hurt, and from which they never
// again had as much HP as the way out.
func (w *WayOut) decisive() int {
	turn := len(w.Played) - 1
	for i, move := range slices.Backward(w.Played) {
		if move.After.Hero.HP >= w.Line[min(i, len(w.Line)-1)].After.Hero.HP {
			break
		}
		if slices.ContainsFunc(move.Events, view.Event.HurtsHero) {
			turn = i
		}
	}
	return turn
}

// suffered returns how much of a blow the way out takes on the same turn.
func (w *WayOut) suffered(turn int, b blow) int {
	if turn >= len(w.Line) {
		return 0
	}
	blows := blowsOf(w.Line[turn])
	if i := slices.IndexFunc(blows, b.matches); i >= 0 {
		return blows[i].Amount
	}
	return 0
}

// blowAt returns the blow of a turn that the way out is spared the most of.
func (w *WayOut) blowAt(turn int) blow {
	spared := func(b blow) int { return b.Amount - w.suffered(turn, b) }
	return slices.MaxFunc(blowsOf(w.Played[turn]), func(a, b blow) int { return spared(a) - spared(b) })
}

// cost says what a blow did to the player, and when.
func (w *WayOut) cost(turn int, b blow) string {
	move, when := w.Played[turn], ""
	if turn == 1 {
		when = "a turn later "
	} else if turn > 1 {
		when = narrate.Count(turn, "turn") + " later "
	}
	source := b.source
	if move.isPrice(b) {
		source = "the price of the counter"
	}
	switch hp := move.Before.Hero.HP; {
	case turn > 0 && isCornered(move.Before):
		return fmt.Sprintf("%shad no safe move, losing %d HP to %s", when, b.Amount, source)
	case move.After.Outcome != view.Lost:
		return fmt.Sprintf("%s%s took %d HP that you could not spare", when, source, b.Amount)
	case b.Amount < hp:
		return fmt.Sprintf("%s%s took %d of your last %d HP", when, source, b.Amount, hp)
	}
	return when + source + " finished you off"
}

// isCornered reports whether every action would cost the hero HP.
func isCornered(v *view.View) bool {
	forecaster := game.NewForecaster(v)
	return !slices.ContainsFunc(game.Imagine(v).AppendChoices(nil), func(action view.Action) bool {
		preview, err := forecaster.Preview(action)
		return err == nil && !isNoMove(action) && preview.Harm == 0
	})
}
