package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// hover returns how high a flying body is above its shadow.
func (f *floorPainter) hover(id view.ID) int {
	return 4 + [...]int{0, 1, 1, 0}[(paint.Periods(f.clock, 220*time.Millisecond)+int(id))%4]
}

// drawSides plates the edges of a body that are hard, and points at one that is soft.
func (s *signPainter) drawSides(body *view.Body) {
	area := s.floor.areaOf(body)
	thick := 1 + s.side/tile + s.side/(2*tile)
	for way, hardness := range outlook.Sides(body.Creature, s.floor.asShown(*body).Facing) {
		step := grid.Direction(way).Step(image.Point{})
		across := image.Pt(step.Y*step.Y, step.X*step.X)
		edge := area.Intersect(area.Add(step.Mul(area.Dx() - thick))).Add(step.Mul(thick - 1 + max(0, step.Y)))
		edge.Min, edge.Max = edge.Min.Add(across.Mul(2)), edge.Max.Sub(across.Mul(2))
		switch hardness {
		case outlook.Hard:
			s.drawPlating(edge, across)
		case outlook.Tough:
			s.drawStuds(edge, across)
		case outlook.Soft:
			s.Fill(edge.Intersect(area.Inset(-1)), art.Lime)
			for p := range grid.Points(body.Box()) {
				if !grid.Direction(way).Step(p).In(body.Box()) {
					at := middleOf(s.area(p)).Add(area.Min.Sub(s.area(body.At).Min)).Add(step.Mul(s.side/2 + 4))
					s.drawArrow("side.soft", at, spell.Back.From(grid.Direction(way)))
				}
			}
		case outlook.Plain:
		}
	}
}

func (s *signPainter) drawPlating(edge image.Rectangle, along image.Point) {
	s.Fill(edge.Inset(-1), art.Ink)
	s.Fill(edge, art.Silver)
	s.Fill(paint.Sized(edge.Min, image.Pt(max(1, along.X*edge.Dx()), max(1, along.Y*edge.Dy()))), art.White)
	for rivet := edge.Min.Add(image.Pt(1, 1)).Add(along); rivet.In(edge); rivet = rivet.Add(along.Mul(5)) {
		s.Set(rivet, art.Iron)
	}
}

func (s *signPainter) drawStuds(edge image.Rectangle, along image.Point) {
	size := along.Mul(3).Add(image.Pt(along.Y, along.X).Mul(2))
	for at := edge.Min.Add(along.Mul(2)); at.Add(along.Mul(3)).In(edge); at = at.Add(along.Mul(7)) {
		s.Fill(paint.Sized(at, size).Inset(-1), art.Ink)
		s.Fill(paint.Sized(at, size), art.Silver)
	}
}

// drawBubble goes round a body that has a shield.
func (s *signPainter) drawBubble(area image.Rectangle) {
	radius := area.Dx()/2 + 1
	for dot := range 8 * radius {
		shade := art.Sky
		if dot > 13*radius/2 && dot < 15*radius/2 {
			shade = art.White
		}
		s.Set(paint.OnCircle(middleOf(area), radius+1, dot, 8*radius), art.Cobalt)
		s.Set(paint.OnCircle(middleOf(area), radius, dot, 8*radius), shade)
	}
}

// shownShield reports whether a body has one, as far as the show has got.
func (f *floorPainter) shownShield(body *view.Body) bool {
	for m := range f.recentEvents {
		if m.Subject.ID == body.ID && m.pending() && (m.Type == view.Blocked || m.Type == view.Shielded) {
			return m.Type == view.Blocked
		}
	}
	return body.Shield > 0
}

// drawTethers stretches a band of loops between the enemies that mark what lies between them. It
// is dull while they are too far apart.
func (s *signPainter) drawTethers() {
	for _, tether := range s.floor.board.Tethers {
		caster, _ := bodyIn(s.floor.view, tether.Caster)
		mate, _ := bodyIn(s.floor.view, tether.Mate)
		if s.floor.poseOf(caster.ID).unborn || s.floor.poseOf(mate.ID).unborn {
			continue
		}
		from, to := middleOf(s.floor.areaOf(&caster)), middleOf(s.floor.areaOf(&mate))
		length, radius, shade := max(1, paint.Distance(from, to)), 2+s.side/largeTile, art.White
		if !tether.Taut {
			shade = art.Steel
		}
		for along := s.side / 4; along < length-s.side/4; along += 2 * radius {
			at := from.Add(to.Sub(from).Mul(along).Div(length))
			loop := paint.Sized(at.Sub(image.Pt(radius, radius)), image.Pt(2*radius, 2*radius))
			s.Outline(loop.Add(image.Pt(0, 1)), art.Ink)
			s.Outline(loop, shade)
		}
	}
}

// lootSprite returns that of a tab, or else of a can. It is empty if both are nil.
func lootSprite(tab *content.Tab, can *content.Spell) string {
	switch {
	case tab != nil:
		return tab.Sprite
	case can != nil && can.Can != nil:
		return can.Can.Sprite
	}
	return ""
}

// drawLoot shows what a body has taken, on a plate at its top.
func (s *signPainter) drawLoot(body *view.Body) {
	name := lootSprite(body.StolenTab, body.Swallowed)
	for m := range s.floor.recentEvents {
		if m.Type == view.Robbed && m.Subject.ID == body.ID && !m.turn.Settled && m.age < lootTime {
			return
		}
	}
	if name == "" {
		return
	}
	area, loot := s.floor.areaOf(body), s.floor.sprites.Named(name).Frame(0)
	plate := paint.Around(image.Pt(middleOf(area).X-2, area.Min.Y), loot.Size.X/2+1)
	s.Fill(plate.Inset(1), art.Ink)
	s.Outline(plate, art.Yellow)
	s.BlitCentred(loot, plate)
}

// drawEscapes leads a trail from each enemy that flees to its hatch, and rings that.
func (s *signPainter) drawEscapes() {
	v := s.floor.view
	for i := range v.Enemies {
		hatch, flees := v.HatchOf(v.Enemies[i])
		if !flees {
			continue
		}
		goal := s.area(hatch)
		from, to := middleOf(s.floor.areaOf(&v.Enemies[i])), middleOf(goal)
		length := paint.Distance(from, to)
		for along := s.side/2 + paint.Periods(s.floor.clock, 120*time.Millisecond)%7; along < length-s.side/2; along += 7 {
			dot := from.Add(to.Sub(from).Mul(along).Div(length))
			s.Fill(paint.Around(dot, 2), art.Ink)
			s.Fill(paint.Around(dot, 1), art.Yellow)
		}
		s.Outline(goal.Inset(1), art.Ink)
		s.Outline(goal, art.Yellow)
		s.BlitCentred(art.Named("badge.flees").Frame(0), paint.Around(image.Pt(goal.Max.X-3, goal.Min.Y+3), 0))
	}
}
