package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

const (
	beatsPerYard = 7
	// A change that loses a can or a tab must gain this much a Beat, since a few trials can mislead.
	lossMargin = 3
	// One that loses nothing is hoped to gain this much more than the trials show.
	hope = 3
)

// builder chooses between yards. It asks the rules what bin each action would leave, and tries that.
type builder struct{ trials trials }

// offer is an action, and what it would gain over the rest of the run.
type offer struct {
	action view.Action
	gain   int
}

// chooseBetweenYards settles the prize and the stolen cans, then the order, and then the next yard.
func (b *builder) chooseBetweenYards(v *view.View) view.Action {
	b.trials.review()
	yardsLeft := v.Floors - v.Floor
	for _, verbs := range [][]view.Verb{{view.Claim, view.Line, view.Keep}, {view.Recycle}, {view.Arrange}} {
		if best := b.bestOf(v, legal(v, verbs...), yardsLeft); best.gain > 0 {
			return best.action
		}
	}
	best := offer{gain: -1}
	for i, next := range v.Yard.Choice.Next {
		if gain := b.worthOfPrize(v, next); gain > best.gain {
			best = offer{view.Action{Verb: view.Enter, Pick: i + 1}, gain}
		}
	}
	return best.action
}

func legal(v *view.View, verbs ...view.Verb) []view.Action {
	return slices.DeleteFunc(slices.Clone(v.Legal), func(a view.Action) bool { return !slices.Contains(verbs, a.Verb) })
}

// bestOf passes over the actions that are not legal. Taking a prize gives up what recycling it would bring.
func (b *builder) bestOf(v *view.View, actions []view.Action, yardsLeft int) (best offer) {
	if len(actions) == 0 {
		return best
	}
	choice, forecaster := v.Yard.Choice, game.NewForecaster(v)
	recycled := worthOfHeal(v.Hero.HP+choice.Heal, choice.Recycle, v.Hero.MaxHP)
	for _, action := range actions {
		after, err := forecaster.Preview(action)
		if err != nil {
			continue
		}
		gain := b.gainPerBeat(v, action, &after) * beatsPerYard * yardsLeft
		switch action.Verb {
		case view.Recycle:
			gain = recycled
		case view.Claim, view.Line:
			gain -= recycled
		default:
		}
		if gain > best.gain {
			best = offer{action, gain}
		}
	}
	return best
}

func (b *builder) gainPerBeat(v *view.View, action view.Action, after *game.Preview) int {
	t := &b.trials
	if action.Verb == view.Line {
		// A trial is too short for some linings to show, and none takes another's place.
		return len(v.Bin)*hope + t.worthOfLinings(v.Bin, after.Linings) - t.worthOfLinings(v.Bin, v.Linings)
	}
	gain := t.worthOfCans(after.Bin, v.Linings) - t.worthOfCans(v.Bin, v.Linings)
	switch {
	case action.Slot == 0:
		return gain
	case onlyAdds(v.Bin[action.Slot-1], after.Bin[action.Slot-1]):
		return gain + hope
	}
	return gain - lossMargin
}

// onlyAdds reports whether a place has been changed, and has kept its can and any tab.
func onlyAdds(before, after view.Can) bool {
	keeps := before.Spell.ID == after.Spell.ID && (before.Tab == nil || before.Tab == after.Tab)
	return keeps && (before.Spell != after.Spell || after.Tab != nil && after.Tab.Count != 0)
}

// worthOfPrize imagines that a yard's has been won with the bin as it is, and some HP lost.
func (b *builder) worthOfPrize(v, next *view.View) int {
	const likelyLoss = 1
	prize := next.Yard.Prize
	healed := worthOfHeal(next.Hero.HP-likelyLoss, prize.Heal, next.Hero.MaxHP)
	won, yard := *v, *v.Yard
	won.Yard = &yard
	yard.Choice = &view.Choice{Prize: prize.Can, Tab: prize.Tab, Linings: prize.Linings}
	var actions []view.Action
	for i := range v.Bin {
		actions = append(actions, view.Action{Verb: view.Claim, Slot: i + 1})
	}
	for i := range prize.Linings {
		actions = append(actions, view.Action{Verb: view.Line, Pick: i + 1})
	}
	return healed + b.bestOf(&won, actions, next.Floors-next.Floor).gain
}

// worthOfHeal counts each HP for more, the fewer the hero has.
func worthOfHeal(hp, heal, maxHP int) (worth int) {
	for reached := max(0, hp) + 1; reached <= min(hp+heal, maxHP); reached++ {
		worth += perHeroHP * maxHP / reached
	}
	return worth
}

// chooseAtRandom does anything with the prize, and then keeps any stolen can or goes to any yard.
func chooseAtRandom(v *view.View, random *rand.Rand) view.Action {
	actions := legal(v, view.Claim, view.Line, view.Recycle)
	if len(actions) == 0 {
		actions = legal(v, view.Keep, view.Enter)
	}
	return actions[random.IntN(len(actions))]
}
