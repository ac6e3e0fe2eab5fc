package render

import (
	"image"
	"math"

	"github.com/binday-game/binday/internal/ui/art"
)

const (
	// leastCapital is the height of a capital letter on a phone, in CSS pixels.
	leastCapital = 9
	// fingerHeight is the least side of what is tapped: 44 CSS pixels at any [PhoneScale].
	fingerHeight = 35
	// The least that the touch controls leave for the game.
	leastGameWidth, leastGameHeight = 250, 170
)

// PhoneScale is [ScaleFor] for a touchscreen with some device pixels to a CSS pixel. It is
// large enough to read and to tap. The window is in device pixels.
func PhoneScale(window image.Point, density float64) int {
	return max(ScaleFor(window), int(math.Ceil(leastCapital*density/art.CapHeight)))
}

// PhoneSqueeze returns by how much the enlarged picture must be shrunk, for a window that is
// too small for the game and its controls at [PhoneScale]. For most phones it is 1.
func PhoneSqueeze(window image.Point, density float64) float64 {
	scale := PhoneScale(window, density)
	toFit := func(width, height int) float64 {
		return max(float64(width*scale)/float64(window.X), float64(height*scale)/float64(window.Y))
	}
	below := toFit(leastGameWidth, leastGameHeight+fingerHeight+lowestControls)
	beside := toFit(leastGameWidth+2*narrowestGutter, leastGameHeight)
	return max(1, min(below, beside))
}

// PictureSize returns the size of the picture that fills a window at a scale.
func PictureSize(window image.Point, scale int) image.Point {
	return window.Add(image.Pt(scale-1, scale-1)).Div(scale)
}
