package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
)

const badgeRadius = 11

// drawPointers gives a badge to each enemy in sight that is off the picture or
// under the HUD.
func (r *Renderer) drawPointers() {
	w := &r.world
	for _, enemy := range w.view.Enemies {
		at := w.onPicture(enemy.At)
		if !r.covered(around(at, 1)) {
			continue
		}
		if badge, found := r.placeBadge(clamp(at, r.bounds().Inset(-r.size.X))); found {
			r.glass(badge, art.Red)
			r.claim(badge, input.Target{})
			r.drawCentred(w.spriteOf(enemy.Ref).Frame(0), badge)
			r.drawCentred(art.Named("alarm").Frame(0), around(clamp(at, badge), 0))
		}
	}
}

// onPicture returns the middle of a tile, after any zoom.
func (w *world) onPicture(p image.Point) image.Point { return w.corner(p).Add(halfTile).Mul(w.scale) }

func (r *Renderer) covered(area image.Rectangle) bool {
	return !area.In(r.bounds()) || slices.ContainsFunc(r.captions, area.Overlaps) ||
		slices.ContainsFunc(r.zones, func(z zone) bool { return z.area.Overlaps(area) })
}

// placeBadge finds a clear spot on or beside the way from the hero to a pixel, as
// far out as it can.
func (r *Renderer) placeBadge(towards image.Point) (image.Rectangle, bool) {
	const stops, pitch = 64, 2*badgeRadius + margin + 1
	w := &r.world
	hero := w.hero.Mul(w.scale)
	way, aside := towards.Sub(hero), image.Pt(pitch, 0)
	if max(way.X, -way.X)*r.size.Y > max(way.Y, -way.Y)*r.size.X {
		aside = image.Pt(0, pitch)
	}
	for stop := stops; stop > stops/8; stop-- {
		for _, shift := range [...]int{0, 1, -1, 2, -2, 3, -3} {
			badge := around(hero.Add(way.Mul(stop).Div(stops)).Add(aside.Mul(shift)), badgeRadius)
			hides := func(b view.Body) bool { return around(w.onPicture(b.At), w.scale*tile/2).Overlaps(badge) }
			if !r.covered(badge.Inset(-margin)) && !slices.ContainsFunc(w.view.Enemies, hides) {
				return badge, true
			}
		}
	}
	return image.Rectangle{}, false
}
