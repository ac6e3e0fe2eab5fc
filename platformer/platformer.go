// Package platformer runs and jumps a body on a tile map and on moving platforms.
//
// It is forgiving: a jump pressed just before landing or just after a ledge still
// happens, and a head slides past a corner. It steps at a fixed rate on integers,
// so the same buttons give the same motion on every platform and in every later
// release. x runs right and y down, in pixels from the top left of the map.
package platformer

import (
	"errors"
	"image"

	"github.com/binday-game/binday/grid"
)

// Rate is how many frames there are in a second.
const Rate = 60

// Tile is a kind of tile. Everything off the map is empty.
type Tile uint8

// The tiles. A one-way tile is solid only to feet that come down on its top. Values
// from 128 up are empty to the controller, and a game's own to use.
const (
	Empty Tile = iota
	Solid
	OneWay
)

// Buttons is the set of those that are down in a frame.
type Buttons uint8

// The buttons. Left and Right together cancel out.
const (
	Left Buttons = 1 << iota
	Right
	Jump
	// Drop is for [Controller.StepAmong] only. A press lets the body down through
	// what it stands on, if all of that is one-way, and a press of Jump in the same
	// frame is then spent. Anywhere else it does nothing, and is not remembered.
	Drop
)

// Events is the set of things that happened in a frame.
type Events uint8

// The events. A buffered jump gives Landed and Jumped together.
const (
	Jumped Events = 1 << iota
	Landed
	HitHead
	// OutOfBounds is set on every frame that ends with the body wholly beside or
	// below the map. The sky above it is open.
	OutOfBounds
	// Dropped says that a press of Drop took effect.
	Dropped
	// Squeezed says that a solid platform has crushed the body against a solid tile or
	// platform. It is also set on every frame that ends with the body inside one.
	// The body stays out of the tiles, and the platform passes through it.
	Squeezed
)

// Body is plain data: a copy plays on by itself, and bodies can be compared and stored.
type Body struct {
	// X and Y are the middle of its feet. Use Spawn to put a body elsewhere.
	X, Y Fixed
	// VX and VY are how far it moves in a frame, which the caller may change. A body
	// lifted off the ground that way still has its coyote time, unlike after Launch.
	VX, VY Fixed

	// Grounded says that it stands on something. Set it before each Step to let the
	// body jump from something that is neither a tile nor a [Platform].
	Grounded bool
	// Jumping says that it has jumped, and the button has been down ever since.
	Jumping bool
	// JumpWasDown is the button as of the last frame. Set it after Spawn to keep a
	// button that is still down from counting as a press.
	JumpWasDown bool
	// Buffer and Coyote are the frames left in which a press is remembered, and in
	// which the air still counts as ground.
	Buffer, Coyote uint8
}

// Controller moves bodies on one map. It holds no state of its own, so it is safe
// for concurrent use. It is not data: save the map and [Controller.Settings], and
// give them to New again.
type Controller struct {
	tiles    *grid.Grid[Tile]
	settings Settings
	motion
}

// New returns a controller, or an error that names each bad setting. It keeps the
// map, so a change to a tile takes effect at once.
func New(tiles *grid.Grid[Tile], settings Settings) (*Controller, error) {
	if tiles == nil {
		return nil, errors.New("platformer: the map is nil")
	}
	settings, err := settings.withDefaults()
	if err != nil {
		return nil, err
	}
	return &Controller{tiles, settings, settings.motion()}, nil
}

// Spawn returns a body at rest, with its feet in the middle of a tile's bottom edge.
// There must be room for it there.
func (c *Controller) Spawn(tile image.Point) Body {
	b := Body{X: Fixed(tile.X)*c.tile + c.tile/2, Y: Fixed(tile.Y+1) * c.tile}
	b.Grounded = c.supports(&b)
	return b
}

// Bounds returns the pixels that a body covers, to the nearest.
func (c *Controller) Bounds(b Body) image.Rectangle {
	left, feet := (b.X - c.halfWidth).Round(), b.Y.Round()
	return image.Rect(left, feet-c.settings.Height, left+c.settings.Width, feet)
}

