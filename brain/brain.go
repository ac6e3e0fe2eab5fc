// Package brain decides what an enemy does on a grid.
//
// Apart from [Patrol], the brains here hold no state. What a body knows is its
// [Memory], which is plain data, so a brain can be shared by many bodies and
// swapped on any of them at any time. The game moves bodies and fires weapons; a
// brain only chooses.
//
// Decide steps in four directions. For diagonals, terrain with costs, or a flee
// field, wrap the [Situation] in a [Scene] and call Choose.
package brain

import (
	"cmp"
	"image"

	"github.com/binday-game/binday/grid"
)

// Brain is a way to notice a target and to act on it. Embed [Lookout] to get
// the usual Perceive.
type Brain interface {
	// Perceive returns the memory after something is sensed. Call it whenever
	// sight may have changed, and once a turn with Elapsed set.
	Perceive(Memory, Senses) Memory
	// Decide chooses one action.
	Decide(Situation) Decision
}

// Awareness is how much a body knows of its target.
type Awareness uint8

const (
	// Unaware stays where it is, unless it wanders or patrols.
	Unaware Awareness = iota
	// Aware sees the target. Only an aware body attacks.
	Aware
	// Alert has lost sight of the target, or heard it, and is searching.
	Alert
)

// String returns "unaware", "aware" or "alert".
func (a Awareness) String() string {
	switch a {
	case Aware:
		return "aware"
	case Alert:
		return "alert"
	default:
		return "unaware"
	}
}

// Memory is what a body knows. The zero Memory is unaware.
type Memory struct {
	Awareness Awareness
	// LastKnown is where the target was last seen or heard.
	LastKnown image.Point
	// Searched counts the turns spent alert.
	Searched int
}

// Senses is what reaches a body.
type Senses struct {
	// Target is where the target is. Give it even when it is not Seen, since
	// [Relentless] follows it.
	Target image.Point
	Seen   bool
	// Noise is where a noise came from, if one was Heard.
	Noise image.Point
	Heard bool
	// Elapsed is how many turns have passed since the last Perceive.
	Elapsed int
}

// Situation is what a brain may ask when it decides. A body with no Steps or Free
// stays where it is, and one with no Aim never finds a shot.
type Situation struct {
	At image.Point
	// Facing is what a searching body turns from, as it looks about.
	Facing grid.Direction
	Memory Memory
	// Steps returns the walking distance from a tile to Memory.LastKnown,
	// ignoring bodies. The At method of a pathfind.Field fits if its finder moves
	// in Four, and any other does with a [Scene.Cost].
	Steps func(from image.Point) (steps int, reachable bool)
	// Free reports whether the body could step onto a tile now.
	Free func(tile image.Point) bool

	// Melee says that the body can strike a neighbour.
	Melee bool
	// Loaded says that it can fire now, and Range how far.
	Loaded bool
	Range  int
	// Aim returns the best way to fire from a tile, and whether that would hit
	// the target.
	Aim func(from image.Point) (way grid.Direction, hits bool)
}

// Verb is a kind of decision.
type Verb uint8

// The verbs.
const (
	Wait Verb = iota
	Step
	Strike
	Fire
)

// Decision is one action. The zero Decision waits; a wait with a way turns to
// face it.
type Decision struct {
	Verb Verb
	Way  grid.Direction
}

// Lookout is the three states of awareness: aware while the target is seen,
// alert once it is lost or heard, and unaware again after a while.
type Lookout struct {
	// Patience is how many turns to stay alert. A noise moves the search, but
	// does not restart the count. The default is 10.
	Patience int
}

// Perceive implements [Brain].
func (l Lookout) Perceive(m Memory, s Senses) Memory {
	switch {
	case s.Seen:
		return Memory{Awareness: Aware, LastKnown: s.Target}
	case s.Heard:
		m.LastKnown = s.Noise
	case m.Awareness == Unaware:
		return m
	}
	m.Awareness, m.Searched = Alert, m.Searched+s.Elapsed
	if m.Searched >= cmp.Or(l.Patience, 10) {
		return Memory{}
	}
	return m
}
