package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const badgeRadius = 11

// drawPointers gives a badge to each enemy in sight that is off the picture or
// under the HUD.
func (r *Renderer) drawPointers() {
	f := &r.floor
	for _, enemy := range f.view.Enemies {
		at := f.onPicture(enemy.At)
		if !r.covered(paint.Around(at, 1)) {
			continue
		}
		if badge, found := r.placeBadge(paint.Clamp(at, r.Bounds().Inset(-r.Size.X))); found {
			r.Glass(badge, art.Red)
			r.claim(badge, input.Target{})
			r.BlitCentred(f.spriteOf(enemy.Ref).Frame(0), badge)
			r.BlitCentred(art.Named("alarm").Frame(0), paint.Around(paint.Clamp(at, badge), 0))
		}
	}
}

// onPicture returns the middle of a tile, after any zoom.
func (f *floorPainter) onPicture(p image.Point) image.Point {
	return f.corner(p).Add(halfTile).Mul(f.scale)
}

func (r *Renderer) covered(area image.Rectangle) bool {
	return !area.In(r.Bounds()) || slices.ContainsFunc(r.captions, area.Overlaps) ||
		slices.ContainsFunc(r.zones, func(z zone) bool { return z.area.Overlaps(area) })
}

// placeBadge finds a clear spot on or beside the way from the hero to a pixel, as
// far out as it can.
func (r *Renderer) placeBadge(towards image.Point) (image.Rectangle, bool) {
	const stops, pitch = 64, 2*badgeRadius + margin + 1
	f := &r.floor
	hero := f.hero.Mul(f.scale)
	way, aside := towards.Sub(hero), image.Pt(pitch, 0)
	if max(way.X, -way.X)*r.Size.Y > max(way.Y, -way.Y)*r.Size.X {
		aside = image.Pt(0, pitch)
	}
	for stop := stops; stop > stops/8; stop-- {
		for _, shift := range [...]int{0, 1, -1, 2, -2, 3, -3} {
			badge := paint.Around(hero.Add(way.Mul(stop).Div(stops)).Add(aside.Mul(shift)), badgeRadius)
			hides := func(b view.Body) bool { return paint.Around(f.onPicture(b.At), f.scale*tile/2).Overlaps(badge) }
			if !r.covered(badge.Inset(-margin)) && !slices.ContainsFunc(f.view.Enemies, hides) {
				return badge, true
			}
		}
	}
	return image.Rectangle{}, false
}
