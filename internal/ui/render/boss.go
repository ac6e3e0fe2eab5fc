package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const quakeTime = 700 * time.Millisecond

// bossOf returns the first one in sight, or nil.
func bossOf(v *view.View) *view.Body {
	for i := range v.Enemies {
		if v.Enemies[i].Creature.Boss {
			return &v.Enemies[i]
		}
	}
	return nil
}

// drawEmbers gives a boss a ring of heat on the floor, and sparks.
func (f *floorPainter) drawEmbers() {
	const sparks, life, radius = 12, 24, 13
	if f.boss == nil || f.boss.Creature.Size > 1 {
		return
	}
	feet := f.corner(f.boss.At).Add(image.Pt(tile/2, tile-3))
	for dot := range 4 * radius {
		p := paint.OnCircle(image.Point{}, radius+dot%2*2, dot, 4*radius)
		f.Set(feet.Add(image.Pt(p.X, p.Y/2)), [...]art.Shade{art.Orange, art.Red}[dot%2])
	}
	for i := 0; i < sparks && !f.NoMotion; i++ {
		now := paint.Periods(f.clock, 60*time.Millisecond) + i*life/sparks
		age, roll := now%life, paint.Noise(i, now/life, 0)
		flight := image.Pt(roll%33-16+age/6, -age*(2+roll%3)/2)
		f.Set(feet.Add(flight), [...]art.Shade{art.Yellow, art.Orange, art.Red}[age*3/life])
	}
}

// quake shakes the camera as a boss of one tile dies.
func (f *floorPainter) quake() (offset image.Point) {
	for m := range f.recentEvents {
		if m.Type == view.Died && m.Subject.Creature.Boss && !play.IsLarge(m.Event) && m.during(0, quakeTime) {
			offset = jolt(m.age).Mul(3 - paint.Portion(3, m.age, quakeTime))
		}
	}
	return offset
}
