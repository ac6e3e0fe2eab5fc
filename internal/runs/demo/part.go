package demo

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// takesPart reports whether a subject makes any difference to its demonstration.
func takesPart(subject campaign.Subject, takes []Take) bool {
	if len(takes) > 1 && takes[1].Form == Without {
		return Differ(takes[0], takes[1])
	}
	return slices.ContainsFunc(takes[0].Steps, func(step Step) bool {
		if subject.Sort == campaign.CanSort {
			return lands(subject.Name, step.Events)
		}
		return slices.ContainsFunc(step.Events, func(e view.Event) bool { return involves(subject, e, step.Before) })
	})
}

// lands reports whether the hero fires a can, and that does something.
func lands(can string, events []view.Event) bool {
	fired := slices.IndexFunc(events, func(e view.Event) bool {
		return e.Type == view.Cast && e.Subject.ID == view.HeroID && e.Spell.Name == can
	})
	if fired < 0 || fired+1 == len(events) {
		return false
	}
	// Otherwise the enemies have simply gone on with their turn.
	unrelated := []view.EventType{view.Moved, view.Waited, view.Struck, view.Marked, view.Cast, view.Arrived}
	next := events[fired+1]
	return next.Subject.ID == view.HeroID || !slices.Contains(unrelated, next.Type)
}

func involves(subject campaign.Subject, e view.Event, before *view.View) bool {
	if subject.Sort == campaign.EnemySort {
		idles := e.Type == view.Moved || e.Type == view.Waited
		return !idles && (e.Subject.Kind == subject.Name || e.Object.Kind == subject.Name)
	}
	is := func(tile *content.Tile) bool { return tile != nil && tile.Name == subject.Name }
	entered := e.Type == view.Moved && is(before.Terrain.At(e.At))
	return is(e.Tile) || entered || e.Type == view.Arrived && subject.Name == campaign.Hatch
}

// Differ reports whether two takes ever leave a body elsewhere, or with other HP.
func Differ(a, b Take) bool {
	alike := func(x, y view.Body) bool { return x.At == y.At && x.HP == y.HP }
	bodies := func(v *view.View) []view.Body { return slices.Concat([]view.Body{v.Hero}, v.Enemies, v.Props) }
	return !slices.EqualFunc(a.Steps, b.Steps, func(x, y Step) bool {
		return slices.EqualFunc(bodies(x.After), bodies(y.After), alike)
	})
}
