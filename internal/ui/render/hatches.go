package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const (
	thumpTime = 280 * time.Millisecond
	lidTime   = 160 * time.Millisecond
	// peepDepth is how far down its hatch an enemy waits.
	peepDepth = 5
)

// thump is how high something is jolted, twice, by a blow from below.
func thump(age time.Duration) int { return arc(3, age%(thumpTime/2), thumpTime/2) }

// comingAt returns who shows in a hatch, if anyone. The next wave waits for the turn to be played out.
func (f *floorPainter) comingAt(hatch image.Point) *content.Creature {
	due := f.view.Yard.Due
	for m := range f.recentEvents {
		if m.Type != view.Arrived || m.From != hatch || m.turn.Settled {
			continue
		}
		if m.during(0, play.RiseTime+lidTime) {
			return nil
		}
		if m.pending() && m.turn.Before != nil {
			due = m.turn.Before.Yard.Due
		}
	}
	if i := slices.IndexFunc(due, func(a view.Arrival) bool { return a.Next && a.At == hatch }); i >= 0 {
		return due[i].Kind
	}
	return nil
}

// drawHatches has a lid open while someone waits under it or climbs out.
func (f *floorPainter) drawHatches() {
	if f.view.Yard == nil {
		return
	}
	name := f.view.Rules.Yards.Hatch.Sprite
	opening := f.sprites.Pose(name, "opening")
	for _, p := range f.view.Yard.Hatches {
		frame := f.sprites.Named(name).Frame(0)
		if f.comingAt(p) != nil {
			frame = f.sprites.Pose(name, "ready").Frame(paint.Periods(f.clock, paint.IdlePeriod))
		}
		for m := range f.recentEvents {
			if m.Type == view.Arrived && m.From == p && !m.turn.Settled && m.during(0, play.RiseTime+lidTime) {
				open := min(2*m.age, lidTime-1, play.RiseTime+lidTime-1-m.age)
				frame = opening.Frame(paint.Portion(len(opening), open, lidTime))
			}
		}
		f.Blit(frame, f.area(p).Max.Sub(frame.Size), paint.Style{})
	}
}

// drawComing shows the head of each enemy of the next wave, under its hatch's lid. It keeps its
// colours, by which it is known, but is in shadow.
func (f *floorPainter) drawComing() {
	if f.view.Yard == nil {
		return
	}
	lid := f.sprites.Extra(f.view.Rules.Yards.Hatch.Sprite, "lid")
	for _, p := range f.view.Yard.Hatches {
		kind := f.comingAt(p)
		if kind == nil || f.isStoodOn(p) {
			continue
		}
		step := paint.Periods(f.clock, paint.IdlePeriod) + p.X + p.Y
		frame := f.sprites.Named(kind.Sprite).Frame(0)
		sunk := max(0, frame.Size.Y-tile) + peepDepth - step%2
		f.drawSunk(frame, f.corner(p), sunk, paint.Style{Dim: 1})
		if lid != nil {
			f.Blit(lid.Frame(step), f.corner(p).Sub(image.Pt(0, 3+step%2)), paint.Style{})
		}
	}
}

// isStoodOn reports whether a body is seen to have come to rest on a tile.
func (f *floorPainter) isStoodOn(p image.Point) bool {
	body, there := f.view.BodyAt(p)
	return there && f.glide(body.ID) == image.Point{} && !f.poseOf(body.ID).unborn
}

// climbOut raises a body from its hatch, and hops it to its tile.
func (p *pose) climbOut(m timedEvent) {
	const half = play.RiseTime / 2
	p.unborn = m.pending()
	if m.turn.Settled || !m.during(0, play.RiseTime) {
		return
	}
	left := min(half, play.RiseTime-m.age)
	p.offset = m.From.Sub(m.At).Mul(paint.Portion(tile, left, half))
	if m.age < half {
		p.sunk = 1 + paint.Portion(2*peepDepth, half-m.age, half)
	} else {
		p.lift = arc(6, left, half)
	}
}
