// Package play is a live run. It owns the turn loop, decides when travel and
// held keys stop, paces real time, and times the turns that a screen animates.
package play

import (
	"errors"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/turn"
)

// How long a step takes on screen.
const (
	stepPace   = 100 * time.Millisecond
	travelPace = 50 * time.Millisecond
)

// Report is what a call to a [Session] made happen. It covers one turn at most.
type Report struct {
	Turn
	Halt Halt
	// Refusal says why an action was not legal, unless a wall makes that plain.
	Refusal error
}

// Session is a run being played.
type Session struct {
	setup      game.Setup
	run        *Run
	view       *view.View
	forecaster *game.Forecaster // of the view, once a preview has asked for it
	loop       turn.Loop
	timeline   timeline

	chosen    view.Action
	recording *runfile.Ride // of the chosen action
	journey   *Goal         // nil unless travelling
	mayRepeat bool
	visited   map[view.ID]bool // cans that the hero has stood on
	report    Report

	realTime bool
	steering steering
	shownFor time.Duration // the latest turn, when a replay sets the pace
	ahead    bool          // the turn that is due next has been played early
}

// Resume plays a run on from where it stands.
func Resume(run *Run) *Session {
	s := newSession(run)
	if s.realTime {
		s.loop.Run(campaign.TurnTime)
	}
	return s
}

func newSession(run *Run) *Session {
	s := &Session{
		setup:    run.setup,
		run:      run,
		view:     run.View(),
		visited:  map[view.ID]bool{},
		realTime: run.setup.Campaign.Rules.RealTime,
	}
	s.loop.Add(&s.timeline, rulesTicker{s})
	if s.view.Turn == 0 {
		s.timeline.add(s.arrival(stepPace))
	}
	return s
}

// Run returns the game that is being played, and its record.
func (s *Session) Run() *Run { return s.run }

// RideHappened tells the rules at once of a fall, which forfeits the can, or of a
// finish, so that closing the game undoes neither. Between yards, a fall ends the ride.
func (s *Session) RideHappened(ride *Ride, events chute.Events) (report Report, ended bool) {
	if s.view.Choosing() {
		if s.view.MayRide && (IsFall(events) || events&chute.Finished != 0) {
			return s.EndRide(ride), true
		}
		return report, false
	}
	if mouth, _ := s.view.ChuteAt(s.view.Hero.At); IsFall(events) && mouth.Prize != nil {
		s.Act(view.Action{Verb: view.Ride, Outcome: view.GaveUp})
	} else if events&chute.Finished != 0 {
		return s.EndRide(ride), true
	}
	return report, false
}

// IsFall reports whether a frame of a ride costs the can.
func IsFall(events chute.Events) bool { return events&(chute.Hurt|chute.Reloaded) != 0 }

// EndRide tells the rules how a ride has ended.
func (s *Session) EndRide(ride *Ride) Report {
	s.recording = ride.Recording()
	defer func() { s.recording = nil }()
	return s.Act(view.Action{Verb: view.Ride, Outcome: OutcomeOf(ride.run)})
}

// Setup returns what the run was started with.
func (s *Session) Setup() game.Setup { return s.setup }

// View returns what the hero knows now.
func (s *Session) View() *view.View { return s.view }

// Recent returns the turns that may still be animating, oldest first. It is
// good until the next call that changes the session.
func (s *Session) Recent() []Turn { return s.timeline.turns }

// Preview tries an action on what the hero knows, and spends no turn.
func (s *Session) Preview(action view.Action) (game.Preview, error) {
	if s.forecaster == nil {
		s.forecaster = game.NewForecaster(s.view)
	}
	return s.forecaster.Preview(action)
}

// Fatal reports whether the forecast of an action is a lost run. In real time none is, since
// no one action decides.
func (s *Session) Fatal(action view.Action) bool {
	if s.realTime {
		return false
	}
	preview, err := s.Preview(action)
	return err == nil && preview.Outcome == view.Lost
}

// Act plays an action that the player chose, at once. In real time it is a tap,
// and a step waits for the one that is under way.
func (s *Session) Act(action view.Action) Report {
	s.Interrupt()
	if s.realTime {
		return s.press(action)
	}
	s.chosen = action
	s.loop.Step()
	return s.takeReport()
}

// Repeat plays the action of a key that is still held, if that is safe. Once it
// has refused, it goes on refusing until the next Act.
func (s *Session) Repeat(action view.Action) Report {
	if s.realTime {
		return Report{} // see Hold
	}
	tile := s.view.Hero.At
	if action.Verb == view.Step {
		tile = action.Way.Step(tile)
	}
	s.mayRepeat = s.mayRepeat && s.planner().HazardAt(tile) == route.Safe && !s.Fatal(action)
	if !s.mayRepeat {
		return Report{}
	}
	return s.Act(action)
}

// Interrupt ends any travel and finishes what is animating.
func (s *Session) Interrupt() {
	s.endJourney(NoHalt)
	s.mayRepeat = false
	s.timeline.settle()
}

// Frame lets time pass, in which travel may take a step, or real time a turn.
// To pause, stop calling it.
func (s *Session) Frame(elapsed time.Duration) Report {
	s.loop.Frame(elapsed)
	return s.takeReport()
}

func (s *Session) takeReport() Report {
	report := s.report
	s.report = Report{}
	return report
}

func (s *Session) planner() *route.Planner { return route.New(s.view) }

// rulesTicker is the component that calls the rules.
type rulesTicker struct{ *Session }

func (r rulesTicker) Update(time.Duration) {}

func (r rulesTicker) Tick() {
	switch {
	case r.realTime:
		r.tickRealTime()
	case r.journey != nil:
		r.travelOn(travelPace)
	default:
		r.mayRepeat = r.play(r.chosen, stepPace)
	}
}

// play takes a turn, and reports whether all was calm before and after it.
// Standing on a can for the first time is a reason to stop, too.
func (s *Session) play(action view.Action, pace time.Duration) (calm bool) {
	before := s.view
	events, err := s.run.Do(action, s.recording)
	if err != nil {
		if errors.Is(err, game.ErrBlocked) {
			s.report.Turn = Turn{Bumped: action.Way, Pace: pace}
			s.timeline.add(s.report.Turn)
		} else if !errors.Is(err, game.ErrOver) {
			s.report.Refusal = err
		}
		return false
	}
	played := Turn{Events: events, Before: before, Pace: pace, Live: s.realTime}
	if s.realTime && !s.ahead {
		played.Age = s.SinceTurn()
	}
	s.view, s.forecaster, s.report.Turn = s.run.View(), nil, played
	if s.view.Floor != before.Floor {
		// Everything so far happened on a floor that is no longer shown.
		s.timeline.turns, played = nil, s.arrival(pace)
	}
	if action.Verb == view.Rewind {
		s.timeline.turns = nil // they never happened
	}
	if len(events) > 0 || !s.realTime {
		s.timeline.add(played)
	}
	newCan := false
	for _, item := range s.view.Items {
		if item.At == s.view.Hero.At && !s.visited[item.ID] {
			s.visited[item.ID], newCan = true, true
		}
	}
	return !before.Threatened() && !s.view.Threatened() && !played.Arrived && !newCan &&
		s.view.Outcome == view.Playing && !slices.ContainsFunc(events, view.Event.HurtsHero)
}
