package render

import (
	"image"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// badgeOf returns the sprite for what an enemy is about to do, if that is worth one.
func badgeOf(intent *outlook.Intent) string {
	switch {
	case intent.Deed == outlook.Dies:
		return "badge.skull"
	case intent.Deed == outlook.Strikes:
		return "badge.strike"
	case intent.Deed == outlook.Fires:
		return "badge.fires"
	case intent.Deed == outlook.Looms:
		return "badge.looms"
	case intent.Deed == outlook.Flees || intent.Deed == outlook.Escapes:
		return "badge.flees"
	case intent.Deed == outlook.Marks || intent.Deed == outlook.MayMark:
		return "badge.may-mark"
	case intent.HP == 0 || !intent.Creature.GivesUp():
		return ""
	}
	return [...]string{brain.Unaware: "asleep", brain.Aware: "", brain.Alert: "searching"}[intent.Awareness]
}

func isDoomed(intent *outlook.Intent) bool { return intent.HP > 0 && intent.Wound >= intent.HP }

// yardBadgeOf is [badgeOf], less what the marks on the ground tell already and what is not yet pressing.
func yardBadgeOf(v *view.View, intent *outlook.Intent) string {
	routine := false
	switch intent.Deed {
	case outlook.Looms:
		routine = true
	case outlook.Fires:
		routine = intent.Harm == 0 || intent.Counterable
	case outlook.MayMark:
		routine = v.BeatIn > v.Rules.MarkTurns+1
	default:
	}
	switch {
	case routine && isDoomed(intent):
		return "badge.skull"
	case routine || intent.Creature.IsTrap():
		return ""
	}
	return badgeOf(intent)
}

// isPressing reports whether a quick body's badge is wanted: in a yard, only if it is near or is being examined.
func (s *signPainter) isPressing(body *view.Body) bool {
	const near = 3 // the hero's step, its own, and its blow
	v := s.floor.view
	return v.Yard == nil || body.ID == s.focus || view.Distance(body.At, v.Hero.At) <= near
}

// drawIntent puts one badge at an enemy's top right corner, and another below it if a counter
// would take its spell.
func (s *signPainter) drawIntent(intent *outlook.Intent) {
	if !intent.At.In(s.floor.tiles) {
		return
	}
	area := s.floor.areaOf(&intent.Body)
	corner := image.Pt(area.Max.X-4, area.Min.Y+3)
	if !s.large {
		corner = image.Pt(area.Max.X-2, area.Min.Y)
	}
	name := badgeOf(intent)
	if s.floor.view.Yard != nil && intent.ID != s.focus {
		name = yardBadgeOf(s.floor.view, intent)
	}
	if name != "" && (s.large || !intent.Counterable) {
		s.BlitCentred(art.Named(name).Frame(paint.Periods(s.floor.clock, paint.IdlePeriod)), paint.Around(corner, 0))
		corner.Y += 10
	}
	if intent.Counterable {
		s.BlitCentred(art.Named("badge.counter").Frame(0), paint.Around(corner, 0))
	}
	if name != "badge.skull" && isDoomed(intent) && s.large {
		s.BlitCentred(art.Named("badge.skull").Frame(0), paint.Around(image.Pt(area.Min.X+2, area.Max.Y-7), 0))
	}
}
