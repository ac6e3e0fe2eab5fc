package outlook

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// Shots returns the tiles that the front can and a stolen spell would hit. On the Beat those are
// what the turn's own casts cover, since a tab may move bodies first.
func Shots(v *view.View, p *game.Preview) (front, stolen []image.Point) {
	frontCasts := 0
	if len(p.Aim) > 0 && v.FrontFires() && v.Bin[0].Spell != nil {
		frontCasts = max(1, len(v.Bin[0].Spell.Ways))
	}
	for _, e := range p.Events {
		if e.Type != view.Cast || e.Subject.ID != view.HeroID || e.Spell.Trigger != nil {
			continue
		}
		if frontCasts > 0 || p.Swallowed == nil {
			front = append(front, e.Tiles...)
		} else {
			stolen = append(stolen, e.Tiles...)
		}
		frontCasts--
	}
	if front == nil {
		front = p.Aim
	}
	if stolen == nil {
		stolen = p.Counter
	}
	return front, stolen
}

// Rebound is a line that a body would turn back.
type Rebound struct {
	// From is that body's tile, and Tiles those that the line would then cover, going a Way.
	From  image.Point
	Way   grid.Direction
	Tiles []image.Point
}

// Rebounds returns those of a preview that would cover any tile.
func Rebounds(p *game.Preview) (rebounds []Rebound) {
	for i, e := range p.Events {
		if i > 0 && e.Type == view.Cast && p.Events[i-1].Type == view.Reflected && p.Events[i-1].Subject.ID == e.Subject.ID {
			rebounds = append(rebounds, Rebound{e.At, e.Way, e.Tiles})
		}
	}
	return rebounds
}

// Arc is a spell's jump between the tiles of two bodies that touch.
type Arc struct{ From, To image.Point }

// Arcs returns all those of a preview.
func Arcs(p *game.Preview) (arcs []Arc) {
	for i := range p.Events {
		arcs = append(arcs, ArcsOf(p.Events[i:])...)
	}
	return arcs
}

// ArcsOf returns those of the first of some events, if it is the cast of a spell that chains. The
// rest tell whom it hit.
func ArcsOf(events []view.Event) (arcs []Arc) {
	cast := events[0]
	if cast.Type != view.Cast || !cast.Spell.Shape.Chains {
		return nil
	}
	var reached []image.Point
	if cast.Spell.Shape.Footprint == spell.Self {
		reached = append(reached, cast.At)
	}
	for _, p := range cast.Tiles {
		if !isHitAt(events[1:], p) {
			continue
		}
		touches := func(earlier image.Point) bool { return view.Distance(earlier, p) == 1 }
		if from := slices.IndexFunc(reached, touches); from >= 0 {
			arcs = append(arcs, Arc{reached[from], p})
		}
		reached = append(reached, p)
	}
	return arcs
}

// isHitAt reports whether a body on a tile is hit before the next cast.
func isHitAt(events []view.Event, p image.Point) bool {
	for _, e := range events {
		if e.Type == view.Cast {
			break
		}
		hit := e.Type == view.Hurt || e.Type == view.Deflected || e.Type == view.Blocked
		if hit && p.In(e.Subject.Creature.Box(e.At)) {
			return true
		}
	}
	return false
}

// Lunge is the step that a quick enemy would take before it strikes.
type Lunge struct{ From, To image.Point }

// Lunges returns those of a preview.
func Lunges(p *game.Preview) (lunges []Lunge) {
	for i, e := range p.Events {
		strikes := func(later view.Event) bool { return later.Type == view.Struck && later.Subject.ID == e.Subject.ID }
		if e.Type == view.Moved && e.Subject.ID != view.HeroID && slices.ContainsFunc(p.Events[i:], strikes) {
			lunges = append(lunges, Lunge{e.From, e.At})
		}
	}
	return lunges
}
