package render

import (
	"image/color"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
)

// calm is what the player has asked to be spared.
type calm struct {
	// still has nothing move that need not, and steady has nothing flash.
	still, steady bool
}

// motion returns the clock for what moves by itself.
func (c calm) motion(clock time.Duration) time.Duration {
	if c.still {
		return 0
	}
	return clock
}

// blink is [beat] for what flashes or flickers. When steady, it stays at 1.
func (c calm) blink(clock, period time.Duration) int {
	if c.steady {
		return 1
	}
	return beat(clock, period)
}

func shadesOf(f *screen.Frame) []color.RGBA {
	if f.Settings.ColourBlind {
		return art.ColourBlindShades()
	}
	return art.Shades()
}
