package play

import (
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/view"
)

// linger is how long the longest animation of a turn may last.
const linger = 1500 * time.Millisecond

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
		t.turns[i].Settled = true
	}
}
