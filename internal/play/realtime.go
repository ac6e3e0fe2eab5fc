package play

import (
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/view"
)

// steering turns keys that go down and up into one action a turn.
type steering struct {
	held []grid.Direction // the latest last
	// tapped is the latest press, kept until it has had its effect, so that a key
	// let go before the turn, or during a step, still counts.
	tapped *view.Action
	fresh  bool // no turn has shown it yet
}

func (s *steering) press(action view.Action) {
	if s.release(action.Way); action.Verb == view.Step {
		s.held = append(s.held, action.Way)
	} else {
		s.held = nil
	}
	s.tapped, s.fresh = &action, true
}

// keepHolding takes up a key that has been down since before a pause.
func (s *steering) keepHolding(action view.Action) {
	if action.Verb == view.Step && !slices.Contains(s.held, action.Way) {
		s.held = append(s.held, action.Way)
	}
}

func (s *steering) release(way grid.Direction) {
	s.held = slices.DeleteFunc(s.held, func(held grid.Direction) bool { return held == way })
}

// next returns the latest direction that does not lead into a wall, which slides
// the hero along to an opening; or else the latest; or else a wait.
func (s *steering) next(v *view.View) (action view.Action) {
	ways := slices.Clone(s.held)
	if s.fresh = false; s.tapped != nil {
		action = *s.tapped
		if action.Verb != view.Step || v.Hero.Rest == 0 {
			s.tapped = nil
		}
		if action.Verb != view.Step {
			return action
		}
		ways = append(ways, action.Way)
	}
	for _, way := range slices.Backward(ways) {
		if v.Terrain.At(way.Step(v.Hero.At)).Passable() {
			return view.StepTo(way)
		}
	}
	if len(ways) > 0 {
		return view.StepTo(ways[len(ways)-1])
	}
	return action
}

// Release ends the steps that Act began one way, in real time.
func (s *Session) Release(way grid.Direction) { s.steering.release(way) }

// LetGo forgets every key, for a pause.
func (s *Session) LetGo() { s.steering = steering{} }

// SinceTurn returns the time since the latest turn was due, in real time. It is
// negative if that turn was played early.
func (s *Session) SinceTurn() time.Duration {
	if s.ahead {
		return -s.loop.Until()
	}
	return campaign.TurnTime - s.loop.Until()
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
	if s.steering.press(action); !s.ahead {
		s.playEarly()
	}
	return s.takeReport()
}

// playEarly shows a fresh key at once, by playing the next turn before it is due.
// The time is paid back, so no amount of pressing speeds the game up. The cast is
// never early, since the music ends on it.
func (s *Session) playEarly() {
	if s.ahead = s.steering.fresh && s.view.BeatIn != 1 && s.view.Outcome == view.Playing; s.ahead {
		s.playLive(s.loop.Until())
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
