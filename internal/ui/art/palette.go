// Package art holds the palette, sprites, font and looks of floors. All of it
// is source: sprites are text grids over the palette.
package art

import (
	"cmp"
	"image/color"
	"strings"
	"unicode"
)

// Shade is a palette colour at some level of light: an index into [Shades].
type Shade uint8

// Transparent is the one Shade that is not a colour.
const Transparent Shade = 255

// keys are the characters that stand for the colours below in a sprite. Any other capital is
// its small letter's colour, one level darker.
const keys = "Kk12345wzabcdeqrsoyfghitlmnupvx"

// The palette, in full light.
const (
	Void Shade = iota
	Ink
	Slate
	Iron
	Steel
	Ash
	Silver
	White
	Taupe
	Peat
	Umber
	Rust
	Tan
	Sand
	Wine
	Red
	Salmon
	Orange
	Yellow
	Pine
	Moss
	Green
	Lime
	Teal
	Navy
	Cobalt
	Blue
	Sky
	Plum
	Violet
	Lilac
	colourCount
)

var palette = [colourCount]uint32{
	0x0a0912, 0x191524, 0x2b2840, 0x43405c, 0x63627e, 0x8b8ca5, 0xbbbecd, 0xf6f2e8,
	0x9a8783, 0x3e2529, 0x673c34, 0x98603f, 0xc98f57, 0xecc78e,
	0x7e2341, 0xd43b4b, 0xf78c7b, 0xf08733, 0xffd85e,
	0x1b3d39, 0x2d6b48, 0x56a84f, 0xade26d, 0x3f8589,
	0x1d2c63, 0x2759b3, 0x3f95ea, 0x96d9f8,
	0x57307f, 0x9c55cc, 0xdda3f0,
}

// colourBlind replaces the colours that are mistaken for one another. It sets them
// apart by lightness, and each is still what it is called.
var colourBlind = map[Shade]uint32{
	Red: 0xcd2541, Salmon: 0xd87a90, Orange: 0xf38c25, Moss: 0x4f9470, Green: 0xa6dc8a, Lime: 0xaef0b0,
	Blue: 0x52a3ff, Sky: 0xb3e6fb, Violet: 0x92399b, Lilac: 0xaf8ae3,
}

// Darkest is the lowest level of light. Level 0 is full light.
const Darkest = 6

// Each level keeps this much of the light above it, in 256ths. Blue fades
// slowest, so that shadows are cool.
var falloff = [3]int{200, 203, 214}

// After the lit shades come three dull ramps, for what is only remembered.
const (
	firstMemory = (Darkest + 1) * colourCount
	memorySteps = 12
)

var memoryHues = [...]uint32{cool: 0x5a6796, warm: 0x746078, verdant: 0x4a7484}

const (
	cool Shade = iota
	warm
	verdant
)

// Tint maps every shade to another.
type Tint [256]Shade

// The tables are filled once, and only read after that.
var (
	shades     = mixShades(nil)
	safeShades = mixShades(colourBlind)
	dimmed     = dimTints()
	remembered = memoryTint()
	glass      = glassTint()
)

// Shades returns every colour that a picture may hold, indexed by [Shade].
func Shades() []color.RGBA { return shades[:] }

// ColourBlindShades is [Shades] for players who see fewer hues.
func ColourBlindShades() []color.RGBA { return safeShades[:] }

// Dim returns the tint that darkens by some levels, from 0 to [Darkest].
func Dim(levels int) *Tint { return &dimmed[min(max(levels, 0), Darkest)] }

// Remembered returns the tint of terrain that is out of sight.
func Remembered() *Tint { return &remembered }

// Glass returns the tint of a translucent panel.
func Glass() *Tint { return &glass }

// Dim returns the shade darkened by some levels.
func (s Shade) Dim(levels int) Shade { return Dim(levels)[s] }

func shadeOf(key byte) (Shade, bool) {
	if key == '.' {
		return Transparent, true
	}
	if index := strings.IndexByte(keys, key); index >= 0 {
		return Shade(index), true
	}
	index := strings.IndexRune(keys, unicode.ToLower(rune(key)))
	return Shade(index).Dim(1), index >= 0
}

func channels(rgb uint32) [3]int {
	return [3]int{int(rgb >> 16), int(rgb >> 8 & 0xff), int(rgb & 0xff)}
}

func opaque(c [3]int) color.RGBA { return color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 0xff} }

func mixShades(changes map[Shade]uint32) (all [firstMemory + Shade(len(memoryHues))*memorySteps]color.RGBA) {
	void := channels(palette[Void])
	for colour := range colourCount {
		lit := channels(cmp.Or(changes[colour], palette[colour]))
		for level := range Shade(Darkest + 1) {
			all[level*colourCount+colour] = opaque(lit)
			for c := range lit {
				lit[c] = void[c] + (lit[c]-void[c])*falloff[c]/256
			}
		}
	}
	for i := range all[firstMemory:] {
		faded := channels(memoryHues[i/memorySteps])
		for c := range faded {
			faded[c] = void[c] + (faded[c]-void[c])*(i%memorySteps)/(memorySteps-1)
		}
		all[int(firstMemory)+i] = opaque(faded)
	}
	return all
}

func dimTints() (tints [Darkest + 1]Tint) {
	for levels := range tints {
		tints[levels][Transparent] = Transparent
		for shade := range firstMemory {
			tints[levels][shade] = Shade(min(int(shade/colourCount)+levels, Darkest))*colourCount + shade%colourCount
		}
		for i := range len(shades) - int(firstMemory) {
			step := i % memorySteps
			for range levels {
				step = (step*falloff[1] + 64) / 256
			}
			tints[levels][int(firstMemory)+i] = firstMemory + Shade(i-i%memorySteps+step)
		}
	}
	return tints
}

func memoryTint() (tint Tint) {
	for shade := range tint {
		tint[shade] = Shade(shade)
	}
	for shade := range firstMemory {
		hue := cool
		if colour := shade % colourCount; colour >= Peat && colour <= Yellow {
			hue = warm
		} else if colour >= Pine && colour <= Teal {
			hue = verdant
		}
		// The dark end is stretched, since that is where floors are.
		light := brightness(shades[shade]) - brightness(shades[Void])
		step := min((light+6)/16, (light+70)/32)
		tint[shade] = firstMemory + hue*memorySteps + Shade(min(step, memorySteps-1))
	}
	return tint
}

func glassTint() (tint Tint) {
	for shade := range tint {
		step := (remembered[shade] - firstMemory) % memorySteps
		tint[shade] = firstMemory + cool*memorySteps + 1 + (step+1)/5
	}
	return tint
}
