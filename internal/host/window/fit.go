package window

import (
	"image"
	"math"

	"github.com/binday-game/binday/internal/ui/render"
)

// fitting is how the picture fills a window.
type fitting struct {
	// size is that of the enlarged picture. It is the window's, in device pixels, times squeeze.
	size    image.Point
	scale   int
	squeeze float64
}

// fit takes a window in CSS or device-independent pixels, and the device pixels to each.
func fit(width, height, density float64) fitting {
	times := func(by float64) image.Point {
		return image.Pt(max(1, int(math.Round(width*by))), max(1, int(math.Round(height*by))))
	}
	window := times(density)
	if !isPhone() {
		return fitting{window, render.ScaleFor(window), 1}
	}
	squeeze := render.PhoneSqueeze(window, density)
	return fitting{times(density * squeeze), render.PhoneScale(window, density), squeeze}
}
