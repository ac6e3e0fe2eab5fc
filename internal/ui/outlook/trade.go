package outlook

import (
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// Option is one way to spend the Beat, summed up.
type Option struct {
	Action view.Action
	// Bumps says that it is a step into a body.
	Bumps bool
	// Spell is what would fire. It is nil for an untried can, or with none.
	Spell *content.Spell
	// Also is the front can, if it would fire as well as a stolen spell.
	Also *content.Spell
	// Dealt is the damage of the hero's own doing to enemies, and Kills all those that would die.
	Dealt, Kills int
	// ToBoss is the part of Dealt that goes to a yard's boss, and Breaks says that one of its bars would.
	ToBoss int
	Breaks bool
	// Harm is what the hero would lose.
	Harm          int
	Fatal, Clears bool
	Price         Price
}

// Weigh sums up an action. It reports false if that is not legal.
func Weigh(v *view.View, preview Previewer, action view.Action) (Option, bool) {
	p, err := preview(action)
	if err != nil {
		return Option{}, false
	}
	return optionOf(v, action, &p), true
}

func optionOf(v *view.View, action view.Action, p *game.Preview) Option {
	o := Option{Action: action, Spell: p.Swallowed, Harm: p.Harm, Fatal: p.Outcome == view.Lost, Clears: Clears(p)}
	o.Price = PriceOf(p)
	o.Bumps = action.Verb == view.Step && v.HasBody(action.Way.Step(v.Hero.At))
	switch {
	case !v.FrontFires():
	case o.Spell == nil:
		o.Spell = v.Bin[0].Spell
	case !v.CounterReplaces():
		o.Also = v.Bin[0].Spell
	}
	o.Dealt, o.Kills = toll(v, p)
	if boss, there := v.Boss(); there && v.Yard != nil {
		o.ToBoss, o.Breaks = bossToll(boss.ID, p)
	}
	return o
}

// bossToll returns the damage of the hero's own doing to a boss, and whether that comes to its next phase.
func bossToll(boss view.ID, p *game.Preview) (dealt int, breaks bool) {
	for _, wound := range p.Wounds {
		if wound.ID == boss {
			dealt += wound.ByHero
		}
	}
	phased := func(e view.Event) bool { return e.Type == view.Phased && e.Subject.ID == boss }
	return dealt, slices.ContainsFunc(p.Events, phased)
}

// toll returns the damage of the hero's own doing to enemies, and how many would die of anything.
func toll(v *view.View, p *game.Preview) (dealt, kills int) {
	for _, wound := range p.Wounds {
		if !slices.ContainsFunc(v.Enemies, func(b view.Body) bool { return b.ID == wound.ID }) {
			continue
		}
		dealt += wound.ByHero
		if wound.Fatal {
			kills++
		}
	}
	return dealt, kills
}

// BestCounter returns the one that turns out best, keeping the hero's facing if no other way is
// better. A counter must be legal.
func BestCounter(v *view.View, preview Previewer) view.Action {
	best := view.Action{Verb: view.Counter, Way: v.Hero.Facing}
	most := meritsOfCounter(v, preview, best)
	for _, way := range grid.Directions() {
		counter := view.Action{Verb: view.Counter, Way: way}
		if merits := meritsOfCounter(v, preview, counter); slices.Compare(merits, most) > 0 {
			best, most = counter, merits
		}
	}
	return best
}

// meritsOfCounter returns the HP that it leaves, and then its gains, whoever deals the damage.
func meritsOfCounter(v *view.View, preview Previewer, counter view.Action) []int {
	p, _ := preview(counter) // legal every way, if any
	option := optionOf(v, counter, &p)
	option.Dealt = 0
	for _, enemy := range v.Enemies {
		option.Dealt += p.WoundOf(enemy.ID).HP
	}
	return append([]int{p.HP}, option.Gains()...)
}

// BestWithoutCounter returns the step or the wait that leaves the most HP, and of those the one that
// achieves most. Players take it for advice, so it never trades HP for a hit.
func BestWithoutCounter(v *view.View, preview Previewer) Option {
	return bestMove(v, preview, func(Option) int { return 0 })
}

// BestWithCan is [BestWithoutCounter] among those that deal damage, if any does and is not fatal.
func BestWithCan(v *view.View, preview Previewer) Option {
	return bestMove(v, preview, func(o Option) int { return min(1, o.Dealt) })
}

// bestMove ranks the steps and waits that are not fatal by their use, their harm, their gains and their price.
func bestMove(v *view.View, preview Previewer, useOf func(Option) int) Option {
	merits := func(o Option) []int {
		use := useOf(o)
		if o.Fatal {
			use = -1
		}
		return slices.Concat([]int{use, -o.Harm}, o.Gains(), []int{-len(o.Price)})
	}
	best, _ := Weigh(v, preview, view.Action{Verb: view.Wait}) // always legal in a fight
	for _, verb := range [...]view.Verb{view.Wait, view.Step} {
		for _, way := range grid.Directions() {
			o, legal := Weigh(v, preview, view.Action{Verb: verb, Way: way})
			if legal && slices.Compare(merits(o), merits(best)) > 0 {
				best = o
			}
		}
	}
	return best
}

// killWorth is the damage to a boss that is as good as killing another enemy.
const killWorth = 3

// Gains ranks what an option achieves, whatever it costs. It has the weightiest first.
func (o Option) Gains() []int {
	milestone := 0
	switch {
	case o.Clears:
		milestone = 2
	case o.Breaks:
		milestone = 1
	}
	return []int{milestone, killWorth*o.Kills + o.ToBoss, o.Dealt}
}
