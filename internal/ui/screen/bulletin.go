package screen

import (
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
)

// Bulletin is a frame, and what led to it since the last bulletin. A picture shows how
// things stand, but a voice must also tell what happened in between.
type Bulletin struct {
	*Frame
	// Changed is false if only time has passed.
	Changed bool
	// Typed is as in [Config].
	Typed bool
	// Entered says that the board is of another run than before, or has jumped in a replay.
	Entered bool
	// Turns has the turns played and the steps into walls, and Warnings what was refused.
	Turns    []play.Turn
	Warnings []string
	// Busy says that travel, a replay, the coach's search or other long work is going on by
	// itself. Its turns are held back until it stops.
	Busy bool
	// Asked is the latest question, if there was one.
	Asked input.Command
	// Aiming is the action that is being previewed, if any.
	Aiming *view.Action
	// Binding says that the page waits for any key.
	Binding bool
}

// Listen returns a bulletin, which is good until the next call to the App.
func (a *App) Listen() Bulletin {
	b := Bulletin{Frame: a.Frame(), Typed: a.ui.prompts.typed, Asked: a.asked}
	b.Changed = a.composed
	a.asked = input.None
	a.composed = false
	switch top := a.ui.stack.top().(type) {
	case *runScreen:
		b.Busy = top.session.Travelling()
	case *viewer:
		b.Busy = !top.paused && !top.replay.AtEnd() && !b.Typed
	case *searcher:
		b.Busy = !top.over
	case *errand:
		b.Busy = true
	case *aimer:
		action := top.action
		b.Aiming = &action
	case *binder:
		b.Binding = true
	}
	b.Busy = b.Busy || b.Typed && a.ui.studio.busy()
	if r := a.runs.current; r != nil && !b.Busy {
		b.Entered = !r.news.heard
		b.Turns = r.news.turns
		b.Warnings = r.news.warnings
		r.news = news{heard: true}
	}
	return b
}

// keptNews bounds what is held back.
const keptNews = 1000

// news is what has happened in a run since the last bulletin.
type news struct {
	turns    []play.Turn
	warnings []string
	// heard says that a host has listened. Nothing is kept for one that never does.
	heard bool
}

func (n *news) add(turn play.Turn) {
	if n.heard && (len(turn.Events) > 0 || turn.Bumped != 0) {
		n.turns = append(n.turns[max(0, len(n.turns)+1-keptNews):], turn)
	}
}

func (n *news) warn(text string) {
	if n.heard {
		n.warnings = append(n.warnings, text)
	}
}
