// Package input turns keys, buttons, pointers and touches into what the player means. It knows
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
	Retry
	Rewind
	Screenshot
	FullScreen
	// Actions lists all that can be done, for a device with few buttons.
	Actions
	// Plugged and Unplugged are of a gamepad.
	Plugged
	Unplugged
	// Hold says that other keys are down now. A host that cannot tell when a key
	// comes up holds a direction until another, or Wait.
	Hold
	// Blur says that the game has lost the focus.
	Blur
	// Point and Click have a target.
	Point
	Click
	// These are for a long list. Scroll is the wheel, and has its Rows.
	Scroll
	PageUp
	PageDown
	First
	Last
	Filter
	Delete
	// These ask to be told something. They spend no turn, and only a host that speaks answers.
	AskEnemies
	AskDanger
	AskBin
	AskWay
	AskAround
	AskStatus
	AskAgain
	// AskText asks for the whole screen as text to browse.
	AskText
	// Type and Paste have a Text. In what is typed, a backspace erases.
	Type
	Paste
)

// Asks reports whether a command is a question.
func (c Command) Asks() bool { return c >= AskEnemies && c <= AskText }

// Repeats reports whether a command comes again for as long as its key is held.
func (c Command) Repeats() bool { return c == Move || c == Wait || c == PageUp || c == PageDown }

// IsForLists reports whether a command is one of those that only a long list has.
func (c Command) IsForLists() bool { return c >= Scroll && c <= Delete }

// Intent is one thing that the player wants.
type Intent struct {
	Command Command
	// Way is set for Move.
	Way grid.Direction
	// InPlace says that Shift was down: face that way, and do not step.
	InPlace bool
	// Repeat says that the key is being held, not pressed afresh.
	Repeat bool
	// Again says that a pointer has pressed where it last did, as in a double click.
	Again  bool
	Target Target
	// Rows is set for Scroll, and is negative for up.
	Rows int
	// Held is set for Hold.
	Held Held
	Text string
	From Source
}

// Device is what a player plays with.
type Device uint8

// The devices. The mouse goes with the keys.
const (
	ByKeys Device = iota + 1
	ByPad
	ByTouch
)

// Source is what was pressed, if anything was.
type Source struct {
	Device Device
	// Name is what to bind, and Position is a key's code.
	Name, Position string
}

// Held is the keys that are down, for games in which time runs.
type Held struct {
	// Ways has the latest first, and zeros last.
	Ways        [4]grid.Direction
	Wait, Shift bool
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
	Pad                // Command and Way, for as long as a finger is on it
	Moment             // Index is a turn on a timeline
	Bar                // Index is the row that a scroll bar would put first
)

// Target is what is under a pointer.
type Target struct {
	Kind    TargetKind
	Tile    image.Point
	Index   int
	Command Command
	Way     grid.Direction
}
