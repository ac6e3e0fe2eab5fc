package coach

import (
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
)

// WayOut is a line that clears the yard in which a run was lost.
type WayOut struct {
	// Turn is how many of the run's actions come before it.
	Turn int
	// Line and Played both start there, with different actions. Played is what the player did,
	// without any rewind or what that undid.
	Line, Played []Move

	fork *play.Run
}

// Move is one turn of a line.
type Move struct {
	Action        view.Action
	Before, After *view.View
	Events        []view.Event
}

// Actions returns the line's, by their names on the pipe.
func (w *WayOut) Actions() []string { return namesOf(w.Line) }

// PlayedActions returns the player's.
func (w *WayOut) PlayedActions() []string { return namesOf(w.Played) }

func namesOf(moves []Move) []string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = move.Action.String()
	}
	return names
}

// Practice returns a run that plays on from the turn, and is not saved.
func (w *WayOut) Practice() *play.Run { return w.fork.Branch() }

// tracer fills in a way out, a move at a time.
type tracer struct {
	way     *WayOut
	moments []moment
	line    []view.Action
	run     *play.Run // as far along the line as has been traced
}

func newTracer(moments []moment, line []view.Action) tracer {
	fork := moments[0]
	return tracer{way: &WayOut{Turn: fork.turn, fork: fork.run}, moments: moments, line: line, run: fork.run.Branch()}
}

// step reports whether there was a move left.
func (t *tracer) step() bool {
	switch way := t.way; {
	case len(way.Played) < len(t.moments):
		next := t.moments[len(way.Played)]
		way.Played = append(way.Played, moveOf(next.run.Branch(), next.action))
	case len(way.Line) < len(t.line):
		way.Line = append(way.Line, moveOf(t.run, t.line[len(way.Line)]))
	default:
		return false
	}
	return true
}

func moveOf(run *play.Run, action view.Action) Move {
	move := Move{Action: action, Before: run.View()}
	move.Events, _ = run.Do(action, nil) // it has been played before
	move.After = run.View()
	return move
}
