package play

import (
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// linger is how long the longest animation of a turn may last.
const linger = 1500 * time.Millisecond

// The timing of a turn's events.
const (
	WindUp    = 50 * time.Millisecond  // until a blow lands
	blowGap   = 120 * time.Millisecond // between one blow and the next
	CastTime  = 260 * time.Millisecond // between one spell and the next
	throwTime = 100 * time.Millisecond
)

// Turn is something to animate. A picture is a function of the view and the
// recent turns, so whatever draws it needs no memory of its own.
type Turn struct {
	Events []view.Event
	// Bumped is the way that the hero pushed at a wall, which took no turn.
	Bumped grid.Direction
	// Arrived says that the hero has just come down to this floor.
	Arrived bool

	// Age is the time since the turn, and Pace how long its steps should glide.
	Age, Pace time.Duration
	// Settled says that a key or a later turn has finished its movement.
	Settled bool
	// Live says that it was played in real time, where events do not wait for each
	// other. Pace is then what its steps may take on top of their own turns.
	Live bool
}

// Timed yields each event's index, and how long after the turn it begins to show.
// Steps happen together, after any spells; blows and spells take turns, and what
// follows from one waits for it to land.
func (t *Turn) Timed(yield func(index int, start time.Duration) bool) {
	var nextBlow, landed, steps time.Duration
	for i := range t.Events {
		start := landed
		switch event := &t.Events[i]; event.Type {
		case view.Moved, view.Opened:
			start = steps
			if event.Subject.ID == view.HeroID {
				nextBlow, landed = t.Pace, t.Pace/2
			}
		case view.Struck, view.Shoved, view.Countered:
			start, landed, nextBlow = nextBlow, nextBlow+WindUp, nextBlow+blowGap
		case view.Cast:
			start, landed, nextBlow = nextBlow, nextBlow+2*WindUp, nextBlow+CastTime
			steps = nextBlow
		case view.Thrown:
			steps = max(steps, landed+throwTime+WindUp)
			nextBlow = max(nextBlow, steps)
		default:
		}
		if t.Live {
			start = 0
		}
		if !yield(i, start) {
			return
		}
	}
}

// Glide returns how long a step or a throw takes on screen.
func (t *Turn) Glide(event *view.Event) time.Duration {
	if event.Type == view.Thrown {
		return throwTime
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
	t.turns = slices.DeleteFunc(t.turns, func(turn Turn) bool { return turn.Age > linger })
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
