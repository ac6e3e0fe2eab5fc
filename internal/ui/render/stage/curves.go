package stage

import (
	"image"
	"math"
)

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