// Step plays one frame with Left, Right and Jump, on the tiles alone. For moving
// platforms or Drop, call [Controller.StepAmong] instead.
func (c *Controller) Step(b *Body, buttons Buttons) (events Events) {
	events = c.obey(b, buttons, 0)
	if c.slide(b, b.VX) {
		b.VX = 0
	}
	if b.VY >= 0 {
		c.fallBy(b, b.VY, 0)
	} else if c.rise(b, -b.VY, c.corner) {
		b.VY = 0
		events |= HitHead
	}
	return events | c.finish(b, b.VY >= 0 && c.supports(b), 0)
}

// obey sets a body's speed by the buttons. lift is the part of a jump's speed that
// comes from a platform.
func (c *Controller) obey(b *Body, buttons Buttons, lift Fixed) Events {
	held := buttons&Jump != 0
	if held && !b.JumpWasDown {
		b.Buffer = uint8(c.settings.BufferFrames) + 1
	}
	b.JumpWasDown = held
	c.steer(b, buttons)
	if b.Jumping && !held {
		b.Jumping = false
		if b.VY < lift {
			b.VY = lift + (b.VY-lift)*Fixed(c.settings.ReleasePercent)/100
		}
	}
	if b.Buffer > 0 && (b.Grounded || b.Coyote > 0) {
		return c.takeOff(b, lift)
	}
	return 0
}

// finish ends the frame of a body that has moved.
func (c *Controller) finish(b *Body, standing bool, lift Fixed) Events {
	events := c.landOrFall(b, standing, lift)
	b.Buffer = max(b.Buffer, 1) - 1

	size := c.tiles.Bounds().Size()
	if b.X+c.halfWidth <= 0 || b.X-c.halfWidth >= Fixed(size.X)*c.tile || b.Y-c.height >= Fixed(size.Y)*c.tile {
		events |= OutOfBounds
	}
	return events
}

// steer speeds up towards the top speed one way, or slows down. Turning round
// takes whichever is the stronger.
func (c *Controller) steer(b *Body, buttons Buttons) {
	var wanted Fixed
	if buttons&Left != 0 {
		wanted -= c.top
	}
	if buttons&Right != 0 {
		wanted += c.top
	}
	grip := c.push
	if wanted == 0 {
		grip = c.brake
	} else if wanted > 0 != (b.VX > 0) && b.VX != 0 {
		grip = max(c.push, c.brake)
	}
	if !b.Grounded {
		grip = grip * Fixed(c.settings.AirControlPercent) / 100
	}
	b.VX = approach(b.VX, wanted, grip)
}

func (c *Controller) takeOff(b *Body, lift Fixed) Events {
	b.VY = lift - c.jump
	b.Jumping, b.Grounded = true, false
	b.Buffer, b.Coyote = 0, 0
	return Jumped
}

// landOrFall lands a body that has ground under it, and pulls down one that has not.
func (c *Controller) landOrFall(b *Body, standing bool, lift Fixed) (events Events) {
	wasGrounded := b.Grounded
	b.Grounded = standing
	if b.Grounded {
		b.VY = 0
		b.Jumping = false
		b.Coyote = 0
		if !wasGrounded {
			events = Landed
		}
		if b.Buffer > 0 {
			events |= c.takeOff(b, lift)
		}
		return events
	}
	b.Coyote = max(b.Coyote, 1) - 1
	if wasGrounded {
		b.Coyote = uint8(c.settings.CoyoteFrames)
	}
	if b.Jumping && b.VY >= -c.hang && b.VY < c.hang {
		b.VY += c.hangGravity
	} else {
		b.VY += c.gravity
	}
	b.VY = min(b.VY, c.fall)
	return 0
}

// Launch throws a body up by some pixels, as a spring would, whatever the buttons
// do. The height is kept from 0 to 10,000.
func (c *Controller) Launch(b *Body, pixels int) {
	b.VY = 0
	b.Jumping, b.Grounded = false, false
	b.Coyote = 0
	left, frames := Pixels(min(pixels, 10_000)), Fixed(0)
	for ; left > 0; left += b.VY {
		b.VY -= c.gravity
		frames++
	}
	if frames > 0 {
		b.VY -= left / frames // what whole frames of gravity would overshoot by
	}
}

// Shift moves a body sideways until a wall stops it, as wind or a conveyor belt
// would, and leaves its speed alone. For whole pixels, give [Pixels] of them.
// It knows nothing of platforms: among them, use [Controller.ShiftAmong].
func (c *Controller) Shift(b *Body, distance Fixed) { c.slide(b, distance) }
