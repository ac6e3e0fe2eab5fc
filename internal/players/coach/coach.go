// Package coach searches a lost run of yards for the last way out: the latest turn from which the
// yard could still be cleared. It works a little at a time, and its answer depends only on the run.
package coach

import (
	"errors"
	"fmt"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// Why a run has nothing to show.
var (
	ErrNoYards    = errors.New("the coach knows only the Round's yards, where nothing is hidden")
	ErrWon        = errors.New("this run was won, so it needs no way out")
	ErrUnfinished = errors.New("this run is not over, and the coach looks only at a loss")
)

// mostTurnsBack is how far before the end it looks.
const mostTurnsBack = 200

// What other work costs, in turns of the search.
const beginCost, retraceCost, viewCost = 2000, 10, 40

// Search is the coach at work on one run. To cancel it, stop calling Work.
type Search struct {
	setup game.Setup
	// steps are those still to be retraced, on run.
	steps []runfile.Step
	run   *play.Run
	// moments are the turns of the last yard that no rewind undid.
	moments []moment

	// task does the next piece of work, and returns its cost. It is nil at the end.
	task   func() int
	sweep  sweep
	tracer tracer
	found  *WayOut
	err    error
}

// moment is a run as it stood after some turns, and what the player did next.
type moment struct {
	run    *play.Run
	turn   int
	action view.Action
}

// New returns a search that has done no work yet.
func New(setup game.Setup, steps []runfile.Step) *Search {
	s := &Search{setup: setup, steps: steps}
	s.task = s.begin
	return s
}

// Work does about as much as trying so many turns, and reports whether the search is over.
func (s *Search) Work(turns int) (over bool) {
	for turns > 0 && s.task != nil {
		turns -= s.task()
	}
	return s.task == nil
}

// Finish does all the work that is left, and returns the [Search.Result].
func (s *Search) Finish() (*WayOut, error) {
	for s.task != nil {
		s.task()
	}
	return s.Result()
}

// Settle gives up looking for a later way out, if it has found one. A little work is still left.
func (s *Search) Settle() {
	if s.sweep.best.line != nil {
		s.sweep.stop()
	}
}

// Result is for a search that is over. With no way out and no error, it found none,
// which does not show that there is none.
func (s *Search) Result() (*WayOut, error) { return s.found, s.err }

func (s *Search) fail(err error) int {
	s.task, s.err = nil, err
	return 0
}

func (s *Search) begin() int {
	if rules := s.setup.Campaign; !rules.HasYards() {
		return s.fail(fmt.Errorf("this is a run of %s, and %w", rules.Title, ErrNoYards))
	}
	run, err := play.Begin(s.setup)
	if err != nil {
		return s.fail(err)
	}
	s.run, s.task = run, s.retrace
	return beginCost
}

// retrace plays the next of the run's own turns.
func (s *Search) retrace() int {
	if len(s.steps) == 0 {
		return s.reachEnd()
	}
	step, before := s.steps[0], s.run.Branch()
	s.steps = s.steps[1:]
	if err := s.run.Retrace(step); err != nil {
		return s.fail(fmt.Errorf("turn %d differs from the record: %w", before.Turn()+1, err))
	}
	switch step.Action.Verb {
	case view.Enter:
		s.moments = nil
		return beginCost
	case view.Rewind:
		s.forgetCount()
	default:
		s.moments = append(s.moments, moment{before, before.Turn(), step.Action})
		s.moments = s.moments[max(0, len(s.moments)-mostTurnsBack):]
	}
	return retraceCost
}

// forgetCount drops the moments that a rewind has undone. The run has since come back to the
// first of them, so any way out of one is also a way out of a later turn.
func (s *Search) forgetCount() {
	for len(s.moments) > 0 {
		last := len(s.moments) - 1
		v := s.moments[last].run.View()
		s.moments = s.moments[:last]
		if v.BeatIn == v.CountLength {
			return
		}
	}
}

func (s *Search) reachEnd() int {
	switch s.run.View().Outcome {
	case view.Playing:
		return s.fail(ErrUnfinished)
	case view.Won:
		return s.fail(ErrWon)
	default:
		s.sweep.start(s.moments)
		s.task = s.look
		return viewCost
	}
}

func (s *Search) look() int {
	if !s.sweep.over() {
		return s.sweep.step()
	}
	s.task = nil
	if best := s.sweep.best; best.line != nil {
		s.tracer = newTracer(s.moments[best.moment:], best.line)
		s.task = s.trace
	}
	s.sweep.beam = beam{} // for its memory
	return 0
}

func (s *Search) trace() int {
	if !s.tracer.step() {
		s.task, s.found = nil, s.tracer.way
	}
	return viewCost
}

// Progress is how a search stands.
type Progress struct {
	// Percent never falls. The search may end at any time before it reaches 100.
	Percent int
	// At is the yard at the turn that is being tried, Back turns before the end. It is nil at first.
	At   *view.View
	Back int
	// Found says that there is a way out already, and that it is looking for a later one.
	Found bool
}

// Progress returns how it stands.
func (s *Search) Progress() Progress {
	w := &s.sweep
	return Progress{Percent: w.percent(), At: w.from, Back: len(w.moments) - w.tried, Found: w.best.line != nil}
}
