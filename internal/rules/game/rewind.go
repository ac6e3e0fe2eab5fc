package game

import (
	"errors"

	"github.com/binday-game/binday/internal/rules/view"
)

var (
	errNoRewinds   = errors.New("there is no rewind in this campaign")
	errRewound     = errors.New("you have no rewind left in this yard")
	errNothingDone = errors.New("there is nothing to rewind yet")
)

func (s *state) rewindRefusal() error {
	switch y := &s.floor.yard; {
	case s.rules.Yards == nil || s.rules.Yards.Rewinds == 0:
		return errNoRewinds
	case y.rewinds == 0:
		return errRewound
	case !y.acted:
		return errNothingDone
	}
	return nil
}

// noteCount must come before each turn of a fight. It keeps the world as a count starts.
func (g *Game) noteCount() {
	y := &g.w.floor.yard
	if y.rewinds > 0 && g.w.clock.count == g.w.clock.length {
		g.countStart = g.w.clone()
	}
	y.acted = true
}

// rewind goes back to the start of the count in which the hero last acted. Turns and IDs go on rising.
func (g *Game) rewind() {
	now, w := g.w, g.countStart.clone()
	w.floor.ready()
	w.turn = now.turn + 1
	w.floor.yard.rewinds = now.floor.yard.rewinds - 1
	w.floor.yard.acted = false
	w.witness.lastID = now.witness.lastID
	w.witness.report(view.Event{Type: view.Rewound, From: now.hero().At}, heroIndex)
	g.w = w
}
