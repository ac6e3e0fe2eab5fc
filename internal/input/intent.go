// Package input turns keys and pointers into what the player means. It knows
// no host: a host reports what happened, and gets [Intent]s back.
package input

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// Command is a kind of intent.
type Command uint8

// The commands.
const (
	None Command = iota
	Move
	Wait
	Confirm
	Back
	Explore
	Descend
	Examine
	Help
	Messages
	Zoom
	Counter
	Face
	Preview
	Take
	Mute
	// Release says that the last key for a Way has come up. A host that cannot
	// tell sends none, and then a direction holds until another, or Wait.
	Release
	// Blur says that the game has lost the focus.
	Blur
	// Point and Click have a target.
	Point
	Click
)

// Intent is one thing that the player wants.
type Intent struct {
	Command Command
	// Way is set for Move and Release.
	Way grid.Direction
	// InPlace says that Shift was down: face that way, and do not step.
	InPlace bool
	// Repeat says that the key is being held, not pressed afresh.
	Repeat bool
	Target Target
}

// TargetKind says what sort of thing is under a pointer.
type TargetKind uint8

// The kinds of target, with the field that each sets.
const (
	Nothing TargetKind = iota
	Tile               // Tile
	Choice             // Index into a menu, and Way for an arrow beside its value
	Field              // Index into the HUD's fields
	Button             // Command and Way
)

// Target is what is under a pointer.
type Target struct {
	Kind    TargetKind
	Tile    image.Point
	Index   int
	Command Command
	Way     grid.Direction
}
