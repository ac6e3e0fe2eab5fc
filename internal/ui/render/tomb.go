package render

import (
	"image"
	"math"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
)

// tomb draws Crypt's endings on the street's stage: the kerb is the far edge of
// the ground, and the bin is the middle of the picture's subject.
type tomb struct{ street }

const shimmerPeriod = 160 * time.Millisecond

// drawTomb is drawScene for a win or a loss in the tomb.
func (r *Renderer) drawTomb(f *screen.Frame) {
	t := tomb{r.setStage(f)}
	if r.size.Y > r.size.X || r.sceneScale() == 1 {
		t.bin -= 10 // its subject is wider than the bin
	}
	if f.Scene == screen.WinScene {
		t.drawEscape()
	} else {
		t.drawVault()
	}
	r.flatten(t.canvas)
}

// drawEscape draws the sorcerer outside at dawn, holding up the relic.
func (t tomb) drawEscape() {
	step := beat(t.clock, idlePeriod)
	// The street's sky is moved, so that the sun is low and clear of the relic.
	dawn := t.street
	dawn.bin, dawn.kerb = t.bin+28, t.kerb+24
	dawn.drawSky()
	t.drawHills()
	t.drawMeadow()
	t.stand("scene.tomb.gate", step/3, -34, 6, style{dim: 1})
	t.stand("scene.tomb.grave", 0, -82, 12, style{})
	t.stand("scene.tomb.grave", 0, 62, 7, style{dim: 1})
	t.stand("scene.tomb.grave", 0, 80, 13, style{mirrored: true})
	t.drawRays(image.Pt(t.bin+32, t.kerb-57-step%2))
	t.drawShadow(12, 23, 20)
	t.stand("scene.tomb.sorcerer", step, 14, 24, style{})
	t.stand("scene.tomb.relic", beat(t.clock, shimmerPeriod), 32, -32-step%2, style{})
}

// drawHills draws three ridges, the far ones paler.
func (t tomb) drawHills() {
	for near, shade := range [...]art.Shade{art.Violet.Dim(1), art.Plum, art.Pine} {
		for x := range t.size.X {
			along := float64(x - t.bin + 90*near)
			height := 46 - 16*near + int(7*math.Sin(along/27+3)+3*math.Sin(along/11))
			t.fill(box(x, t.kerb-height, 1, height), shade)
			// Firs stand along the two nearer ridges.
			if tree := noise(x, near, 1); near > 0 && tree%9 == 0 {
				for y, tall := 0, 5+3*near+tree/9%5; y < tall; y++ {
					half := (y + y%2) / 3
					t.fill(box(x-half, t.kerb-height-tall+3+y, 2*half+1, 1), shade)
				}
			}
		}
	}
}

// drawMeadow draws grass, and a path that widens from the tomb's steps.
func (t tomb) drawMeadow() {
	t.fill(box(0, t.kerb-4, t.size.X, 40), art.Moss)
	for i := range t.size.X / 2 {
		x, y := noise(i, 0, 2)%t.size.X, t.kerb-5+noise(i, 0, 3)%41
		t.fill(box(x, y, 1, 2), art.Green.Dim(i%2))
		t.set(image.Pt(x+2, y+1), art.Green.Dim(1))
		if i%11 == 0 {
			t.set(image.Pt(x, y-1), art.Yellow)
		}
	}
	for y := range 31 {
		path := box(t.bin-54+y*3/2+noise(y, 0, 4)%3, t.kerb+5+y, 38+y+noise(y, 0, 5)%3, 1)
		t.fill(path.Add(image.Pt(-2, 0)), art.Rust)
		t.fill(path, art.Tan)
		t.fill(box(path.Min.X+noise(y, 0, 6)%(path.Dx()-3), path.Min.Y, 3, 1), [...]art.Shade{art.Rust, art.Sand}[y%2])
	}
}

// drawRays turns a wheel of light, which thins out towards its rim.
func (t tomb) drawRays(hub image.Point) {
	const rays, reach = 9, 32
	turned := float64(beat(t.clock, 80*time.Millisecond)%32) / 32
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			_, across := math.Modf((math.Atan2(float64(y), float64(x))/(2*math.Pi)+1)*rays + turned)
			if across < 0.3 && distance(image.Pt(x, y), image.Point{})*12/reach < bayer[y&3][x&3] {
				t.set(hub.Add(image.Pt(x, y)), art.White)
			}
		}
	}
}

// drawVault draws the dead round the sorcerer's hat, and the relic back in its place.
func (t tomb) drawVault() {
	step, shimmer := beat(t.clock, idlePeriod), beat(t.clock, shimmerPeriod)
	look := art.LookNamed("tomb")
	for x := t.bin%tile - 3*tile/2; x < t.size.X; x += tile {
		for y := t.kerb - 10; y > -10; y -= 10 {
			t.stamp(look.Wall.Face.Frame(noise(x-t.bin, y-t.kerb, 0)), image.Pt(x, y))
		}
		for y := t.kerb; y < t.size.Y; y += tile {
			t.stamp(look.Floor.Frame(noise(x-t.bin, y-t.kerb, 0)), image.Pt(x, y))
		}
	}
	t.tint(box(0, 0, t.size.X, t.kerb+3), art.Dim(1))
	relic := image.Pt(t.bin, t.kerb-56)
	t.darkenAround(relic.Add(image.Pt(0, 24)))
	for x := t.bin%96 - 48; x < t.size.X+tile; x += 96 {
		t.draw(look.Lamp.Frame(shimmer/2+x/96), image.Pt(x-tile/2, t.kerb-88), style{})
	}
	t.stand("scene.tomb.plinth", 0, 0, 2, style{dim: 1})
	t.stand("scene.tomb.relic", shimmer, 0, -37-step%2, style{})
	t.drawSparks(relic)
	t.stand("scene.tomb.archer", step, -70, 8, style{dim: 2})
	t.stand("scene.tomb.warrior", step+1, 70, 8, style{dim: 2, mirrored: true})
	t.drawShadow(-34, 17, 14)
	t.stand("scene.tomb.warrior", step+1, -33, 18, style{mirrored: true})
	t.drawShadow(33, 17, 14)
	t.stand("scene.tomb.mage", step, 33, 16, style{})
	t.drawShadow(0, 29, 21)
	t.stand("scene.tomb.hat", 0, 0, 33, style{})
}

// darkenAround leaves a pool of light.
func (t tomb) darkenAround(light image.Point) {
	for y := range t.size.Y {
		row, darkest := t.row(t.bounds(), y), 5
		if y >= t.kerb {
			darkest = 3 // any more, and the slabs merge
		}
		for x, shade := range row {
			row[x] = shade.Dim(min(darkest, (max(0, distance(image.Pt(x, y), light)-44)+bayer[y&3][x&3])/level))
		}
	}
}

// drawShadow darkens the ground at an offset from the bin and the kerb.
func (t tomb) drawShadow(dx, dy, radius int) {
	for y, inset := range [...]int{5, 1, 0, 1, 5} {
		t.tint(box(t.bin+dx-radius+inset, t.kerb+dy-2+y, 2*(radius-inset), 1), art.Dim(2))
	}
}

// drawSparks lets specks rise from the relic and fade.
func (t tomb) drawSparks(from image.Point) {
	const life = 40
	for i := range 12 {
		now := beat(t.clock, 60*time.Millisecond) + i*life/12
		age, drift := now%life, noise(i, now/life, 9)%49-24
		t.set(from.Add(image.Pt(drift*(age+life)/(2*life), -age)), art.Sky.Dim(age/14))
	}
}
