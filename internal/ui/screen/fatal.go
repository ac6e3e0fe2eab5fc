package screen

import (
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
)

// question is a fatal action that was held back, until the player does it again.
type question struct {
	action view.Action
	// at is when it was last tried, and hasty says that that was too soon to be an answer.
	at    time.Duration
	hasty bool
}

// Asking reports whether the game waits to be told again to take a fatal action.
func (a *App) Asking() bool { return a.runs.current != nil && a.runs.current.asked != nil }

// allows reports whether to play an action now. A fatal one must be given twice, with a pause
// between, so that no drumming on a key gets through. An intent from no device needs no pause.
func (r *runScreen) allows(u *ui, action view.Action, from input.Source) bool {
	before := r.asked
	r.asked = nil
	if !r.session.Fatal(action) || r.doomed(u) && !r.mayBeLucky() && !canRewind(r.session.View()) {
		return true
	}
	again := before != nil && before.action == action
	if again && (from.Device == 0 || r.played-before.at >= DoubleTap) {
		return true
	}
	r.asked = &question{action: action, at: r.played, hasty: again}
	return false
}

// act plays an action, or asks first.
func (r *runScreen) act(u *ui, action view.Action, from input.Source) {
	if r.allows(u, action, from) {
		r.record(u, r.session.Act(action))
	}
}

// doomed reports whether every action but a rewind is fatal.
func (r *runScreen) doomed(u *ui) bool {
	v := r.session.View()
	survives := func(action view.Action) bool {
		if action.Verb == view.Wait || action.Verb == view.Counter {
			for _, way := range grid.Directions() {
				if !r.session.Fatal(view.Action{Verb: action.Verb, Way: way}) {
					return true
				}
			}
		}
		return action != rewindAction && !r.session.Fatal(action)
	}
	return !mayRide(v, u.host) && !slices.ContainsFunc(v.Legal, survives)
}

// mayBeLucky reports whether an untried can is about to fire, which no forecast can judge.
func (r *runScreen) mayBeLucky() bool {
	v := r.session.View()
	return v.BeatIn == 1 && len(v.Bin) > 0 && v.Bin[0].Spell == nil
}

// request words what the player must do to go ahead.
func (q *question) request(v *view.View) string {
	switch {
	case q.hasty:
		return "To go ahead, stop a moment and do it again."
	case canRewind(v):
		return "Do it again to go ahead, or {rewind} to go back."
	}
	return "To go ahead, do it again."
}

// warnOfDeath puts the question on a board that shows a wait, or says that a wait is fatal.
func (r *runScreen) warnOfDeath(u *ui, b *Board) {
	switch {
	case r.asked != nil && r.asked.action.Verb != view.Take:
		_ = r.forecast(b, r.asked.action) // it has been forecast before
		b.Hint += " " + r.asked.request(b.View)
	case b.Aim.Outcome != view.Lost:
		return
	case r.doomed(u) && canRewind(b.View):
		b.Hint = "Every action is fatal. {Rewind} to undo " + undone(b.View) + "."
		b.Trade = nil
	case r.doomed(u) && r.mayBeLucky():
		b.Hint = "Every action looks fatal, but your untried can fires next. Aim it well."
	case r.doomed(u):
		b.Hint = "Every action looks fatal. Make your last move."
	case canCounter(b.View):
		b.Hint = "A wait would be fatal. " + b.Hint
	default:
		b.Hint = "A wait would be fatal. There is still a way out."
	}
	b.Urgent, b.HintOf = true, OtherSubject
}
