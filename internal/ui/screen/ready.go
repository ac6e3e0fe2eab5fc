package screen

import "github.com/binday-game/binday/internal/ui/input"

// ready holds a real-time run still, in plain view, until the player moves.
type ready struct{ run *runScreen }

// holdIfRealTime must follow entering a run that is already under way.
func holdIfRealTime(s *stack, run *runScreen) {
	if run.realTime() {
		s.push(ready{run})
	}
}

func (r ready) handle(u *ui, intent input.Intent) {
	switch intent.Command {
	case input.Move, input.Wait, input.Confirm, input.Back, input.Click, input.Explore, input.Descend:
		if !intent.Repeat {
			u.stack.pop()
			r.run.handle(u, intent)
		}
	case input.Help, input.Messages, input.Examine, input.Zoom, input.Actions:
		r.run.handle(u, intent)
	default:
	}
}

func (ready) compose(_ *ui, f *Frame) {
	f.Board.Hint, f.Board.Urgent = "Time is stopped until you move.", true
}
