package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
)

const quakeTime = 700 * time.Millisecond

func (w *world) isBoss(ref view.Ref) bool {
	kind, _ := w.board.Rules.EnemyNamed(ref.Kind)
	return kind.Boss
}

// findBoss returns the first one in sight, or nil.
func (w *world) findBoss() *view.Body {
	for i := range w.view.Enemies {
		if w.isBoss(w.view.Enemies[i].Ref) {
			return &w.view.Enemies[i]
		}
	}
	return nil
}

// aboveFace returns how far up a tag must go to leave a tall body's face clear.
func (w *world) aboveFace(p image.Point) image.Point {
	if w.boss != nil && w.boss.At == p {
		return image.Pt(-4, footing(w.spriteOf(w.boss.Ref).Frame(0)).Y+5)
	}
	return image.Point{}
}

// drawEmbers gives a boss a ring of heat on the floor, and sparks.
func (w *world) drawEmbers() {
	const sparks, life, radius = 12, 24, 13
	if w.boss == nil {
		return
	}
	feet := w.corner(w.boss.At).Add(image.Pt(tile/2, tile-3))
	for dot := range 4 * radius {
		p := onCircle(image.Point{}, radius+dot%2*2, dot, 4*radius)
		w.set(feet.Add(image.Pt(p.X, p.Y/2)), [...]art.Shade{art.Orange, art.Red}[dot%2])
	}
	for i := 0; i < sparks && !w.still; i++ {
		now := beat(w.clock, 60*time.Millisecond) + i*life/sparks
		age, roll := now%life, noise(i, now/life, 0)
		w.set(feet.Add(image.Pt(roll%33-16+age/6, -age*(2+roll%3)/2)), [...]art.Shade{art.Yellow, art.Orange, art.Red}[age*3/life])
	}
}

// quake shakes the camera as a boss dies.
func (w *world) quake() (offset image.Point) {
	for m := range w.moments {
		if m.Type == view.Died && w.isBoss(m.Subject) && m.during(0, quakeTime) {
			jolt := beat(m.age, 40*time.Millisecond)
			offset = image.Pt(jolt%2*2-1, jolt%3-1).Mul(3 - portion(3, m.age, quakeTime))
		}
	}
	return offset
}

// drawBossBar names a boss in sight and its next spell, with a cell for each HP. It
// goes between the chips and the minimap, and returns the y below it.
func (r *Renderer) drawBossBar(top int) int {
	const width, height = 190, 25
	boss := r.world.boss
	panel := box((r.size.X-width)/2, top, width, height)
	hides := func(p image.Point) bool { return around(r.world.onPicture(p), 2*tile*r.world.scale).Overlaps(panel) }
	if boss == nil || r.compact() || hides(boss.At) || hides(r.world.view.Hero.At) {
		return top
	}
	r.captions = append(r.captions, panel)
	r.glass(panel, art.Orange)
	inside := panel.Inset(margin + 1)
	r.fittedText(narrate.Capital(boss.Kind), inside.Min, inside.Dx()/2, art.Yellow)
	if boss.Spell != "" {
		next := "Next: " + boss.Spell
		r.fittedText(next, image.Pt(inside.Max.X-min(art.TextWidth(next), inside.Dx()/2), inside.Min.Y), inside.Dx()/2, art.Salmon)
	}
	gap := min(1, inside.Dx()/boss.MaxHP/3)
	for hp := range boss.MaxHP {
		cell := image.Rect(inside.Min.X+inside.Dx()*hp/boss.MaxHP, inside.Max.Y-4, inside.Min.X+inside.Dx()*(hp+1)/boss.MaxHP-gap, inside.Max.Y+1)
		if r.fill(cell, art.Iron); hp < boss.HP {
			r.fill(cell, art.Red)
			r.fill(box(cell.Min.X, cell.Min.Y, cell.Dx(), 2), art.Orange)
		}
	}
	return panel.Max.Y + barGap
}
