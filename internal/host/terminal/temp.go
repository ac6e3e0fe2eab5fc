package terminal

import (
	"image/color"

	"github.com/binday-game/binday/internal/art"
	"github.com/binday-game/binday/internal/input"
	"github.com/binday-game/binday/internal/screen"
)

func bound(_ *screen.App, p press) input.Intent {
	keys := input.Keys{Pressed: []input.Key{p.key}}
	if p.typed != 0 {
		keys.Typed = []rune{p.typed}
	}
	return append(new(input.Keyboard).AppendIntents(nil, keys, 0), input.Intent{})[0]
}
func reducedMotion(*screen.Frame) bool   { return false }
func palette(*screen.Frame) []color.RGBA { return art.Shades() }
