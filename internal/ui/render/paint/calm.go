package paint

import "time"

// Calm is what the player has asked to be spared.
type Calm struct {
	// NoMotion has nothing move that need not, and NoFlashing has nothing flash.
	NoMotion, NoFlashing bool
}

// Motion returns the clock for what moves by itself.
func (c Calm) Motion(clock time.Duration) time.Duration {
	if c.NoMotion {
		return 0
	}
	return clock
}

// Blink is [Periods] for what flashes or flickers. With NoFlashing, it stays at 1.
func (c Calm) Blink(clock, period time.Duration) int {
	if c.NoFlashing {
		return 1
	}
	return Periods(clock, period)
}
