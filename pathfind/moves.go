package pathfind

import (
	"fmt"

	"github.com/binday-game/binday/grid"
)

// Moves is the set of steps that a path may take.
type Moves uint8

const (
	// Four steps north, east, south or west.
	Four Moves = iota
	// Eight adds diagonals, which cut no corner: both tiles beside a diagonal
	// must be open. In a path, a diagonal costs sqrt 2 times a straight step.
	// In a [Field] the two cost the same.
	Eight
	// King moves to any of eight neighbours that is open, and a diagonal costs
	// the same as a straight step.
	King
)

var compass = grid.Compass()

func (m Moves) check() error {
	if m > King {
		return fmt.Errorf("moves is %d, not Four, Eight or King", m)
	}
	return nil
}

// ways returns the directions of the steps, in the order that breaks ties.
func (m Moves) ways() []grid.Direction {
	if m == Four {
		return compass[:4]
	}
	return compass[:]
}

// joins returns enough of the ways to reach all that they can. A diagonal that
// cuts no corner leads nowhere that two straight steps do not.
func (m Moves) joins() []grid.Direction {
	if m == King {
		return compass[:]
	}
	return compass[:4]
}
