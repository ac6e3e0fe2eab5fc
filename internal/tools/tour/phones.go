package tour

import (
	"image"
	"math"
)

// Phone is a real phone, as a page in its browser finds it.
type Phone struct {
	Name string
	// Upright and Sideways are the visible page, less the browser's bars, in CSS pixels.
	Upright, Sideways image.Point
	// Density is the device pixels to a CSS pixel.
	Density float64
}

// Phones are those that every screen is tested on.
var Phones = []Phone{
	{"iPhone 8", image.Pt(375, 548), image.Pt(667, 265), 2},
	{"iPhone SE", image.Pt(375, 553), image.Pt(667, 275), 2},
	{"iPhone 13", image.Pt(390, 664), image.Pt(750, 342), 3},
	{"Pixel 5", image.Pt(393, 727), image.Pt(802, 293), 2.75},
	{"Galaxy S21", image.Pt(360, 668), image.Pt(774, 280), 3},
}

// Window returns the visible page in device pixels.
func (p Phone) Window(upright bool) image.Point {
	page := p.Sideways
	if upright {
		page = p.Upright
	}
	return image.Pt(int(math.Round(float64(page.X)*p.Density)), int(math.Round(float64(page.Y)*p.Density)))
}
