package play

import (
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// linger is how long an animation may last, once its event has begun to show.
const linger = 1500 * time.Millisecond

// The timing of a turn's events.
const (
	WindUp    = 50 * time.Millisecond  // until a blow lands
	blowGap   = 120 * time.Millisecond // between one blow and the next
	Inhale    = 140 * time.Millisecond // before the hero's can goes off
	CastTime  = 340 * time.Millisecond // between one spell and the next
	deathGap  = 110 * time.Millisecond // between a fatal hurt and the death
	throwTime = 100 * time.Millisecond
	slideTime = 70 * time.Millisecond  // for each tile after the first
	CarryTime = 240 * time.Millisecond // on a belt
	SinkTime  = 260 * time.Millisecond // down a hole
	// RiseTime is how long an enemy takes to climb out of a hatch, and the next waits riseGap.
	RiseTime = 320 * time.Millisecond
	riseGap  = 90 * time.Millisecond
)

// Turn is something to animate. A picture is a function of the view and the
// recent turns, so whatever draws it needs no memory of its own.
type Turn struct {
	Events []view.Event
	// Before is the view that the events began from. It is nil if there are none.
	Before *view.View
	// Bumped is the way that the hero pushed at a wall, which took no turn.
	Bumped grid.Direction
	// Arrived says that the hero has just come down to this floor.
	Arrived bool
	// Entrance says that it is the yard of a boss.
	Entrance bool

	// Age is the time since the turn, and Pace how long its steps should glide.
	Age, Pace time.Duration
	// Settled says that a key or a later turn has finished its movement.
	Settled bool
	// Live says that it was played in real time, where events do not wait for each
	// other. Pace is then what its steps may take on top of their own turns.
	Live bool
}

// spellsAtLeisure is how many of a turn's spells get their full time. Any more are hurried.
const spellsAtLeisure = 5

// Timed yields each event's index, and how long after the turn it begins to show. Blows and
// spells take turns, and each is followed by what it causes: throws, then collisions, then
// deaths. Steps happen together, after any spells.
func (t *Turn) Timed(yield func(index int, start time.Duration) bool) {
	var s schedule
	for i := range t.Events {
		start := s.place(&t.Events[i], t.Pace)
		if t.Live {
			start = 0
		}
		if !yield(i, start) {
			return
		}
	}
}

// schedule is where a turn's show has got to.
type schedule struct {
	// next is when the next blow or spell may begin, landed when the latest one lands, and
	// hurt when the latest damage shows.
	next, landed, hurt time.Duration
	steps              time.Duration
	spells             int
	// These are when the latest step ends, the last throw, and the last slide or fall.
	walked, thrown, slid time.Duration
	// carried is when the belts begin to run, once carrying is set.
	carried  time.Duration
	carrying bool
	// drive is the latest spell, if its caster follows it, and drove when that sets off.
	drive *view.Event
	drove time.Duration
	// trap is the latest spell, if it was a trap's, and sprung when that began.
	trap   *view.Event
	sprung time.Duration
	// wrecked is when the next body may fall, once a large one has died.
	wrecked time.Duration
}

func (s *schedule) place(event *view.Event, pace time.Duration) (start time.Duration) {
	start = max(s.landed, s.reached(event))
	switch event.Type {
	case view.Phased:
		return s.placePhase()
	case view.Stalled:
		s.landed = max(s.landed, s.thrown)
		s.holdUntil(s.landed + CastTime)
		return s.landed
	case view.Dudded:
		start = s.next + Inhale
		s.holdUntil(start + CastTime)
	case view.Moved, view.Opened:
		if event.Subject.ID == view.HeroID {
			s.next, s.landed = pace, pace/2
		}
		s.walked = s.steps + pace
		if IsLarge(event) {
			return max(s.steps, s.next) // it lines up once the last wave is out
		}
		return s.steps
	case view.Struck, view.Shoved, view.Countered:
		start = s.next
		s.landed, s.hurt = start+WindUp, start+WindUp
		s.next += blowGap
	case view.Cast:
		return s.placeSpell(event)
	case view.Thrown:
		return s.placeThrow(event)
	case view.Arrived, view.HeldBack:
		return s.placeArrival()
	case view.Laid:
		start = max(start, s.slid)
	case view.Cleared:
		start = max(start, s.hurt, s.slid, s.wrecked) + 2*deathGap
	case view.Hurt:
		switch {
		case event.IsCollision() && s.spells > 0:
			start += throwTime
		case event.Status != nil:
			start = max(start, s.next)
		case event.Tile != nil:
			start = max(start, s.walked, s.thrown)
		}
		start = max(start, s.slid)
		s.hurt = start
	case view.Died, view.Dropped, view.RunLost, view.Cleaned, view.LadderOpened:
		if runOver := s.reached(event); runOver > 0 && !IsLarge(event) && s.wrecked == 0 {
			return runOver
		}
		start = max(start, s.hurt, s.slid)
		if s.spells > 0 {
			start += deathGap
			s.holdUntil(start + WindUp)
		}
		if event.Type == view.Died {
			start = s.placeDeath(event, start)
		}
	case view.Marked:
		start = max(start, s.steps)
	default:
	}
	return start
}

// placeThrow lets a slide finish before what it leads to. Belts all run at once.
func (s *schedule) placeThrow(event *view.Event) (start time.Duration) {
	start = s.landed
	switch {
	case event.Falls():
		start = max(start, s.thrown)
	case IsCarried(event) && !s.carrying:
		start = max(s.next, s.steps)
		s.carrying, s.carried, s.landed = true, start, start
	case IsCarried(event):
		start = s.carried
	}
	end := start + throwLength(event)
	if event.Falls() {
		end += SinkTime
	} else {
		s.thrown = max(s.thrown, end)
	}
	if end > start+throwTime {
		s.slid = max(s.slid, end)
	}
	s.holdUntil(end + WindUp)
	return start
}

// placeArrival has the hatches open one after another, once all else is over.
func (s *schedule) placeArrival() (start time.Duration) {
	start = max(s.next, s.steps, s.walked)
	s.next, s.landed = start+riseGap, start+WindUp
	return start
}

// IsCarried reports whether an event is a throw by a tile that points some way, such as a belt.
func IsCarried(event *view.Event) bool {
	return event.Type == view.Thrown && event.Tile != nil && event.Tile.Way != 0
}

// Slides reports whether an event is a throw over slippery ground, or of a body that slides.
func Slides(event *view.Event) bool {
	if event.Type != view.Thrown || event.Falls() {
		return false
	}
	kind := event.Subject.Creature
	return event.Tile != nil && event.Tile.Slippery || kind != nil && kind.Slides
}

func throwLength(event *view.Event) time.Duration {
	farther := slideTime * time.Duration(view.Distance(event.From, event.At)-1)
	switch {
	case IsLarge(event):
		return RollTime * time.Duration(view.Distance(event.From, event.At))
	case IsCarried(event):
		return CarryTime + farther
	case Slides(event):
		return throwTime + farther
	}
	return throwTime
}

// placeSpell has traps of one kind go off together.
func (s *schedule) placeSpell(event *view.Event) (start time.Duration) {
	if s.trap != nil && s.trap.Subject.Creature == event.Subject.Creature && s.trap.Spell == event.Spell {
		return s.sprung
	}
	start = s.next
	s.trap, s.sprung = nil, start
	if kind := event.Subject.Creature; kind != nil && kind.IsTrap() {
		s.trap = event
	}
	if s.spells == 0 && event.Subject.ID == view.HeroID {
		start += Inhale
	}
	s.spells++
	s.landed = start + 2*WindUp
	s.drive, s.drove = nil, s.landed
	if Drives(event) {
		s.drive = event
	}
	s.next = start + CastTime*spellsAtLeisure/time.Duration(max(spellsAtLeisure, s.spells*s.spells/spellsAtLeisure))
	s.steps = s.next
	return start
}

// holdUntil keeps back whatever comes next, unless the show is being hurried.
func (s *schedule) holdUntil(end time.Duration) {
	s.steps = max(s.steps, end)
	if s.spells <= spellsAtLeisure {
		s.next = max(s.next, s.steps)
	}
}

// Length returns when the last of its events begins to show.
func (t *Turn) Length() (length time.Duration) {
	if t.Entrance && !t.Settled {
		return EntranceTime - linger
	}
	for _, start := range t.Timed {
		length = max(length, start)
	}
	return length
}

// FadedAt reports whether nothing of it still shows, at some age.
func (t *Turn) FadedAt(age time.Duration) bool { return age > t.Length()+linger }

// Glide returns how long a step or a throw takes on screen.
func (t *Turn) Glide(event *view.Event) time.Duration {
	if event.Type == view.Thrown || IsLarge(event) {
		return throwLength(event)
	}
	return t.Pace + campaign.Duration(event.Amount)
}

// timeline is the component that ages turns.
type timeline struct{ turns []Turn }

func (t *timeline) Tick() { t.settle() }

func (t *timeline) Update(elapsed time.Duration) {
	for i := range t.turns {
		t.turns[i].Age += elapsed
	}
	t.turns = slices.DeleteFunc(t.turns, func(turn Turn) bool { return turn.FadedAt(turn.Age) })
}

// add forgets the oldest turn if keys come faster than turns fade.
func (t *timeline) add(turn Turn) {
	if len(t.turns) > int(linger/travelPace) {
		t.turns = slices.Delete(t.turns, 0, 1)
	}
	t.turns = append(t.turns, turn)
}

func (t *timeline) settle() {
	for i := range t.turns {
		t.turns[i].Settled = !t.turns[i].Live
	}
}
