package screen

import (
	"time"

	"github.com/binday-game/binday/internal/ui/input"
)

// DoubleTap is the time within which two presses may be one slip of a finger.
const DoubleTap = 400 * time.Millisecond

// press is something that the player did, and what was on show for it.
type press struct {
	intent input.Intent
	at     time.Duration
	screen screen
	floor  int
	// changes is as in [between].
	changes int
}

// bounces reports whether an intent is the second half of a double click or tap, on something
// that the first half put there. It must be asked of every intent.
func (a *App) bounces(intent input.Intent) bool {
	if intent.Repeat || intent.Command == input.Point || intent.Command == input.Hold || intent.Command == input.Scroll {
		return false
	}
	now := press{intent: intent, at: a.clock, screen: a.ui.stack.top()}
	if run := a.runs.current; run != nil {
		now.floor = run.session.View().Floor
		now.changes = run.between.changes
	}
	last := a.ui.stack.pressed
	if intent.Again && now.at-last.at < DoubleTap && !now.continues(last) {
		return true
	}
	a.ui.stack.pressed = now
	return false
}

// continues reports whether a press is on the same control as the last.
func (p press) continues(last press) bool {
	now, before := p.intent.Target, last.intent.Target
	switch {
	case p.floor != last.floor || p.changes != last.changes && last.intent.Command == input.Click:
		return false
	case p.intent.Command != input.Click: // a pad, which is tapped fast
		return last.intent.Command != input.Click
	case now == before && now.Way != 0: // an arrow
		return true
	case p.screen != last.screen:
		return false
	}
	return now == before || now.Kind == before.Kind && now.Kind != input.Button
}
