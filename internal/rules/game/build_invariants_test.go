package game

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// stateOfAYard has the invariants of any campaign of yards that need no view, and so are cheap.
var stateOfAYard = []func(*step) string{
	bodiesKeepApart, turnKeepsItsBounds, binHoldsNothingTwice, everyLossHasAThief, hpIsWithinItsPhase, marksLandOnTheBeat,
}

// viewsOfAYard has the rest.
var viewsOfAYard = []func(*step) string{
	forecastComesTrue, yardKeepsItsRules, guessAllowsTheSame, choiceChangesSomething, prizesAreWorthHaving,
}

func repeats[T any](list []T, same func(a, b T) bool) bool {
	for i, entry := range list {
		if slices.ContainsFunc(list[:i], func(earlier T) bool { return same(earlier, entry) }) {
			return true
		}
	}
	return false
}

func binHoldsNothingTwice(s *step) string {
	b := &s.g.w.bin
	switch {
	case repeats(b.cans(), func(x, y *content.Spell) bool { return x.ID == y.ID }):
		return fmt.Sprint("the cans are ", b.cans())
	case repeats(b.tabs[:], func(x, y *content.Tab) bool { return x != nil && x == y }):
		return fmt.Sprint("the tabs are ", b.tabs)
	case repeats(b.linings, func(x, y *content.Lining) bool { return x == y }):
		return fmt.Sprint("the linings are ", b.linings)
	case b.size != len(s.g.w.rules.StartingCans):
		return fmt.Sprint("the bin has ", b.size, " places")
	}
	return ""
}

func everyLossHasAThief(s *step) string {
	w := s.g.w
	var want bin
	fledThieves := 0
	for i := range w.floor.bodies {
		b := &w.floor.bodies[i]
		if b.Swallowed != nil {
			want.lost[slices.Index(w.bin.cans(), b.Swallowed)].can = true
		}
		if b.StolenTab != nil {
			want.lost[slices.Index(w.bin.tabs[:], b.StolenTab)].tab = true
		}
		if b.form == fled && !w.floor.yard.cleared {
			fledThieves++
		}
	}
	for place, lost := range w.bin.lost {
		if lost.tab && !want.lost[place].tab {
			want.lost[place].tab = true
			fledThieves--
		}
	}
	if want.lost != w.bin.lost || fledThieves != 0 || w.floor.yard.cleared && w.bin.dud {
		return fmt.Sprintf("the bin is %+v, with %v accounted for and %d thieves over", w.bin, want.lost, fledThieves)
	}
	return ""
}

func hpIsWithinItsPhase(s *step) string {
	for i := range s.g.w.floor.bodies {
		b := &s.g.w.floor.bodies[i]
		least := 1
		if next := b.kind.NextPhase(); next != nil {
			least = next.PhaseHP + 1
		}
		isLost := i == heroIndex && s.g.w.outcome == view.Lost
		if b.form == alive && !isLost && (b.HP < least || b.HP > b.mostHP()) {
			return fmt.Sprintf("the %s has %d HP, in a phase from %d to %d", b.kind.Name, b.HP, b.mostHP(), least)
		}
	}
	return ""
}

func marksLandOnTheBeat(s *step) string {
	w := s.g.w
	if !w.playing() {
		return ""
	}
	if c := w.clock; c.count < 1 || c.count > c.length || c.length < campaign.MinCount || c.length > campaign.MaxCount {
		return fmt.Sprintf("the clock is %+v", c)
	}
	for i := range w.floor.bodies {
		if b := &w.floor.bodies[i]; b.hasMarks() && b.marks.turns != w.clock.count {
			return fmt.Sprintf("%s lands in %d, at count %d", b.marks.spell, b.marks.turns, w.clock.count)
		}
	}
	return ""
}

func guessAllowsTheSame(s *step) string {
	guess := imagine(s.after)
	if got, want := guess.appendLegal(nil), s.g.w.appendLegal(nil); !slices.Equal(got, want) {
		return fmt.Sprint("a guess allows ", got, ", and the game ", want)
	}
	return ""
}

// choiceChangesSomething also checks that it is what the preview said.
func choiceChangesSomething(s *step) string {
	before, after := s.before, s.after
	if !before.Choosing() {
		return ""
	}
	var changed bool
	switch s.action.Verb {
	case view.Enter:
		changed = after.Floor == before.Floor+1 && reflect.DeepEqual(after, before.Yard.Choice.Next[s.action.Pick-1])
	case view.Line:
		changed = len(after.Linings) == len(before.Linings)+1
	case view.Recycle:
		changed = after.Yard.Choice.Next[0].Hero.HP > before.Yard.Choice.Next[0].Hero.HP
	case view.Ride:
		changed = !after.MayRide && (after.Yard.Choice.Prize != nil) == (s.action.Outcome == view.WithCan)
	default:
		changed = !slices.Equal(after.Bin, before.Bin)
	}
	preview, _ := NewForecaster(before).Preview(s.action) // it was legal
	switch {
	case !changed:
		return "that did not do what it is for"
	case !slices.Equal(preview.Bin, after.Bin) || !slices.Equal(preview.Linings, after.Linings):
		return fmt.Sprint("it foresaw ", preview.Bin, preview.Linings, ", and there were ", after.Bin, after.Linings)
	}
	return ""
}

// prizesAreWorthHaving holds of the next yards' after anything that can be done before them.
func prizesAreWorthHaving(s *step) string {
	if !s.after.Choosing() {
		return ""
	}
	var prizes []view.Prize
	for _, next := range s.after.Yard.Choice.Next {
		prize := next.Yard.Prize
		holdsCan := func(can view.Can) bool { return can.Spell.Small == prize.Can }
		holdsTab := func(can view.Can) bool { return can.Tab == prize.Tab }
		isHeld := func(lining *content.Lining) bool { return slices.Contains(next.Linings, lining) }
		switch {
		case prize.Can != nil && slices.ContainsFunc(next.Bin, holdsCan) && next.Enlarges(prize.Can) == 0:
		case prize.Tab != nil && slices.ContainsFunc(next.Bin, holdsTab):
		case slices.ContainsFunc(prize.Linings, isHeld):
		case !prize.IsThing() && prize.Heal != next.Rules.Yards.PrizeHeal && next.Floor < next.Floors:
		default:
			prizes = append(prizes, prize)
			continue
		}
		return fmt.Sprintf("the prize %v is nothing to a bin of %v with %v", prize, s.g.w.bin.cans(), s.g.w.bin.tabs)
	}
	if repeats(prizes, func(a, b view.Prize) bool { return a.IsThing() && reflect.DeepEqual(a, b) }) {
		return fmt.Sprint("both yards offer ", prizes[0])
	}
	return ""
}
