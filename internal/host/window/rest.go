package window

import (
	"time"

	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	// usualFrame is a frame at 60 Hz.
	usualFrame = time.Second / 60
	// wakeful is how long the game stays at full speed after the player does something. It
	// outlasts the wait for a held key to repeat, and for a long press.
	wakeful = time.Second

	// The time between pictures while the game waits. An illustration has things that glide,
	// and nothing on a board steps faster than its sparks.
	scenePeriod = time.Second / 30
	boardPeriod = 70 * time.Millisecond
	stillPeriod = 250 * time.Millisecond
)

// activity is what decides how often to draw.
type activity struct {
	hidden, focused bool
	// waiting is [screen.App.Waiting].
	waiting    bool
	sinceInput time.Duration
}

// restPeriod returns the time between pictures, or 0 for every frame of the display.
func restPeriod(a activity, f *screen.Frame) time.Duration {
	switch {
	case a.hidden:
		return stillPeriod
	case !a.waiting || a.sinceInput < wakeful:
		return 0
	case f.Settings.ReducedMotion:
		return stillPeriod
	case f.Scene != screen.NoScene && a.focused:
		return scenePeriod
	}
	return boardPeriod
}
