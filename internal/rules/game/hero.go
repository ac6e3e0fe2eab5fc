package game

import (
	"errors"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Why [Game.Do] refuses an action.
var (
	ErrBlocked     = errors.New("a wall is in the way")
	ErrOver        = errors.New("the run is over")
	errNoAction    = errors.New("there is no such action")
	errStunned     = errors.New("you can only wait")
	errRooted      = errors.New("you cannot take a step, but you can shove, wait or counter")
	errNoMark      = errors.New("you can counter only while standing on a mark")
	errNotYet      = errors.New("you can counter only on the Beat")
	errUnstoppable = errors.New("that spell cannot be countered")
	errNoCounter   = errors.New("there is no counter in real time")
	errNoCan       = errors.New("there is no can here to take")
	errNoSlot      = errors.New("the bin has no such slot")
	errDuplicate   = errors.New("the bin already holds that can")
	errSwallowed   = errors.New("an enemy has the can of that slot")
	errNoChute     = errors.New("there is no open chute here")
)

// refusal returns why an action cannot be taken now, or nil.
func (s *state) refusal(action view.Action) error {
	hero := s.hero()
	to := action.Way.Step(hero.At)
	switch condition := hero.condition(s.rules); {
	case s.outcome != view.Playing:
		return ErrOver
	case s.choosing():
		return s.choiceRefusal(action)
	case action.Verb > view.Arrange || action.Way > grid.West || action.Verb == view.Step && action.Way == 0:
		return errNoAction
	case action.Verb.IsChoice():
		return errNoChoice
	case action.Verb == view.Rewind:
		return s.rewindRefusal()
	case s.rules.RealTime && action.Verb == view.Step:
		return nil // time does not stop for a step that comes to nothing
	case s.rules.RealTime && action.Verb == view.Counter:
		return errNoCounter
	case action.Verb == view.Step && s.floor.blocks(to):
		return ErrBlocked
	case action.Verb != view.Wait && condition.noActions:
		return errStunned
	case action.Verb == view.Step && condition.noSteps && s.floor.vacant(to):
		return errRooted
	case action.Verb == view.Counter && s.floor.attackerOf(hero.At) == nobody:
		return s.floor.whyNoCounter(hero.At)
	case action.Verb == view.Take:
		return s.takeRefusal(action.Slot)
	case action.Verb == view.Ride:
		return s.rideRefusal(action.Outcome)
	}
	return nil
}

func (s *state) takeRefusal(slot int) error {
	index := s.floor.oldestCan(s.hero().At)
	switch {
	case index < 0:
		return errNoCan
	case slot < 1 || slot > s.bin.size:
		return errNoSlot
	case s.bin.lost[slot-1].can:
		return errSwallowed
	}
	// Swapping a can for its twin is how to get at one lying under it.
	if can := s.floor.items[index].Spell; s.bin.slots[slot-1] != can && s.bin.holds(can) {
		return errDuplicate
	}
	return nil
}

func (s *state) rideRefusal(outcome view.ChuteOutcome) error {
	if !slices.Contains(s.floor.chute.Mouths, s.hero().At) || s.floor.ladderShut() {
		return errNoChute
	}
	if outcome > view.WithCan || outcome == view.WithCan && s.prize() == nil {
		return errNoAction
	}
	return nil
}

// appendLegal appends the actions that would take a turn, less those that only add a
// way to face, and a rewind.
func (s *state) appendLegal(actions []view.Action) []view.Action {
	if s.choosing() {
		return s.appendChoices(actions)
	}
	try := func(action view.Action) {
		if s.refusal(action) == nil {
			actions = append(actions, action)
		}
	}
	for _, way := range grid.Directions() {
		try(view.StepTo(way))
	}
	try(view.Action{Verb: view.Wait})
	try(view.Action{Verb: view.Counter})
	if s.floor.oldestCan(s.hero().At) >= 0 {
		for slot := range s.bin.size {
			try(view.Action{Verb: view.Take, Slot: slot + 1})
		}
	}
	return actions
}

// heroMayStep reports whether a step would do anything. Nothing stirs the dormant.
func (s *state) heroMayStep(way grid.Direction) bool {
	to := way.Step(s.hero().At)
	switch condition := s.hero().condition(s.rules); {
	case condition.noActions || s.floor.blocks(to):
		return false
	case s.floor.HasBody(to):
		return s.rules.HeroBumps() && !s.floor.dormant
	default:
		return !condition.noSteps || !s.floor.vacant(to)
	}
}

// heroActs carries out a legal action, and returns the spell that it swallowed, if any.
func (w *world) heroActs(action view.Action) (swallowed *content.Spell) {
	hero := w.hero()
	if action.Way != 0 && action.Verb != view.Take && !hero.condition(w.rules).noActions {
		hero.Facing = action.Way
	}
	rested := hero.Rest == 0
	hero.Rest = max(0, hero.Rest-1)
	switch action.Verb {
	case view.Wait:
		if !w.rules.RealTime {
			w.witness.report(view.Event{Type: view.Waited}, heroIndex)
		}
	case view.Step:
		if rested && w.heroMayStep(action.Way) {
			w.step(heroIndex, action.Way)
		}
	case view.Take:
		w.take(action.Slot)
	case view.Counter:
		return w.counter()
	default: // a ride happens between floors
	}
	return nil
}
