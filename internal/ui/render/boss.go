package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const quakeTime = 700 * time.Millisecond

// findBoss returns the first one in sight, or nil.
func (f *floorPainter) findBoss() *view.Body {
	for i := range f.view.Enemies {
		if f.view.Enemies[i].Creature.Boss {
			return &f.view.Enemies[i]
		}
	}
	return nil
}

// aboveFace returns how far up a tag must go to leave a tall body's face clear.
func (f *floorPainter) aboveFace(p image.Point) image.Point {
	if f.boss != nil && f.boss.At == p {
		return image.Pt(-4, footing(f.spriteOf(f.boss.Ref).Frame(0)).Y+5)
	}
	return image.Point{}
}

// drawEmbers gives a boss a ring of heat on the floor, and sparks.
func (f *floorPainter) drawEmbers() {
	const sparks, life, radius = 12, 24, 13
	if f.boss == nil {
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

// quake shakes the camera as a boss dies.
func (f *floorPainter) quake() (offset image.Point) {
	for m := range f.recentEvents {
		if m.Type == view.Died && m.Subject.Creature.Boss && m.during(0, quakeTime) {
			jolt := paint.Periods(m.age, 40*time.Millisecond)
			offset = image.Pt(jolt%2*2-1, jolt%3-1).Mul(3 - paint.Portion(3, m.age, quakeTime))
		}
	}
	return offset
}

// drawBossBar names a boss in sight and its next spell, with a cell for each HP. It
// goes between the chips and the minimap, and returns the y below it.
func (r *Renderer) drawBossBar(top int) int {
	const width, height = 190, 25
	boss := r.floor.boss
	panel := paint.Box((r.Size.X-width)/2, top, width, height)
	hides := func(p image.Point) bool {
		return paint.Around(r.floor.onPicture(p), 2*tile*r.floor.scale).Overlaps(panel)
	}
	if boss == nil || r.compact() || hides(boss.At) || hides(r.floor.view.Hero.At) {
		return top
	}
	r.captions = append(r.captions, panel)
	r.Glass(panel, art.Orange)
	inside := panel.Inset(margin + 1)
	r.FittedText(narrate.Capital(boss.Kind), inside.Min, inside.Dx()/2, art.Yellow)
	if boss.Spell != nil {
		next := "Next: " + boss.Spell.Name
		left := inside.Max.X - min(art.TextWidth(next), inside.Dx()/2)
		r.FittedText(next, image.Pt(left, inside.Min.Y), inside.Dx()/2, art.Salmon)
	}
	gap := min(1, inside.Dx()/boss.MaxHP/3)
	for hp := range boss.MaxHP {
		left := inside.Min.X + inside.Dx()*hp/boss.MaxHP
		right := inside.Min.X + inside.Dx()*(hp+1)/boss.MaxHP - gap
		cell := image.Rect(left, inside.Max.Y-4, right, inside.Max.Y+1)
		r.Fill(cell, art.Iron)
		if hp < boss.HP {
			r.Fill(cell, art.Red)
			r.Fill(paint.Box(cell.Min.X, cell.Min.Y, cell.Dx(), 2), art.Orange)
		}
	}
	return panel.Max.Y + barGap
}
