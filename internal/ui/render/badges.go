package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const (
	badgeRadius = 10
	// mostBadges keeps a horde from hiding the map.
	mostBadges = 24
)

// drawPointers gives a badge at the map's edge to each enemy in sight that is beyond it, and to
// the hero if the cursor has led the camera away.
func (r *Renderer) drawPointers() {
	v := r.floor.view
	r.drawPointer(&v.Hero, art.Sky)
	for i := 0; i < len(v.Enemies) && len(r.badged) < mostBadges; i++ {
		r.drawPointer(&v.Enemies[i], art.Red)
	}
}

func (r *Renderer) drawPointer(body *view.Body, edge art.Shade) {
	area := r.floor.areaOf(body)
	if area.Inset(1).In(r.board.shown) {
		return
	}
	if badge, found := r.placeBadge(middleOf(area)); found {
		r.Glass(badge, edge)
		r.claim(badge, input.Target{})
		r.drawFace(body, badge.Inset(1))
		r.badged = append(r.badged, body.ID)
	}
}

// placeBadge finds the clear spot that is nearest to a pixel beyond the map's edge.
func (r *Renderer) placeBadge(beyond image.Point) (best image.Rectangle, found bool) {
	const pitch = 2*badgeRadius + 1
	f, room := &r.floor, r.board.shown.Inset(badgeRadius+1)
	nearest := paint.Clamp(beyond, room)
	steps := f.areaOf(&f.view.Hero).Inset(-f.camera.tile / 2)
	reach := room.Size().Div(pitch)
	for step := range grid.Points(image.Rectangle{Min: reach.Mul(-1), Max: reach.Add(image.Pt(1, 1))}) {
		at := nearest.Add(step.Mul(pitch))
		if !at.In(room) || found && paint.Distance(at, beyond) >= paint.Distance(middleOf(best), beyond) {
			continue
		}
		badge := paint.Around(at, badgeRadius)
		hides := func(b view.Body) bool { return f.areaOf(&b).Overlaps(badge) }
		taken := slices.ContainsFunc(r.zones, func(z zone) bool { return z.area.Overlaps(badge) })
		if !taken && !steps.Overlaps(badge) && !slices.ContainsFunc(f.view.Enemies, hides) {
			best, found = badge, true
		}
	}
	return best, found
}
