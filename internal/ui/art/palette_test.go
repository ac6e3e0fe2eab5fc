package art_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/binday-game/binday/internal/ui/art"
)

type vector = [3]float64

func apply(m [3]vector, v vector) (out vector) {
	for i, row := range m {
		out[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
	}
	return out
}

// Machado, Oliveira and Fernandes (2009) give these for linear RGB, at full severity.
var sights = map[string][3]vector{
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// seen returns a colour as it appears, in CIELAB.
func seen(c color.RGBA, sight [3]vector) vector {
	var v vector
	for i, channel := range [...]uint8{c.R, c.G, c.B} {
		v[i] = math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
	}
	for i, light := range apply(sight, v) {
		v[i] = max(0, min(light, 1))
	}
	xyz := apply([3]vector{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}, v)
	x, y, z := math.Cbrt(xyz[0]), math.Cbrt(xyz[1]), math.Cbrt(xyz[2])
	return vector{116*y - 16, 500 * (x - y), 200 * (y - z)}
}

func TestColoursThatMeanDifferentThingsStayApart(t *testing.T) {
	closest := func(shades []color.RGBA) (least float64, which string) {
		least = math.Inf(1)
		for meaning, pair := range map[string][2]art.Shade{
			"enemy and item": {art.Red, art.Green}, "bad news and good": {art.Salmon, art.Lime}, "mark and sweep": {art.Red, art.Orange},
			"warning and good news": {art.Yellow, art.Lime}, "aim and counter": {art.Sky, art.Lilac}, "blue and violet cans": {art.Blue, art.Violet},
			"mark and aim": {art.Red, art.Sky}, "green and orange cans": {art.Green, art.Orange}, "green and blue cans": {art.Green, art.Blue},
		} {
			for name, sight := range sights {
				a, b := seen(shades[pair[0]], sight), seen(shades[pair[1]], sight)
				if apart := math.Hypot(a[0]-b[0], math.Hypot(a[1]-b[1], a[2]-b[2])); apart < least {
					least, which = apart, meaning+" with "+name
				}
			}
		}
		return least, which
	}
	usual, _ := closest(art.Shades())
	safe, which := closest(art.ColourBlindShades())
	t.Logf("the closest pair is %.0f apart, and %.0f in the usual palette", safe, usual)
	if safe < 25 {
		t.Errorf("%s are only %.0f apart", which, safe)
	}
}
