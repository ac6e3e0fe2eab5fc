package pipe

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/outlook"
)

func newPreview(v *view.View, action view.Action, result game.Preview) preview {
	p := preview{
		HP: result.HP, Harm: result.Harm, Outcome: outcomeNames[result.Outcome], Leaves: result.Leaves,
		Aim:    each(result.Aim, at),
		Wounds: each(result.Wounds, func(w game.Wound) wound { return wound{w.ID, at(w.At), w.HP, w.Fatal} }),
		Events: newEvents(v, result.Events),
	}
	if result.Swallowed != nil {
		p.Counter = &counter{result.Attacker.ID, result.Swallowed.Name, each(result.Counter, at)}
	}
	if action.Verb.IsChoice() {
		p.build = &build{cansOf(v, result.Bin), each(result.Linings, newLining)}
	}
	if action.Verb.IsYardOnly() {
		return p // nobody acts
	}
	p.stance = &stance{at(result.Hero.At), result.Hero.Facing.String()}
	if v.Yard != nil {
		p.aftermath = newAftermath(v, &result)
	}
	return p
}

func newAftermath(v *view.View, result *game.Preview) *aftermath {
	a := &aftermath{Moves: []move{}, Arrivals: []entrant{}, Features: changedFeatures(v, result.Events)}
	for _, e := range result.Events {
		switch e.Type {
		case view.Moved, view.Thrown:
			a.Moves = slices.DeleteFunc(a.Moves, func(m move) bool { return m.ID == e.Subject.ID })
			a.Moves = append(a.Moves, move{e.Subject.ID, at(e.At)})
		case view.Arrived, view.Summoned, view.Split:
			a.Arrivals = append(a.Arrivals, entrant{e.Subject.ID, e.Subject.Kind, at(e.At)})
		default:
		}
	}
	a.Intents = each(outlook.Intents(v, result), func(i outlook.Intent) intent { return intent{i.ID, i.Says, i.Harm} })
	return a
}

// changedFeatures returns the tiles that some events leave as something else.
func changedFeatures(v *view.View, events []view.Event) []feature {
	var places []image.Point
	laid := map[image.Point]*content.Tile{}
	for _, e := range events {
		if e.Type != view.Laid {
			continue
		}
		for _, p := range e.Tiles {
			if laid[p] == nil {
				places = append(places, p)
			}
			laid[p] = e.Tile
		}
	}
	places = slices.DeleteFunc(places, func(p image.Point) bool { return laid[p] == v.Terrain.At(p) })
	return each(places, func(p image.Point) feature { return newFeature(p, laid[p]) })
}
