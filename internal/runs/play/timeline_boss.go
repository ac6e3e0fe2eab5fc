package play

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// The timing of a boss's moments. None of them holds up the next turn.
const (
	// EntranceTime is how long it is introduced for, as its yard begins.
	EntranceTime = 3600 * time.Millisecond
	PhaseTime    = 700 * time.Millisecond
	// WreckTime is how long a large body takes to blow up. Those that die with it go routGap apart.
	WreckTime = 1400 * time.Millisecond
	routGap   = 130 * time.Millisecond
	// RollTime is how long a large body takes over each tile.
	RollTime = 80 * time.Millisecond
)

// arrival is the turn that shows a floor as the hero comes to it.
func (s *Session) arrival(pace time.Duration) Turn {
	_, hasBoss := s.view.Boss()
	return Turn{Arrived: true, Entrance: hasBoss && s.view.Yard != nil, Pace: pace, Live: s.realTime}
}

// IsLarge reports whether an event's subject takes up more than one tile.
func IsLarge(event *view.Event) bool {
	return event.Subject.Creature != nil && event.Subject.Creature.Size > 1
}

// Drives reports whether an event is a cast that its large caster follows across the ground.
func Drives(event *view.Event) bool {
	runs := func(e content.Effect) bool { return e.Kind.Runs }
	return event.Type == view.Cast && IsLarge(event) && slices.ContainsFunc(event.Spell.Effects, runs)
}

// reached returns when a body that is driving gets to an event's tile, or 0 if none is.
func (s *schedule) reached(event *view.Event) time.Duration {
	if s.drive == nil || !slices.Contains(s.drive.Tiles, event.At) {
		return 0
	}
	front := spell.Nearest(s.drive.Subject.Creature.Box(s.drive.At), event.At)
	return s.drove + RollTime*time.Duration(view.Distance(front, event.At)-1)
}

// placeDeath has a large body blow up at length, and then those that go with it fall in turn.
func (s *schedule) placeDeath(event *view.Event, start time.Duration) time.Duration {
	switch {
	case s.wrecked > 0:
		start = max(start, s.wrecked)
		s.wrecked = start + routGap
	case IsLarge(event):
		s.wrecked = start + WreckTime + 2*routGap
	default:
		return start
	}
	s.holdUntil(s.wrecked)
	return start
}

// placePhase gives a change of phase a moment to itself.
func (s *schedule) placePhase() (start time.Duration) {
	start = max(s.landed, s.hurt) + deathGap
	s.landed = start + PhaseTime/2
	s.holdUntil(start + PhaseTime)
	return start
}
