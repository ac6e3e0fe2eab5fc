package render

import (
	"image"
	"strconv"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const lootTime = 420 * time.Millisecond

// drawShots shows what else would come of the previewed action's hits.
func (s *signPainter) drawShots() {
	b := s.floor.board
	for _, rebound := range b.Rebounds {
		s.drawRebound(rebound)
	}
	for _, jump := range b.Arcs {
		s.drawBolt(jump, 0)
	}
	for _, lunge := range b.Lunges {
		way := spell.Towards(lunge.From, lunge.To, grid.East)
		from := middleOf(s.area(lunge.From)).Add(way.Step(image.Point{}).Mul(s.side / 2))
		s.drawThreatArrow(from, middleOf(s.area(lunge.To)), way)
	}
	for _, parry := range b.Parries {
		if body, there := bodyIn(b.View, parry.Body.ID); there {
			s.drawParry(s.floor.areaOf(&body))
		}
	}
}

// drawParry puts a nought on a body, as large as its tile has room for.
func (s *signPainter) drawParry(area image.Rectangle) {
	badge, scale := art.Named("badge.parry").Frame(0), 1+s.side/(3*tile)
	corner := image.Pt(middleOf(area).X-badge.Size.X*scale/2, area.Max.Y-badge.Size.Y*scale-margin)
	for i, shade := range badge.Pix {
		if shade != art.Transparent {
			at := corner.Add(image.Pt(i%badge.Size.X, i/badge.Size.X).Mul(scale))
			s.Fill(paint.Sized(at, image.Pt(scale, scale)), shade)
		}
	}
}

// drawRebound runs an arrow back from a mirror, as far as the line would go.
func (s *signPainter) drawRebound(rebound outlook.Rebound) {
	step, last := rebound.Way.Step(image.Point{}), rebound.Tiles[len(rebound.Tiles)-1]
	aside := image.Pt(step.Y, step.X).Mul(s.side / 4) // clear of the signs of steps
	from, to := middleOf(s.area(rebound.From)).Add(step.Mul(s.side/3)), middleOf(s.area(last))
	if last == s.floor.view.Hero.At || s.floor.view.HasBody(last) {
		to = to.Sub(step.Mul(s.side / 3))
	}
	s.drawThreatArrow(from.Add(aside), to.Add(aside), rebound.Way)
}

// drawThreatArrow is like a course, but in the colour of harm.
func (s *signPainter) drawThreatArrow(from, to image.Point, way grid.Direction) {
	s.Stroke(from.Sub(image.Pt(2, 2)), to.Sub(image.Pt(2, 2)), 4, art.Ink)
	s.Stroke(from.Sub(image.Pt(1, 1)), to.Sub(image.Pt(1, 1)), 2, art.Salmon)
	s.drawArrow("threat.head", to, way)
}

// rebounds reports whether a cast is a line that has been turned back.
func (m timedEvent) rebounds() bool {
	return m.index > 0 && m.turn.Events[m.index-1].Type == view.Reflected
}

// drawBolt zigzags across the edge between two tiles, in one of its forms.
func (s *signPainter) drawBolt(jump outlook.Arc, form int) {
	step := jump.To.Sub(jump.From)
	across, middle := image.Pt(step.Y, step.X), middleOf(s.area(jump.From).Union(s.area(jump.To)))
	reach, sway := s.side/3, (2+s.side/tile)*(1-form%2*2)
	points := [...]image.Point{
		middle.Sub(step.Mul(reach)),
		middle.Sub(step.Mul(reach / 3)).Add(across.Mul(sway)),
		middle.Add(step.Mul(reach / 3)).Sub(across.Mul(sway)),
		middle.Add(step.Mul(reach)),
	}
	for i := range points[1:] {
		s.Stroke(points[i].Sub(image.Pt(2, 2)), points[i+1].Sub(image.Pt(2, 2)), 4, art.Ink)
	}
	for i := range points[1:] {
		s.Stroke(points[i].Sub(image.Pt(1, 1)), points[i+1].Sub(image.Pt(1, 1)), 2, art.Yellow)
	}
}

// drawNews shows the events that are signs more than things: arcs, loot in flight, and words.
func (s *signPainter) drawNews() {
	for m := range s.floor.recentEvents {
		if m.Type == view.Cast && m.during(0, play.CastTime) {
			for _, jump := range outlook.ArcsOf(m.turn.Events[m.index:]) {
				s.drawBolt(jump, s.floor.Blink(m.age, flashTime))
			}
		}
		if (m.Type == view.Robbed || m.Type == view.Restored) && m.during(0, lootTime) && !m.turn.Settled {
			s.drawLootInFlight(m)
		}
		if words, shade := calloutOf(m.Event); words != "" && m.during(0, floatTime+lootTime) {
			s.drawCallout(m, words, shade)
		}
	}
}

// drawLootInFlight throws it from the hero to a thief, or drops it back in.
func (s *signPainter) drawLootInFlight(m timedEvent) {
	from, to := middleOf(s.floor.areaOf(&s.floor.view.Hero)), middleOf(s.floor.onPicture(s.floor.boxOn(boxOf(m.Event))))
	if m.Type == view.Restored {
		from.Y -= 2 * s.side
	}
	at := to
	if !s.floor.NoMotion {
		at = from.Add(to.Sub(from).Mul(paint.Portion(256, m.age, lootTime)).Div(256))
		at.Y -= arc(s.side/2, m.age, lootTime)
	}
	s.BlitCentred(s.floor.sprites.Named(lootSprite(m.Tab, m.Spell)).Frame(0), paint.Around(at, 0))
}

// calloutOf returns the words that float from an event's subject, if it needs any.
func calloutOf(e *view.Event) (string, art.Shade) {
	switch e.Type {
	case view.Deflected:
		if e.Tile != nil || e.Status != nil { // there was no blow, and it would show at every step
			return "", art.White
		}
		return "No damage", art.Silver
	case view.Phased:
		if name := e.Subject.Creature.PhaseName; name != "" {
			return name + "!", art.Orange
		}
		return "Phase " + strconv.Itoa(e.Subject.Creature.Phase+1), art.Orange
	case view.Stalled:
		return "Crash!", art.White
	case view.Dudded:
		return "Nothing fires", art.Ash
	case view.Clogged:
		return "Dud!", art.Tan
	case view.Primed:
		return "Primed +" + strconv.Itoa(e.Amount), art.Lime
	case view.Reloaded:
		return "Again!", art.Lime
	default:
		return "", art.White
	}
}

// drawCallout keeps above any number, and within the map.
func (s *signPainter) drawCallout(m timedEvent, words string, shade art.Shade) {
	const length = floatTime + lootTime
	area, width := s.floor.onPicture(s.floor.boxOn(boxOf(m.Event))), art.TextWidth(words)+len(words)
	at := image.Pt(middleOf(area).X, area.Min.Y-2*art.LineHeight)
	if m.Type == view.Deflected { // it stands in for the number
		at.Y = area.Min.Y - margin
	}
	if !s.floor.NoMotion {
		at.Y -= arc(6, m.age, 2*length)
	}
	shade = shade.Dim(max(0, paint.Portion(12, m.age, length)-9))
	heading := m.Type == view.Phased && paint.HeadingWidth(words) < s.floor.shown.Dx()
	if heading {
		width, at.Y = paint.HeadingWidth(words), at.Y-art.LineHeight
	}
	room := s.floor.shown.Inset(2)
	at.X = max(room.Min.X, min(at.X-width/2, room.Max.X-width))
	at.Y = max(room.Min.Y, at.Y)
	if heading {
		s.Fill(paint.Box(at.X-3, at.Y-2, width+5, paint.HeadingHeight), art.Ink)
		s.Heading(words, at, shade)
		return
	}
	s.BoldText(words, at, shade)
}

// drawEscape stands in for a body that has fled, until it is down its hatch.
func (f *floorPainter) drawEscape(m timedEvent) {
	frame := f.spriteOf(m.Subject).Frame(0)
	switch {
	case m.turn.Settled || m.age >= play.SinkTime:
	case m.age < 0:
		f.Blit(frame, f.corner(m.At).Add(footing(frame)), paint.Style{})
	default:
		f.drawSunk(frame, f.corner(m.At), holeLip+paint.Portion(frame.Size.Y, m.age, play.SinkTime), paint.Style{})
	}
	f.drawDust(m.At, m.age-play.SinkTime)
}
