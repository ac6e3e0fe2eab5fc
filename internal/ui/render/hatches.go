package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/things"
)

const (
	thumpTime = 280 * time.Millisecond
	lidTime   = 160 * time.Millisecond
	// hatchBore is the width of a hatch's hole, and climbDepth how far down it an enemy starts.
	hatchBore, climbDepth = 11, 10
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

// drawComing shows the face of each enemy of the next wave, down its hatch. It keeps its colours,
// by which it is known, but is in shadow and inside the rim, so that it is not taken for a body.
func (f *floorPainter) drawComing() {
	if f.view.Yard == nil {
		return
	}
	for _, p := range f.view.Yard.Hatches {
		kind := f.comingAt(p)
		if kind == nil || f.isStoodOn(p) {
			continue
		}
		bob := (paint.Periods(f.clock, paint.IdlePeriod) + p.X + p.Y) % 2
		frame := f.sprites.Named(kind.Sprite).Frame(0)
		for i, shade := range frame.Pix {
			at := image.Pt(i%frame.Size.X, i/frame.Size.X-bob).Add(footing(frame))
			if shade != art.Transparent && isDownHatch(at) {
				f.Set(f.corner(p).Add(at), shade.Dim(1))
			}
		}
	}
}

// drawCovered shows who is under a body, in a porthole at a corner that the counts leave
// free. On a small tile that would hide the body.
func (s *signPainter) drawCovered(kind *content.Creature, p image.Point) {
	area, v := s.area(p), s.floor.view
	if !s.large || !v.HasBody(p) && p != v.Hero.At {
		return
	}
	middle := area.Max.Sub(image.Pt(6, 12))
	if p == v.Hero.At {
		middle = area.Min.Add(image.Pt(5, 5))
	}
	s.Disc(middle, hatchBore/2+2, art.Orange)
	s.Disc(middle, hatchBore/2+1, art.Ink)
	frame := s.floor.sprites.Named(kind.Sprite).Frame(0)
	for i, shade := range frame.Pix {
		at := image.Pt(i%frame.Size.X, i/frame.Size.X).Add(footing(frame))
		if shade != art.Transparent && isDownHatch(at) {
			s.Set(middle.Add(at).Sub(image.Pt(tile/2, tile/2)), shade)
		}
	}
}

// drawCoveredTraps shows each trap or fuse of a yard that a body stands on.
func (s *signPainter) drawCoveredTraps() {
	for _, t := range s.floor.board.Things.In(things.Traps) {
		if t.Body != nil && s.floor.view.Yard != nil {
			s.drawCovered(t.Body.Creature, t.At)
		}
	}
}

// isDownHatch reports whether a pixel of a hatch's tile is inside the rim.
func isDownHatch(at image.Point) bool {
	doubled := at.Mul(2).Sub(image.Pt(tile-1, tile-1)) // the middle is between pixels
	return doubled.X*doubled.X+doubled.Y*doubled.Y <= hatchBore*hatchBore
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
		p.sunk = 1 + paint.Portion(climbDepth, half-m.age, half)
	} else {
		p.lift = arc(6, left, half)
	}
}
