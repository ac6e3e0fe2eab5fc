package paint

// Noise is cosmetic randomness: a hash, so that a picture never depends on what
// was drawn before it.
func Noise(x, y, salt int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return int((h ^ h>>15) >> 1)
}

// DitherSteps is how many parts [Dither] divides the way from one shade to the next into.
const DitherSteps = 16

// bayer orders the pixels of a dither. Its narrow range keeps most of each
// level flat.
var bayer = [4][4]int{{4, 8, 5, 9}, {10, 6, 11, 7}, {5, 9, 4, 8}, {11, 7, 10, 6}}

// Dither returns what to add at a pixel before dividing by [DitherSteps], so that
// neighbouring shades mix where they meet.
func Dither(x, y int) int { return bayer[y&3][x&3] }
