package render

import (
	"image"
	"math"

	"github.com/binday-game/binday/internal/ui/art"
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

// sines holds one turn of a sine wave, in 256ths.
var sines = func() (table [64]int) {
	for i := range table {
		table[i] = int(math.Round(256 * math.Sin(2*math.Pi*float64(i)/64)))
	}
	return table
}()

// wave swings between -size and size, once in 64 steps.
func wave(step, size int) int { return (sines[step&63]*size + 128) >> 8 }

// spoke is the point at a distance, some 64ths of a turn from east.
func spoke(step, length int) image.Point { return image.Pt(wave(step+16, length), wave(step, length)) }

// eased goes from 0 to reach as age goes to life, fast at first.
func eased(age, life, reach int) int { return reach * age * (2*life - age) / (life * life) }

// wrapped is n modulo size, never negative.
func wrapped(n, size int) int { return (n%size + size) % size }

// halfChord is half the width of a circle, some way from its middle.
func halfChord(radius, from int) int {
	return int(math.Sqrt(float64(max(0, radius*radius-from*from))) + 0.5)
}

func (c *canvas) disc(middle image.Point, radius int, shade art.Shade) {
	for dy := -radius; dy <= radius; dy++ {
		half := halfChord(radius, dy)
		c.fill(box(middle.X-half, middle.Y+dy, 2*half, 1), shade)
	}
}

// glow lightens a disc.
func (c *canvas) glow(middle image.Point, radius int) {
	for dy := -radius; dy <= radius; dy++ {
		half := halfChord(radius, dy)
		c.tint(box(middle.X-half, middle.Y+dy, 2*half, 1), &lighter)
	}
}

// arch fills a round-topped opening.
func (c *canvas) arch(area image.Rectangle, shade art.Shade) {
	radius := area.Dx() / 2
	c.disc(area.Min.Add(image.Pt(radius, radius)), radius, shade)
	area.Min.Y += radius
	c.fill(area, shade)
}

func (c *canvas) stroke(from, to image.Point, width int, shade art.Shade) {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	for i := range steps + 1 {
		c.fill(sized(from.Add(way.Mul(i).Div(steps)), image.Pt(width, width)), shade)
	}
}

// drawUpsideDown draws a bitmap flipped from top to bottom.
func (c *canvas) drawUpsideDown(b *art.Bitmap, at image.Point) {
	for i, shade := range b.Pix {
		if shade != art.Transparent {
			c.set(at.Add(image.Pt(i%b.Size.X, b.Size.Y-1-i/b.Size.X)), shade)
		}
	}
}
