package outlook

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// Course is where force would take a body: a shove, a spell or a belt.
type Course struct {
	Body view.Ref
	// From and To are the same for a shove that is stopped at once. Way is the way that it goes.
	From, To image.Point
	Way      grid.Direction
	// Falls says that To is a hole, and Crashes that the body is hurt by what stops it there.
	Falls, Crashes bool
	// Kills says that the crash finishes it, or the body that stops it.
	Kills bool
}

// Courses returns those of a preview, in order. A slide that ends in a hole is one course.
func Courses(p *game.Preview) (courses []Course) {
	for i, e := range p.Events {
		next := Course{Body: e.Subject, From: e.From, To: e.At, Way: spell.Towards(e.From, e.At, grid.East)}
		last := len(courses) - 1
		switch {
		case e.Type == view.Shoved:
			courses = append(courses, Course{Body: e.Object, From: e.At, To: e.At, Way: next.Way})
		case e.Type == view.Thrown:
			next.Falls = e.Falls()
			if last >= 0 && courses[last].leadsInto(next) {
				next.From = courses[last].From
				courses = courses[:last]
			}
			courses = append(courses, next)
		case e.Type == view.Stalled && last >= 0 && courses[last].Body.ID == e.Subject.ID:
			courses[last].Crashes = true
		case e.IsCollision() && last >= 0 && courses[last].Body.ID == e.Subject.ID && followsForce(p.Events[:i]):
			courses[last].Crashes = true
			courses[last].Kills = crashKills(p.Events[i:])
		}
	}
	return slices.DeleteFunc(courses, func(c Course) bool { return c.From == c.To && !c.Crashes })
}

// crashKills reports whether the collision that begins some events is the end of either body.
func crashKills(events []view.Event) bool {
	for _, e := range events {
		if !e.IsCollision() && e.Type != view.Cancelled {
			return e.Type == view.Died
		}
	}
	return false
}

func (c Course) leadsInto(next Course) bool {
	return c.Body.ID == next.Body.ID && c.To == next.From && c.Way == next.Way && !c.Crashes
}

// followsForce reports whether the last of some events is a shove or a throw, less any lost aim.
func followsForce(events []view.Event) bool {
	for _, e := range slices.Backward(events) {
		if e.Type != view.Cancelled {
			return e.Type == view.Shoved || e.Type == view.Thrown
		}
	}
	return false
}

// Blasts returns the tiles that no mark warns of, but that a reaction would hit or make harmful:
// those of a chain of gas bottles, or of grease that catches light.
func Blasts(p *game.Preview) (tiles []image.Point) {
	for _, e := range p.Events {
		if !reacts(e) && (e.Type != view.Laid || !e.Tile.Harmful) {
			continue
		}
		for _, tile := range e.Tiles {
			if !slices.Contains(tiles, tile) {
				tiles = append(tiles, tile)
			}
		}
	}
	return tiles
}

// reacts reports whether an event is a trigger's cast that has no other sign. A timed one is marked,
// but a prop's only where it would harm the hero. One that chains has its arcs, and a harmless one
// of the hero's own has its courses.
func reacts(e view.Event) bool {
	if e.Type != view.Cast || e.Spell.Trigger == nil || e.Spell.Shape.Chains {
		return false
	}
	wounds := func(effect content.Effect) bool { return effect.Kind.Wounds }
	if e.Subject.ID == view.HeroID && !slices.ContainsFunc(e.Spell.Effects, wounds) {
		return false
	}
	return !e.Spell.Trigger.On.Kind().Timed || e.Subject.Creature != nil && e.Subject.Creature.IsProp()
}

// Clears reports whether an action would finish a yard.
func Clears(p *game.Preview) bool {
	return slices.ContainsFunc(p.Events, func(e view.Event) bool { return e.Type == view.Cleared })
}

// Landing is where a body would be summoned.
type Landing struct {
	Kind *content.Creature
	At   image.Point
}

// Landings returns those of a preview.
func Landings(p *game.Preview) (landings []Landing) {
	for _, e := range p.Events {
		if e.Type == view.Summoned {
			landings = append(landings, Landing{e.Subject.Creature, e.At})
		}
	}
	return landings
}
