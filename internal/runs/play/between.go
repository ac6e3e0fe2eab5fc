package play

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// clearingTime is how long the yard stays on show after a turn that has cleared it, or else 0.
func clearingTime(turn *Turn) time.Duration {
	const lastLook = 800 * time.Millisecond
	if turn.Settled || !slices.ContainsFunc(turn.Events, func(e view.Event) bool { return e.Type == view.Cleared }) {
		return 0
	}
	return turn.Length() + lastLook
}

// Clearing reports whether a yard's last kill is still being shown.
func (s *Session) Clearing() bool {
	turns := s.timeline.turns
	return len(turns) > 0 && turns[len(turns)-1].Age < clearingTime(&turns[len(turns)-1])
}

// Suppose returns the view that an action between yards would lead to, and spends no turn. Where
// a first wave stands depends on the bin, so the yards on offer may change with it. Any other
// action, or one that is refused, gives the view as it is.
func (s *Session) Suppose(action view.Action) *view.View {
	if !action.Verb.IsChoice() {
		return s.view
	}
	trial := s.run.game.Clone()
	if _, err := trial.Do(action); err != nil {
		return s.view
	}
	return trial.View()
}

// withKindsOf returns a new list, with those of a yard's enemies that some kinds lack.
func withKindsOf(kinds []*content.Creature, v *view.View) []*content.Creature {
	if v.Yard == nil {
		return kinds
	}
	kinds = slices.Clip(kinds)
	for _, wave := range v.Yard.Waves {
		for _, kind := range wave.Enemies {
			if !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// HasMet reports whether a kind of enemy has been in the waves of this yard, or of an earlier one.
func (s *Session) HasMet(kind *content.Creature) bool {
	return slices.Contains(withKindsOf(s.run.met, s.view), kind)
}

// OpenChute returns the chute underfoot, or the one between yards, if the hero could enter it now.
func OpenChute(v *view.View) (view.Chute, bool) {
	if v.Choosing() && v.MayRide {
		return *v.Yard.Choice.Chute, true
	}
	mouth, _ := v.ChuteAt(v.Hero.At)
	return mouth, v.MayRide
}
