package view

import (
	"strings"

	"github.com/binday-game/binday/grid"
)

// Verb is a kind of action.
type Verb uint8

// The verbs. A step may turn into opening a door or striking an enemy.
const (
	Wait Verb = iota
	Step
)

// Action is what a body does with its turn. A wait may have a direction to
// face.
type Action struct {
	Verb Verb
	Way  grid.Direction
}

// StepTo returns the action of stepping one way.
func StepTo(way grid.Direction) Action { return Action{Verb: Step, Way: way} }

// String returns the action's name on the pipe, which never changes.
func (a Action) String() string {
	switch {
	case a.Verb == Step:
		return a.Way.String()
	case a.Way != 0:
		return "wait " + a.Way.String()
	}
	return "wait"
}

// ParseAction reads an action's name, in any letter case and spacing.
func ParseAction(text string) (Action, bool) {
	name := strings.Join(strings.Fields(strings.ToLower(text)), " ")
	for _, way := range grid.Directions() {
		for _, action := range [...]Action{StepTo(way), {Verb: Wait, Way: way}} {
			if name == action.String() {
				return action, true
			}
		}
	}
	return Action{Verb: Wait}, name == "wait"
}
