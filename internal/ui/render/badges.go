package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const badgeRadius = 10

// drawPointers gives a badge at the map's edge to each enemy in sight that is beyond it, and to
// the hero if the cursor has led the camera away.
func (r *Renderer) drawPointers() {
	v := r.floor.view
	r.drawPointer(&v.Hero, art.Sky)
	for i := range v.Enemies {
		r.drawPointer(&v.Enemies[i], art.Red)
	}
}

func (r *Renderer) drawPointer(body *view.Body, edge art.Shade) {
	f := &r.floor
	area := f.onPicture(f.area(body.At).Add(f.glide(body.ID)))
	if area.Inset(1).In(f.shown) {
		return
	}
	if badge, found := r.placeBadge(middleOf(area)); found {
		r.Glass(badge, edge)
		r.claim(badge, input.Target{})
		r.drawFace(body, badge.Inset(1))
		r.badged = append(r.badged, body.ID)
	}
}

// placeBadge finds a clear spot at the edge, as near to a pixel beyond it as it can.
func (r *Renderer) placeBadge(beyond image.Point) (image.Rectangle, bool) {
	const pitch, tries = 2*badgeRadius + 1, 40
	f := &r.floor
	edge := f.shown.Inset(badgeRadius + 1)
	nearest, along := paint.Clamp(beyond, edge), image.Pt(pitch, 0)
	if nearest.Y == beyond.Y {
		along = image.Pt(0, pitch)
	}
	for try := range tries {
		badge := paint.Around(nearest.Add(along.Mul((try+1)/2*(try%2*2-1))), badgeRadius)
		hides := func(b view.Body) bool { return f.onPicture(f.area(b.At)).Overlaps(badge) }
		taken := slices.ContainsFunc(r.zones, func(z zone) bool { return z.area.Overlaps(badge) })
		if badge.In(f.shown) && !taken && !hides(f.view.Hero) && !slices.ContainsFunc(f.view.Enemies, hides) {
			return badge, true
		}
	}
	return image.Rectangle{}, false
}
