package stage

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// lighter undoes one level of dimming.
var lighter = func() (tint art.Tint) {
	for shade := range tint {
		tint[shade] = art.Shade(shade)
	}
	for colour := art.Void; colour <= art.Lilac; colour++ {
		for dim := range art.Darkest {
			tint[colour.Dim(dim+1)] = colour.Dim(dim)
		}
	}
	return tint
}()

// glow lightens a disc, whose middle is in the canvas's pixels.
func (s *painter) glow(middle image.Point, radius int) {
	for dy := -radius; dy <= radius; dy++ {
		half := paint.HalfChord(radius, dy)
		s.Tint(paint.Box(middle.X-half, middle.Y+dy, 2*half, 1), &lighter)
	}
}
