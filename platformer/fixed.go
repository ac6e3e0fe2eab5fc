package platformer

// Fixed is a length in fractions of a pixel, or a speed in those a frame.
type Fixed int64

// Pixel is one whole pixel.
const Pixel Fixed = 1 << 24

// Pixels returns a whole number of pixels.
func Pixels(n int) Fixed { return Fixed(n) * Pixel }

// Round returns the nearest whole pixel.
func (f Fixed) Round() int { return int(divideDown(f+Pixel/2, Pixel)) }

func divideDown(a, positive Fixed) Fixed {
	if a < 0 {
		a -= positive - 1
	}
	return a / positive
}

func divideUp(a, positive Fixed) Fixed { return -divideDown(-a, positive) }

func approach(from, to, by Fixed) Fixed { return max(from-by, min(to, from+by)) }

func clamp(f, least, most Fixed) Fixed { return max(least, min(f, most)) }

func abs(f Fixed) Fixed { return max(f, -f) }
