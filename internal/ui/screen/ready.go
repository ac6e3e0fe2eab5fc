package screen

import "github.com/binday-game/binday/internal/ui/input"

// ready holds a real-time run still, in plain view, until the player moves.
type ready struct{ run *runScreen }

const stoppedHint = "Time is stopped until you move."

// holdIfRealTime must follow entering a run that is already under way.
func holdIfRealTime(s *stack, run *runScreen) {
	if run.realTime() {
		s.show(run, ready{run})
	}
}

// covered makes every pause end in a wait for the player.
func (r *runScreen) covered(s *stack) { holdIfRealTime(s, r) }

// steering reports whether a direction is held, which is a move too. A finger's is not, since
// it may have been meant for the menu.
func steering(u *ui) bool { return u.held.Ways[0] != 0 && u.prompts.device != input.ByTouch }

func (r ready) handle(u *ui, intent input.Intent) {
	switch intent.Command {
	case input.Move, input.Wait:
		if !intent.Repeat {
			u.stack.pop()
			r.run.handle(u, intent)
		}
	case input.Confirm:
		// Pressed once too often on Resume, it must not start a chase.
		if intent.From.Device == input.ByPad && !r.run.session.View().Ticking {
			r.setOff(u, func() { r.run.handle(u, intent) })
		}
	case input.Click, input.Explore, input.Descend:
		r.setOff(u, func() { r.run.handle(u, intent) })
	case input.Back:
		r.run.pause()
	case input.Help, input.Messages, input.Examine, input.Zoom, input.Actions, input.Point:
		r.run.handle(u, intent)
	default:
	}
}

// setOff lets time run if an order is taken up, and not if it is refused.
func (r ready) setOff(u *ui, order func()) {
	session := r.run.session
	session.Interrupt()
	before := session.View()
	order()
	if session.Travelling() || session.View() != before || session.Turning() != 0 {
		u.stack.show(r.run)
	}
}

func (ready) compose(_ *ui, f *Frame) {
	f.Board.Hint = stoppedHint
	f.Board.Urgent = true
}
