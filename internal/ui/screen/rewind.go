package screen

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

var rewindAction = view.Action{Verb: view.Rewind}

func canRewind(v *view.View) bool { return slices.Contains(v.Legal, rewindAction) }

func rewindRule(times int) string {
	often := "Once"
	if times > 1 {
		often = narrate.Count(times, "time")
	}
	return often + " in each yard, go back to the start of the count. That can undo a Beat, but not a death."
}

// undone names the count that a rewind would go back to the start of.
func undone(v *view.View) string {
	if v.BeatIn == v.CountLength {
		return "the last count"
	}
	return "this count"
}

// rewinder is what a run's screen remembers about rewinding.
type rewinder struct {
	// asking says that the next press will do it.
	asking bool
	// toldAt is the turn on which the hint was given, or 0.
	toldAt int
}

// observe gives the hint the first time that a rewind would give back HP.
func (w *rewinder) observe(v *view.View) {
	if w.toldAt == 0 && canRewind(v) && v.Yard.RewindHP > v.Hero.HP {
		w.toldAt = v.Turn
	}
}

// goBack rewinds. A thumb slips easily, and there is no undoing it, so on a touchscreen or a
// gamepad it takes a second press.
func (r *runScreen) goBack(u *ui, from input.Source, again bool) {
	v := r.session.View()
	bySlip := from.Device == input.ByTouch || from.Device == input.ByPad
	switch {
	case v.Yard == nil:
	case bySlip && !again && canRewind(v):
		r.rewinder.asking = true
	default:
		r.record(u, r.session.Act(rewindAction))
	}
}

// rewindButtons has the button, in a campaign that allows it.
func (r *runScreen) rewindButtons() []Button {
	v := r.session.View()
	if v.Rules.Yards.Rewinds == 0 {
		return nil
	}
	button := rewindButton
	button.Off = !canRewind(v)
	button.Lit = r.rewinder.asking
	return []Button{button}
}

// adviseOnRewind asks for the second press, or teaches the rule.
func (r *runScreen) adviseOnRewind(u *ui, b *Board) {
	v := b.View
	switch {
	case r.rewinder.asking:
		b.Hint = fmt.Sprintf("{Rewind} again to undo %s, and have %d HP.", undone(v), v.Yard.RewindHP)
		b.Urgent, b.HintOf = false, OtherSubject
		b.Trade = nil
	case r.rewinder.toldAt == v.Turn && canRewind(v) && b.Hint == "" && u.prefs.current.Hints:
		b.Hint = fmt.Sprintf("That hurt. {Rewind} to undo %s, and have %d HP.", undone(v), v.Yard.RewindHP)
	}
}
