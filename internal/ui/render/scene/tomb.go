package scene

import (
	"image"
	"math"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// tomb draws Crypt's endings in the street's layout: the kerb is the far edge of
// the ground, and the bin is the middle of the picture's subject.
type tomb struct{ street }

// drawEscape draws the sorcerer outside at dawn, holding up the relic.
func (t tomb) drawEscape() {
	step := paint.Periods(t.clock, paint.IdlePeriod)
	// The street's sky is moved, so that the sun is low and clear of the relic.
	dawn := t.street
	dawn.bin, dawn.kerb = t.bin+28, t.kerb+24
	dawn.drawSky()
	t.drawHills()
	t.drawMeadow()
	t.stand("scene.tomb.gate", step/3, -34, 6, paint.Style{Dim: 1})
	t.stand("scene.tomb.grave", 0, -82, 12, paint.Style{})
	t.stand("scene.tomb.grave", 0, 62, 7, paint.Style{Dim: 1})
	t.stand("scene.tomb.grave", 0, 80, 13, paint.Style{Mirrored: true})
	t.drawRays(image.Pt(t.bin+32, t.kerb-57-step%2))
	t.drawShadow(12, 23, 20)
	t.stand("scene.tomb.sorcerer", step, 14, 24, paint.Style{})
	t.stand("scene.tomb.relic", paint.Periods(t.clock, paint.ShimmerPeriod), 32, -32-step%2, paint.Style{})
}

// drawHills draws three ridges, the far ones paler.
func (t tomb) drawHills() {
	for near, shade := range [...]art.Shade{art.Violet.Dim(1), art.Plum, art.Pine} {
		for x := range t.Size.X {
			along := float64(x - t.bin + 90*near)
			height := 46 - 16*near + int(7*math.Sin(along/27+3)+3*math.Sin(along/11))
			t.Fill(paint.Box(x, t.kerb-height, 1, height), shade)
			// Firs stand along the two nearer ridges.
			if tree := paint.Noise(x, near, 1); near > 0 && tree%9 == 0 {
				for y, tall := 0, 5+3*near+tree/9%5; y < tall; y++ {
					half := (y + y%2) / 3
					t.Fill(paint.Box(x-half, t.kerb-height-tall+3+y, 2*half+1, 1), shade)
				}
			}
		}
	}
}

// drawMeadow draws grass, and a path that widens from the tomb's steps.
func (t tomb) drawMeadow() {
	t.Fill(paint.Box(0, t.kerb-4, t.Size.X, 40), art.Moss)
	for i := range t.Size.X / 2 {
		x, y := paint.Noise(i, 0, 2)%t.Size.X, t.kerb-5+paint.Noise(i, 0, 3)%41
		t.Fill(paint.Box(x, y, 1, 2), art.Green.Dim(i%2))
		t.Set(image.Pt(x+2, y+1), art.Green.Dim(1))
		if i%11 == 0 {
			t.Set(image.Pt(x, y-1), art.Yellow)
		}
	}
	for y := range 31 {
		path := paint.Box(t.bin-54+y*3/2+paint.Noise(y, 0, 4)%3, t.kerb+5+y, 38+y+paint.Noise(y, 0, 5)%3, 1)
		t.Fill(path.Add(image.Pt(-2, 0)), art.Rust)
		t.Fill(path, art.Tan)
		pebble := paint.Box(path.Min.X+paint.Noise(y, 0, 6)%(path.Dx()-3), path.Min.Y, 3, 1)
		t.Fill(pebble, [...]art.Shade{art.Rust, art.Sand}[y%2])
	}
}

// drawRays turns a wheel of light, which thins out towards its rim.
func (t tomb) drawRays(hub image.Point) {
	const rays, reach = 9, 32
	turned := float64(paint.Periods(t.clock, 80*time.Millisecond)%32) / 32
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			_, across := math.Modf((math.Atan2(float64(y), float64(x))/(2*math.Pi)+1)*rays + turned)
			if across < 0.3 && paint.Distance(image.Pt(x, y), image.Point{})*12/reach < paint.Dither(x, y) {
				t.Set(hub.Add(image.Pt(x, y)), art.White)
			}
		}
	}
}

// drawVault draws the dead round the sorcerer's hat, and the relic back in its place.
func (t tomb) drawVault() {
	step, shimmer := paint.Periods(t.clock, paint.IdlePeriod), paint.Periods(t.clock, paint.ShimmerPeriod)
	look := art.LookNamed("tomb")
	for x := t.bin%tile - 3*tile/2; x < t.Size.X; x += tile {
		for y := t.kerb - 10; y > -10; y -= 10 {
			t.Stamp(look.Wall.Face.Frame(paint.Noise(x-t.bin, y-t.kerb, 0)), image.Pt(x, y))
		}
		for y := t.kerb; y < t.Size.Y; y += tile {
			t.Stamp(look.Floor.Frame(paint.Noise(x-t.bin, y-t.kerb, 0)), image.Pt(x, y))
		}
	}
	t.Tint(paint.Box(0, 0, t.Size.X, t.kerb+3), art.Dim(1))
	relic := image.Pt(t.bin, t.kerb-56)
	t.darkenAround(relic.Add(image.Pt(0, 24)))
	for x := t.bin%96 - 48; x < t.Size.X+tile; x += 96 {
		t.Blit(look.Lamp.Frame(shimmer/2+x/96), image.Pt(x-tile/2, t.kerb-88), paint.Style{})
	}
	t.stand("scene.tomb.plinth", 0, 0, 2, paint.Style{Dim: 1})
	t.stand("scene.tomb.relic", shimmer, 0, -37-step%2, paint.Style{})
	t.drawSparks(relic)
	t.stand("scene.tomb.archer", step, -70, 8, paint.Style{Dim: 2})
	t.stand("scene.tomb.warrior", step+1, 70, 8, paint.Style{Dim: 2, Mirrored: true})
	t.drawShadow(-34, 17, 14)
	t.stand("scene.tomb.warrior", step+1, -33, 18, paint.Style{Mirrored: true})
	t.drawShadow(33, 17, 14)
	t.stand("scene.tomb.mage", step, 33, 16, paint.Style{})
	t.drawShadow(0, 29, 21)
	t.stand("scene.tomb.hat", 0, 0, 33, paint.Style{})
}

// darkenAround leaves a pool of light.
func (t tomb) darkenAround(light image.Point) {
	for y := range t.Size.Y {
		row, darkest := t.Row(t.Bounds(), y), 5
		if y >= t.kerb {
			darkest = 3 // any more, and the slabs merge
		}
		for x, shade := range row {
			outside := max(0, paint.Distance(image.Pt(x, y), light)-44)
			row[x] = shade.Dim(min(darkest, (outside+paint.Dither(x, y))/paint.DitherSteps))
		}
	}
}

// drawShadow darkens the ground at an offset from the bin and the kerb.
func (t tomb) drawShadow(dx, dy, radius int) {
	for y, inset := range [...]int{5, 1, 0, 1, 5} {
		t.Tint(paint.Box(t.bin+dx-radius+inset, t.kerb+dy-2+y, 2*(radius-inset), 1), art.Dim(2))
	}
}

// drawSparks lets specks rise from the relic and fade.
func (t tomb) drawSparks(from image.Point) {
	const life = 40
	for i := range 12 {
		now := paint.Periods(t.clock, 60*time.Millisecond) + i*life/12
		age, drift := now%life, paint.Noise(i, now/life, 9)%49-24
		t.Set(from.Add(image.Pt(drift*(age+life)/(2*life), -age)), art.Sky.Dim(age/14))
	}
}
