package screen

import "github.com/binday-game/binday/internal/ui/input"

// ready holds a real-time run still, in plain view, until the player moves.
type ready struct{}

// holdIfLive must follow entering a run that is already under way.
func (a *App) holdIfLive() {
	if a.run.realTime() {
		a.push(ready{})
	}
}

func (ready) handle(a *App, intent input.Intent) {
	switch intent.Command {
	case input.Move, input.Wait, input.Confirm, input.Back, input.Click, input.Explore, input.Descend:
		if !intent.Repeat {
			a.pop()
			a.run.handle(a, intent)
		}
	case input.Help, input.Messages, input.Examine, input.Zoom, input.Actions:
		a.run.handle(a, intent)
	default:
	}
}

func (ready) compose(_ *App, f *Frame) {
	f.Board.Hint, f.Board.Urgent = "Time is stopped until you move.", true
}
