package scenery

import (
	"image"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

var size = image.Pt(13, 9)

// ragged returns a yard in which about one tile in five is a wall.
func ragged(seed int) func(image.Point) bool {
	return func(p image.Point) bool {
		return p.In(image.Rectangle{Max: size}.Inset(1)) && paint.Noise(p.X, p.Y, seed)%5 > 0
	}
}

func picture(b *Backdrop) *paint.Canvas {
	var c paint.Canvas
	c.Reset(size.Mul(tile))
	b.Draw(&c, image.Point{}, 0)
	return &c
}

func TestNothingButLightFallsOnTheGround(t *testing.T) {
	var b Backdrop
	for _, look := range art.LookNames() {
		sites := art.LookNamed(look).Sites
		for seed := range sites {
			site, isOpen := &sites[seed], ragged(seed)
			b.Fit(Plan{Site: site, Size: size, Seed: seed}, isOpen)
			var allowed [256]bool
			for _, frame := range slices.Concat(site.Floors[0], site.Floors[1]) {
				for _, shade := range frame.Pix {
					for dim := range 4 {
						allowed[shade.Dim(dim)], allowed[art.Lamplit()[shade.Dim(dim)]] = true, true
					}
				}
			}
			c := picture(&b)
			for pixel := range grid.Points(c.Bounds()) {
				p := pixel.Div(tile)
				// A pillar's top leans a little into the tile behind it.
				behindPillar := pixel.Y%tile >= tile-2 && b.isPillar(grid.South.Step(p))
				if isOpen(p) && !behindPillar && !allowed[c.Pix[pixel.Y*c.Size.X+pixel.X]] {
					t.Fatalf("%s %d: something is drawn on the ground at %v", look, seed, p)
				}
			}
		}
	}
}

func TestABackdropForgetsTheYardBefore(t *testing.T) {
	plan := Plan{Site: &art.LookNamed("yard-basement").Sites[0], Size: size}
	var used, fresh Backdrop
	used.Fit(plan, ragged(1))
	first := picture(&used)
	used.Fit(plan, ragged(2))
	fresh.Fit(plan, ragged(2))
	if slices.Equal(first.Pix, picture(&used).Pix) || !slices.Equal(picture(&used).Pix, picture(&fresh).Pix) {
		t.Error("the picture depends on the walls of the one before")
	}
}

func BenchmarkNewYard(b *testing.B) {
	var backdrop Backdrop
	plan := Plan{Site: &art.LookNamed("yard-landfill").Sites[0], Size: size}
	for b.Loop() {
		plan.Seed++
		backdrop.Fit(plan, ragged(1))
	}
}
