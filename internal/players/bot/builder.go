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
	// One that loses nothing is hoped to gain more than the trials show. A lining serves every place.
	hope, liningHope = 3, 9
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
		if best := b.bestOf(v, legal(v, verbs...), yardsLeft, allScenes); best.gain > 0 {
			return best.action
		}
	}
	if len(v.Yard.Choice.Next) == 1 {
		return view.Action{Verb: view.Enter, Pick: 1}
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

// bestOf tries each legal action in a few scenes, and those that promise well in so many. Taking a
// prize gives up what recycling it would bring.
func (b *builder) bestOf(v *view.View, actions []view.Action, yardsLeft, scenes int) (best offer) {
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
		gain := b.gainPerBeat(v, action, &after, fewScenes)
		if gain > 0 || action.Verb == view.Line || addsTo(v, action, &after) {
			gain = b.gainPerBeat(v, action, &after, scenes)
		}
		gain *= beatsPerYard * yardsLeft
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

func (b *builder) gainPerBeat(v *view.View, action view.Action, after *game.Preview, scenes int) int {
	if action.Verb == view.Line {
		return liningHope + b.trials.gainOfLining(v.Yard.Choice.Linings[action.Pick-1], scenes)
	}
	gain := b.trials.gainOfCans(v.Bin, after.Bin, scenes)
	switch {
	case action.Slot == 0:
		return gain
	case addsTo(v, action, after):
		return gain + hope
	}
	return gain - lossMargin
}

// addsTo reports whether an action changes a place, and loses neither its can nor a tab.
func addsTo(v *view.View, action view.Action, after *game.Preview) bool {
	if action.Slot == 0 {
		return false
	}
	old, now := v.Bin[action.Slot-1], after.Bin[action.Slot-1]
	if now.Tab != old.Tab {
		return old.Tab == nil && now.Tab.Changes(old.Spell)
	}
	return now.Spell.ID == old.Spell.ID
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
	return healed + b.bestOf(&won, actions, next.Floors-next.Floor, fewScenes).gain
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
