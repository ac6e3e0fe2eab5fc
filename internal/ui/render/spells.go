package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/things"
)

func (f *floorPainter) drawTrap(t *things.Thing) {
	frame, style := 0, paint.Style{}
	if !f.view.Visible.At(t.At) {
		style.Dim = 3
	} else if f.view.Ticking {
		frame = paint.Periods(f.clock, paint.IdlePeriod)
	}
	f.Blit(f.sprites.Pose(t.Sprite, "fuse").Frame(frame), f.corner(t.At), style)
}

func (f *floorPainter) drawCloud(t *things.Thing) {
	for m := range f.recentEvents {
		if m.Type == view.Cast && m.Spell == t.Cloud.Spell && m.pending() && slices.Contains(m.Tiles, t.At) {
			return // its spell has yet to show
		}
	}
	step := paint.Periods(f.clock, 220*time.Millisecond) + t.At.X + t.At.Y
	f.Blit(f.sprites.Pose(t.Sprite, "cloud").Frame(step), f.corner(t.At), paint.Style{Dim: max(0, 2-t.Cloud.Turns)})
}

// drawGhost shows the hero where a previewed step would take it, and then any force.
func (f *floorPainter) drawGhost() {
	if f.board.Aim == nil {
		return
	}
	at := f.board.Aim.Hero.At
	for _, course := range f.board.Courses {
		if course.Body.ID == view.HeroID && !f.spellsShowing() {
			at = course.To
		}
	}
	if at != f.view.Hero.At {
		frame := f.spriteOf(f.view.Hero.Ref).Frame(0)
		f.Blit(frame, f.corner(at).Add(footing(frame)), paint.Style{Dim: 3})
	}
}

// spellsShowing reports whether the latest turn has a spell that is yet to be played out.
func (f *floorPainter) spellsShowing() bool {
	for m := range f.recentEvents {
		if m.Type == view.Cast && !m.turn.Settled && !m.turn.Live && m.age < play.CastTime || m.rollsOn() {
			return true
		}
	}
	return false
}

// spotlight darkens the ground round the spell that is being played.
func (f *floorPainter) spotlight() {
	if f.NoFlashing || !f.spellsShowing() {
		return
	}
	var playing []image.Point
	caster := f.view.Hero.Box()
	for m := range f.recentEvents {
		if m.Type == view.Cast && !m.turn.Settled && (m.age >= 0 || playing == nil) {
			playing, caster = m.Tiles, boxOf(m.Event)
		}
	}
	for p := range grid.Points(f.tiles) {
		if !p.In(caster) && !slices.Contains(playing, p) {
			f.Tint(f.area(p), art.Dim(1))
		}
	}
}

// drawCast plays a spell's animation on each of its tiles, in a wave from the
// caster.
func (f *floorPainter) drawCast(m timedEvent) {
	const perTile, length = 22 * time.Millisecond, 320 * time.Millisecond
	sprite, way := f.sprites.Named(m.Spell.Animation), grid.East
	if m.Spell.FlightTurns > 0 {
		return // the missile shows for itself
	}
	if m.Spell.Pointed {
		way = m.Way
	}
	pace, caster, delay := perTile, boxOf(m.Event), time.Duration(0)
	tiles := m.Tiles
	if play.Drives(m.Event) { // it is what the caster leaves behind
		pace, delay = play.RollTime, play.RollTime*time.Duration(caster.Dx()+1)
		tiles = leftBehind(m)
	}
	for _, p := range tiles {
		start := delay + pace*time.Duration(paint.Distance(p, spell.Nearest(caster, p)))
		if m.during(start, length) {
			f.BlitTurned(sprite.Frame(paint.Portion(len(sprite), m.age-start, length)), f.corner(p), way)
		}
	}
	if core := f.coreOf(m); core != nil && m.during(0, length) {
		f.BlitCentred(core.Frame(paint.Portion(len(core), m.age, length)), f.area(m.At))
	}
}

// coreOf returns what a spell's animation plays where it was cast, which for most is nil.
func (f *floorPainter) coreOf(cast timedEvent) art.Sprite {
	return f.sprites.Extra(cast.Spell.Animation, "core")
}

// drawSwallow streams a countered spell into the hero, in a closing ring.
func (f *floorPainter) drawSwallow(m timedEvent) {
	const sparks = 10
	from, to := f.corner(m.At).Add(halfTile), f.corner(m.From).Add(halfTile)
	for i := range sparks {
		gone := min(sparks, i+paint.Portion(sparks, m.age, play.CastTime))
		scatter := image.Pt(paint.Noise(i, 0, 1)%7-3, paint.Noise(i, 0, 2)%7-3)
		at := from.Add(to.Sub(from).Mul(gone).Div(sparks)).Add(scatter)
		f.Fill(paint.Around(at, 1), [...]art.Shade{art.Lilac, art.White, art.Violet}[i%3])
	}
	f.Outline(paint.Around(to, tile/2+paint.Portion(tile, play.CastTime-m.age, play.CastTime)), art.Lilac)
}
