package screen

import (
	"strings"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// ChangeSort is how a place in the bin would change.
type ChangeSort uint8

// The sorts.
const (
	// Untouched is a place that has no part in it. A prize cannot go there.
	Untouched ChangeSort = iota
	Replaced
	Enlarged
	Fitted
	// Idle is a tab's being fitted where it would do nothing for the can.
	Idle
	// Moved is a can's coming from another place.
	Moved
)

// Change is what a prize, or a new order, would do to one place in the bin.
type Change struct {
	Sort ChangeSort
	// Before and After are the can there, as its tab leaves it.
	Before, After Prize
	// Verdict is a few words, such as "Replaces Fizz" or "Does nothing here".
	Verdict string
	// Differences are those of a can that stays, such as "2 → 3 damage".
	Differences []string
	// Loses says that a can or a tab would be gone.
	Loses bool
}

// String gives it in whole sentences, or nothing for a place that is untouched.
func (c Change) String() string {
	switch c.Sort {
	case Untouched:
		return ""
	case Replaced, Moved:
		return c.Verdict + ". " + c.After.Name() + ": " + c.After.Text
	case Idle:
		return c.Verdict + "."
	default:
		return c.Verdict + ". " + c.After.Name() + ": " + strings.Join(c.Differences, ", ") + "."
	}
}

// changeTo is a place's coming to have a can, in any form, and a tab.
func changeTo(v *view.View, place int, can *content.Spell, tab *content.Tab) Change {
	rules, before, after := v.Rules.Campaign, v.Bin[place], view.FittedCan(can, tab)
	change := Change{Before: canCard(rules, before, placeName(place)), After: canCard(rules, after, placeName(place))}
	if before.Spell.ID == can.ID {
		change.Differences = narrate.Differences(rules, before, after)
	}
	return change
}

func canChanges(v *view.View, can *content.Spell) []Change {
	changes := make([]Change, len(v.Bin))
	if slot := v.Enlarges(can); slot > 0 {
		change := changeTo(v, slot-1, can.Large, v.Bin[slot-1].Tab)
		change.Sort, change.Verdict = Enlarged, "Becomes large"
		changes[slot-1] = change
		return changes
	}
	for place, held := range v.Bin {
		change := changeTo(v, place, can.InPlaceOf(held.Spell), held.Tab)
		change.Sort, change.Verdict, change.Loses = Replaced, "Replaces "+change.Before.Title, true
		changes[place] = change
	}
	return changes
}

func tabChanges(v *view.View, tab *content.Tab) (changes []Change) {
	for place, held := range v.Bin {
		change := changeTo(v, place, held.Spell, tab)
		change.Sort, change.Verdict, change.Loses = Fitted, "Fits here", held.Tab != nil
		idle := change.After.TabIsIdle
		switch {
		case idle && change.Loses:
			change.Sort, change.Verdict = Idle, "Replaces "+change.Before.Tab.Title+", to no gain"
		case idle && tab.Count != 0:
			change.Sort, change.Verdict = Idle, "Changes only the count"
		case idle:
			change.Sort, change.Verdict = Idle, "Does nothing here"
		case change.Loses:
			change.Verdict = "Replaces " + change.Before.Tab.Title
		}
		changes = append(changes, change)
	}
	return changes
}

// swapChanges is two cans' changing places, while the tabs stay.
func swapChanges(v *view.View, one, other int) []Change {
	changes := make([]Change, len(v.Bin))
	if one == other {
		return changes
	}
	for _, move := range [...]struct{ from, to int }{{one, other}, {other, one}} {
		change := changeTo(v, move.to, v.Bin[move.from].Spell, v.Bin[move.to].Tab)
		change.Sort, change.Verdict = Moved, "Moves here"
		if tab := change.After.Tab; tab != nil {
			change.Verdict = tab.Title + " stays here"
		}
		changes[move.to] = change
	}
	return changes
}

// likeliestPlace returns one where a prize would do good and cost nothing, or else the first that it can go.
func likeliestPlace(changes []Change) int {
	best, bestRank := 0, 0
	for place, change := range changes {
		rank := 3
		switch {
		case change.Sort == Untouched:
			rank = 0
		case change.Sort == Idle:
			rank = 1
		case change.Loses:
			rank = 2
		}
		if rank > bestRank {
			best, bestRank = place, rank
		}
	}
	return best
}
