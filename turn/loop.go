package turn

import (
	"slices"
	"time"
)

// State says whether a [Loop] is waiting for the player.
type State uint8

const (
	// PlayerTurn waits: frames pass, and turns do not.
	PlayerTurn State = iota
	// Running plays turns.
	Running
)

// Component is one behaviour of an object in a [Loop].
type Component interface {
	// Tick is called once a game turn, only while the loop is running.
	Tick()
	// Update is called every frame, in both states.
	Update(elapsed time.Duration)
}

// Handle stands for an object: a group of components that join and leave a loop together.
type Handle struct {
	components []Component
	removed    bool
}

// Loop calls its objects' components in the order that they were added. It
// reads no clock: the caller says how much time has passed. Components may
// call Add, Remove, Run and Stop, but not Step or Frame.
//
// The zero Loop is empty and in the player's turn.
type Loop struct {
	objects  []*Handle
	state    State
	interval time.Duration
	untilDue time.Duration
}

// Add makes an object of the components. If a turn or an update is under way,
// the object joins from the next one.
func (l *Loop) Add(components ...Component) *Handle {
	object := &Handle{components: slices.Clone(components)}
	l.objects = append(l.objects, object)
	return object
}

// Remove takes an object out at once: none of its components is called again.
func (l *Loop) Remove(object *Handle) {
	if i := slices.Index(l.objects, object); i >= 0 {
		object.removed = true
		// A new slice, because a turn may be ranging over the old one.
		l.objects = slices.Concat(l.objects[:i], l.objects[i+1:])
	}
}

// State returns the loop's state.
func (l *Loop) State() State { return l.state }

// Step plays exactly one turn now, and then it is the player's turn, unless a
// component called Run.
func (l *Loop) Step() {
	l.state, l.interval = Running, -1
	l.each(Component.Tick)
	if l.interval < 0 {
		l.Stop()
	}
}

// Run plays a turn on the next frame, and then one every interval until Stop.
func (l *Loop) Run(interval time.Duration) {
	l.state, l.interval, l.untilDue = Running, max(interval, 0), 0
}

// UntilNextTurn returns how long it is until the next turn is due, or 0 if the loop is
// not running. A picture can use it to move smoothly between turns.
func (l *Loop) UntilNextTurn() time.Duration {
	if l.state != Running || l.interval < 0 {
		return 0
	}
	return l.untilDue
}

// Stop makes it the player's turn. A turn that is under way finishes.
func (l *Loop) Stop() { l.state = PlayerTurn }

// Frame updates every component, and then plays a turn if the loop is running
// and one is due. It never plays more than one, so a stall slows the game down
// instead of fast-forwarding it.
func (l *Loop) Frame(elapsed time.Duration) {
	l.each(func(c Component) { c.Update(elapsed) })
	if l.state != Running {
		return
	}
	late := elapsed - l.untilDue
	if late < 0 {
		l.untilDue = -late
		return
	}
	if l.untilDue == 0 || late >= l.interval {
		late = 0 // the first turn, or a stall: count afresh from now
	}
	l.untilDue = l.interval - late
	l.each(Component.Tick)
}

func (l *Loop) each(call func(Component)) {
	for _, object := range l.objects {
		for _, component := range object.components {
			if !object.removed {
				call(component)
			}
		}
	}
}
