package render

import (
	"image"
	"math"

	"github.com/binday-game/binday/internal/ui/art"
)

// leastCapital is the height of a capital letter on a phone, in CSS pixels.
const leastCapital = 9

// PhoneScale is [ScaleFor] for a touchscreen with some device pixels to a CSS pixel. It is
// large enough to read and to tap. The window is in device pixels.
func PhoneScale(window image.Point, density float64) int {
	return max(ScaleFor(window), int(math.Ceil(leastCapital*density/art.CapHeight)))
}

// PictureSize returns the size of the picture that fills a window at a scale.
func PictureSize(window image.Point, scale int) image.Point {
	return window.Add(image.Pt(scale-1, scale-1)).Div(scale)
}
