package art

import (
	"image/color"
	"math"
	"sync"
)

// Firelit returns the tint of what is near a flame.
func Firelit() *Tint { return firelit() }

// Lamplit returns the tint of what is under a lamp.
func Lamplit() *Tint { return lamplit() }

// Reddened returns the tint of terrain under a mark.
func Reddened() *Tint { return reddened() }

// Colourless returns the tint of a picture in black and white.
func Colourless() *Tint { return colourless() }

var firelit = sync.OnceValue(func() *Tint {
	return mapColours(func(c color.RGBA) Shade {
		return nearest([3]int{int(c.R)*9/8 + 40, int(c.G) + 20, int(c.B) * 7 / 8})
	})
})

var lamplit = sync.OnceValue(func() *Tint {
	return mapColours(func(c color.RGBA) Shade {
		return nearest([3]int{int(c.R)*5/4 + 4, int(c.G) * 5 / 4, int(c.B) * 9 / 8})
	})
})

var reddened = sync.OnceValue(func() *Tint {
	return mapColours(func(c color.RGBA) Shade {
		return nearest([3]int{int(c.R)*5/8 + 55, int(c.G) * 5 / 8, int(c.B)*5/8 + 8})
	})
})

var colourless = sync.OnceValue(func() *Tint {
	steps := [...]Shade{Void, Slate, Iron, Steel, Ash.Dim(1), Ash, Silver, Silver, White, White}
	return mapColours(func(c color.RGBA) Shade { return steps[brightness(c)*len(steps)/256] })
})

func brightness(c color.RGBA) int { return (3*int(c.R) + 6*int(c.G) + int(c.B)) / 10 }

// mapColours makes a tint that changes every shade that is a colour.
func mapColours(change func(color.RGBA) Shade) *Tint {
	var tint Tint
	for shade := range tint {
		tint[shade] = Shade(shade)
	}
	for shade, c := range shades {
		tint[shade] = change(c)
	}
	return &tint
}

// nearest returns the lit shade that is most like a colour.
func nearest(want [3]int) (best Shade) {
	least := math.MaxInt
	for shade, c := range shades[:firstMemory] {
		r, g, b := int(c.R)-want[0], int(c.G)-want[1], int(c.B)-want[2]
		if apart := 3*r*r + 6*g*g + 2*b*b; apart < least {
			best, least = Shade(shade), apart
		}
	}
	return best
}
