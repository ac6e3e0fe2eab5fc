package coach

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
)

// widths has the beam's for each pass.
var widths = [...]int{80, 400, 1500}

// passBudget is in turns played. A pass that has spent it tries no more moments.
const passBudget = 500_000

// sweep looks for the latest moment that has a way out. Each pass goes back from the end until it
// finds one, and the next tries again with a wider beam, on the later moments that are still in doubt.
type sweep struct {
	beam
	moments []moment
	best    escape
	// From hopeless on, every line has been seen to lose.
	hopeless int

	pass, spent int
	// tried is the moment that the beam is at, and from its view.
	tried int
	from  *view.View
}

// escape is a line that clears the yard from a moment.
type escape struct {
	moment int
	line   []view.Action
}

func (s *sweep) start(moments []moment) {
	*s = sweep{moments: moments, best: escape{moment: -1}, hopeless: len(moments)}
	s.try(len(moments) - 1)
}

func (s *sweep) over() bool { return s.pass == len(widths) }

func (s *sweep) percent() int {
	if s.over() {
		return 100
	}
	return 100 * (s.pass*passBudget + min(s.spent, passBudget)) / (len(widths) * passBudget)
}

func (s *sweep) try(moment int) {
	s.tried, s.from = moment, s.moments[moment].run.View()
	s.beam.start(s.from, widths[s.pass])
}

// step does a little, and returns its cost.
func (s *sweep) step() int {
	if !s.beam.over() {
		cost := s.beam.step()
		s.spent += cost
		return cost
	}
	if s.line != nil {
		s.keep()
	} else if !s.pruned {
		s.hopeless = s.tried
	}
	switch earliest := s.best.moment + 1; {
	case s.tried > earliest && s.spent < passBudget:
		s.try(s.tried - 1)
	case s.hopeless > earliest && s.pass+1 < len(widths):
		s.pass, s.spent = s.pass+1, 0
		s.try(s.hopeless - 1)
	default:
		s.stop()
	}
	return viewCost + retraceCost*len(s.line)
}

func (s *sweep) stop() { s.pass = len(widths) }

// keep makes the beam's line the best, if it clears the yard in the real game. It leaves off any
// start for which the player's own moves do as well.
func (s *sweep) keep() {
	for e := (escape{s.tried, s.line}); s.clears(e); e = (escape{e.moment + 1, e.line[1:]}) {
		s.best = e
	}
}

func (s *sweep) clears(e escape) bool {
	if e.moment == len(s.moments) {
		return false
	}
	run, cleared := s.moments[e.moment].run.Branch(), false
	for _, action := range e.line {
		events, err := run.Do(action, nil)
		if err != nil {
			return false
		}
		cleared = slices.ContainsFunc(events, func(e view.Event) bool { return e.Type == view.Cleared })
	}
	return cleared
}
