package platformer

import (
	"cmp"
	"errors"
	"fmt"
)

// Off stands for zero in AirControlPercent, ReleasePercent, HangFrames,
// BufferFrames, CoyoteFrames and CornerPixels, where zero would mean the default.
const Off = -1

// Settings describe a body and how it moves, in pixels, seconds and frames. A
// zero field takes its default.
type Settings struct {
	// TileSize is the side of a tile. The default is 16.
	TileSize int
	// Width and Height are the body's. They default to 12 and 15.
	Width, Height int

	// TopSpeed is in pixels a second. The default is 135.
	TopSpeed int
	// FramesToTopSpeed and FramesToStop are for the ground. They default to 6 and 4.
	FramesToTopSpeed, FramesToStop int
	// AirControlPercent is how much of that grip remains in the air. The default is 75.
	AirControlPercent int

	// JumpHeight is how far a held jump rises, and FramesToApex how long that takes.
	// Gravity follows from the two. They default to 54 and 20.
	JumpHeight, FramesToApex int
	// ReleasePercent is how much of its speed a rising jump keeps when the button is
	// let go. The default is 45.
	ReleasePercent int
	// For HangFrames on each side of a held jump's apex, gravity is
	// HangGravityPercent of the usual. They default to a fifth of FramesToApex, and 50.
	HangFrames, HangGravityPercent int
	// FallSpeed is the fastest fall, in pixels a second. The default is 330.
	FallSpeed int

	// BufferFrames is how long before landing a press still jumps. The default is 5.
	BufferFrames int
	// CoyoteFrames is how long after leaving a ledge a press still jumps. The
	// default is 6.
	CoyoteFrames int
	// CornerPixels is how much of a corner a rising head slides past. The default
	// is 4, or less for a narrow body.
	CornerPixels int
}

// withDefaults returns the settings with their defaults, and Off as zero.
func (s Settings) withDefaults() (Settings, error) {
	var faults []error
	fillIn := func(name string, value *int, usual, least, most int) {
		*value = cmp.Or(*value, usual)
		if *value == Off && least == 0 {
			*value = 0
		}
		if *value < least || *value > most {
			off := ""
			if least == 0 {
				off = "Off, or "
			}
			faults = append(faults, fmt.Errorf("platformer: %s is %d, and must be %sfrom 1 to %d", name, *value, off, most))
			*value = usual // so that it is not blamed on another setting too
		}
	}
	fillIn("TileSize", &s.TileSize, 16, 1, 1024)
	fillIn("Width", &s.Width, 12, 1, 1024)
	fillIn("Height", &s.Height, 15, 1, 1024)
	fillIn("TopSpeed", &s.TopSpeed, 135, 1, 60_000)
	fillIn("FramesToTopSpeed", &s.FramesToTopSpeed, 6, 1, 600)
	fillIn("FramesToStop", &s.FramesToStop, 4, 1, 600)
	fillIn("AirControlPercent", &s.AirControlPercent, 75, 0, 100)
	fillIn("JumpHeight", &s.JumpHeight, 54, 1, 10_000)
	fillIn("FramesToApex", &s.FramesToApex, 20, 1, 180)
	fillIn("ReleasePercent", &s.ReleasePercent, 45, 0, 100)
	fillIn("HangFrames", &s.HangFrames, s.FramesToApex/5, 0, s.FramesToApex)
	fillIn("HangGravityPercent", &s.HangGravityPercent, 50, 1, 100)
	fillIn("FallSpeed", &s.FallSpeed, 330, 1, 60_000)
	fillIn("BufferFrames", &s.BufferFrames, 5, 0, 60)
	fillIn("CoyoteFrames", &s.CoyoteFrames, 6, 0, 60)
	fillIn("CornerPixels", &s.CornerPixels, min(4, s.Width-1), 0, s.Width-1)
	return s, errors.Join(faults...)
}

// Settings returns the controller's settings with no field left to its default,
// which is the form to store beside a recording.
func (c *Controller) Settings() Settings {
	s := c.settings
	mayBeOff := [...]*int{
		&s.AirControlPercent, &s.ReleasePercent, &s.HangFrames, &s.BufferFrames, &s.CoyoteFrames, &s.CornerPixels,
	}
	for _, value := range mayBeOff {
		*value = cmp.Or(*value, Off)
	}
	return s
}

// motion is the settings in the terms of one frame.
type motion struct {
	tile, halfWidth, height, corner Fixed
	top, push, brake                Fixed
	gravity, hangGravity            Fixed
	jump, hang, fall                Fixed // speeds
}

func (s Settings) motion() motion {
	m := motion{
		tile: Pixels(s.TileSize), halfWidth: Pixels(s.Width) / 2, height: Pixels(s.Height), corner: Pixels(s.CornerPixels),
		top: Pixels(s.TopSpeed) / Rate, fall: Pixels(s.FallSpeed) / Rate,
	}
	m.push, m.brake = divideUp(m.top, Fixed(s.FramesToTopSpeed)), divideUp(m.top, Fixed(s.FramesToStop))
	// Add up a held jump backwards from its apex, in hundredths of gravity, and then
	// scale that to the height. A formula for smooth motion would miss it.
	var speed, height Fixed
	for frame := range s.FramesToApex {
		if frame < s.HangFrames {
			speed += Fixed(s.HangGravityPercent)
		} else {
			speed += 100
		}
		height += speed
	}
	unit := divideUp(Pixels(s.JumpHeight), height)
	m.gravity, m.hangGravity, m.jump = 100*unit, Fixed(s.HangGravityPercent)*unit, speed*unit
	m.hang = Fixed(s.HangFrames) * m.hangGravity
	return m
}
