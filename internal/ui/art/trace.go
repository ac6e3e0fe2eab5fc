package art

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
)

// Trace returns a part of a picture as the pixels of a sprite, with its frames side by side. Each
// pixel takes the nearest colour that a sprite can have, or none if it is under half opaque.
func Trace(picture image.Image, area image.Rectangle, frames int) (string, error) {
	width := area.Dx() / frames
	switch {
	case area.Dx()%frames != 0:
		return "", fmt.Errorf("its %d columns do not make %d equal frames", area.Dx(), frames)
	case frames > maxFrames || max(width, area.Dy()) > maxSide:
		return "", fmt.Errorf("its %dx%d pixels are not %s", area.Dx(), area.Dy(), spriteLimits)
	}
	var pixels strings.Builder
	nearest := map[color.NRGBA]byte{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := range area.Dx() {
			if x > 0 && x%width == 0 {
				pixels.WriteByte(' ')
			}
			colour := color.NRGBAModel.Convert(picture.At(area.Min.X+x, y)).(color.NRGBA)
			if nearest[colour] == 0 {
				nearest[colour] = nearestKey(colour)
			}
			pixels.WriteByte(nearest[colour])
		}
		pixels.WriteByte('\n')
	}
	return pixels.String(), nil
}

var allKeys = []byte(keys + strings.ToUpper(keys))

func nearestKey(colour color.NRGBA) byte {
	best, least := byte('.'), math.MaxInt
	if colour.A < 0x80 {
		return best
	}
	for _, key := range allKeys {
		shade, _ := shadeOf(key)
		if gap := difference(colour, shades[shade]); gap < least {
			best, least = key, gap
		}
	}
	return best
}

// difference weighs the channels roughly as the eye does, by the "redmean" rule.
func difference(a color.NRGBA, b color.RGBA) int {
	red := (int(a.R) + int(b.R)) / 2
	r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return (512+red)*r*r + 1024*g*g + (767-red)*bl*bl
}
