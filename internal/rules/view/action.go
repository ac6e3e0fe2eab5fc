package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
)

// Verb is a kind of action.
type Verb uint8

// The verbs. A step may turn into opening a door or bumping an enemy.
const (
	Wait Verb = iota
	Step
	Counter
	Take
	// Ride is a whole ride down the chute underfoot.
	Ride
)

// ChuteOutcome is how a ride ended.
type ChuteOutcome uint8

// The outcomes. Giving up forfeits the can, or it would undo any fall in the making.
// A first fall is told in the same way.
const (
	GaveUp ChuteOutcome = iota
	Through
	WithCan
)

var rideNames = []string{GaveUp: "chute quit", Through: "chute through", WithCan: "chute can"}

// Action is what a body does with its turn. A wait or a counter may have a
// direction to face.
type Action struct {
	Verb Verb
	Way  grid.Direction
	// Slot is the place in the bin that a take fills, from 1 at the front.
	Slot    int
	Outcome ChuteOutcome
}

// StepTo returns the action of stepping one way.
func StepTo(way grid.Direction) Action { return Action{Verb: Step, Way: way} }

// String returns the action's name on the pipe, which never changes.
func (a Action) String() string {
	name := "wait"
	switch a.Verb {
	case Step:
		return a.Way.String()
	case Take:
		return "take " + strconv.Itoa(a.Slot)
	case Ride:
		return rideNames[a.Outcome]
	case Counter:
		name = "counter"
	case Wait:
	}
	if a.Way != 0 {
		name += " " + a.Way.String()
	}
	return name
}

// ParseAction reads an action's name, in any letter case and spacing.
func ParseAction(text string) (Action, bool) {
	name := strings.Join(strings.Fields(strings.ToLower(text)), " ")
	if number, isTake := strings.CutPrefix(name, "take "); isTake {
		slot, err := strconv.Atoi(number)
		return Action{Verb: Take, Slot: slot}, err == nil
	}
	if outcome := slices.Index(rideNames, name); outcome >= 0 {
		return Action{Verb: Ride, Outcome: ChuteOutcome(outcome)}, true
	}
	for _, verb := range [...]Verb{Wait, Step, Counter} {
		for way := range grid.West + 1 {
			if action := (Action{Verb: verb, Way: way}); name == action.String() && (verb != Step || way != 0) {
				return action, true
			}
		}
	}
	return Action{}, false
}
