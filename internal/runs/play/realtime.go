package play

import (
	"cmp"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/turn"
)

// steering turns taps and held keys into one action a turn.
type steering struct {
	held    [4]grid.Direction // the latest first
	inPlace bool              // they only turn the hero
	// tapped is the latest press, kept until it has had its effect, so that a key
	// let go before the turn, or during a step, still counts.
	tapped *view.Action
	fresh  bool // no turn has shown it yet
}

// next returns the latest direction that is not blocked, which slides the hero
// along to an opening; or else the latest; or else a wait. An enemy that is awake
// does not count as blocking, so that it can be aimed at.
func (s *steering) next(v *view.View) view.Action {
	tap := view.Action{Verb: view.Step}
	s.fresh = false
	if s.tapped != nil {
		tap = *s.tapped
		if tap.Verb != view.Step || v.Hero.Rest == 0 {
			s.tapped = nil
		}
	}
	if tap.Verb != view.Step {
		return tap
	}
	latest := cmp.Or(tap.Way, s.held[0])
	if latest == 0 || s.inPlace && tap.Way == 0 {
		return view.Action{Verb: view.Wait, Way: latest}
	}
	for _, way := range append([]grid.Direction{latest}, s.held[:]...) {
		if to := way.Step(v.Hero.At); way != 0 && v.Terrain.At(to).Passable() && (!v.Dormant || !v.HasBody(to)) {
			return view.StepTo(way)
		}
	}
	return view.StepTo(latest)
}

// Hold says which directions are down, the latest first, in real time.
func (s *Session) Hold(ways [4]grid.Direction, inPlace bool) {
	s.steering.held, s.steering.inPlace = ways, inPlace
}

// Turning returns the way of a key that no turn has taken yet, if any.
func (s *Session) Turning() grid.Direction {
	if !s.steering.fresh {
		return 0
	}
	return s.steering.tapped.Way
}

// SinceTurn returns the time since the latest turn was due, in real time. It is
// negative if that turn was played early.
func (s *Session) SinceTurn() time.Duration {
	if s.loop.State() != turn.Running {
		return s.shownFor
	}
	if s.ahead {
		return -s.loop.UntilNextTurn()
	}
	return campaign.TurnTime - s.loop.UntilNextTurn()
}

// IntoCycle returns how far a real-time clock has gone since it last came round.
func (s *Session) IntoCycle() time.Duration {
	cycle := s.setup.Campaign.Cycle()
	if cycle == 0 || !s.view.Ticking {
		return 0
	}
	return max(0, cycle-campaign.Duration(s.view.BeatIn)+s.SinceTurn()) % cycle
}

func (s *Session) press(action view.Action) Report {
	s.steering.tapped = &action
	s.steering.fresh = true
	if !s.ahead {
		s.playEarly()
	}
	return s.takeReport()
}

// playEarly shows a fresh key at once, by playing the next turn before it is due.
// The time is paid back, so no amount of pressing speeds the game up. The cast is
// never early, since the music ends on it.
func (s *Session) playEarly() {
	s.ahead = s.steering.fresh && s.view.BeatIn != 1 && s.view.Outcome == view.Playing
	if s.ahead {
		s.playLive(s.loop.UntilNextTurn())
	}
}

func (s *Session) tickRealTime() {
	if s.ahead {
		s.playEarly()
	} else {
		s.playLive(0)
	}
}

// playLive plays exactly one turn, some time before it is due.
func (s *Session) playLive(lead time.Duration) {
	before := s.view
	if s.journey != nil && before.Hero.Rest == 0 {
		s.travelOn(lead)
	}
	if s.view == before {
		s.play(s.steering.next(before), lead)
	}
	if s.view == before {
		s.play(view.Action{Verb: view.Wait}, lead) // the action was refused
	}
	if s.journey != nil && !before.Threatened() && s.view.Threatened() {
		s.endJourney(NoHalt)
	}
	if s.view.Outcome != view.Playing {
		s.endJourney(NoHalt)
		s.loop.Stop()
	}
}
