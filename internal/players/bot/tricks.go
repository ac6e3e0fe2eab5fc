package bot

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// camper backs into a corridor, and there only waits and counters, aiming as well as it can.
type camper struct {
	beam
	progress progress
	shopper  shopper
}

func newCamper() *camper {
	return &camper{beam: beam{depth: 1, width: 1, allows: func(a view.Action, _ bool) bool { return a.Verb != view.Step }}}
}

func (c *camper) Act(rules *campaign.Campaign, v *view.View) view.Action {
	const patience = 16
	c.shopper.remember(v)
	switch stuck := c.progress.note(v); {
	case !v.Threatened() && (!v.Ticking || stuck > patience):
		return stroll(rules, v, &c.shopper)
	case stuck > patience || !rules.HasClock() && len(v.Enemies) > 0 && view.Distance(nearestEnemy(v), v.Hero.At) == 1:
		return brawl(rules, v) // nobody is coming, or a bump is all that it has
	case !isCorridor(v, v.Hero.At):
		corridors := slices.DeleteFunc(slices.Collect(grid.Points(v.Terrain.Bounds())), func(p image.Point) bool { return !isCorridor(v, p) || v.HasBody(p) })
		if step := towards(route.New(rules, v), v, corridors); step.Verb == view.Step && !v.HasBody(step.Way.Step(v.Hero.At)) {
			return step
		}
	}
	return c.best(game.Imagine(rules, v), fighting(0)).first
}

// isCorridor reports whether a tile has a wall on either hand.
func isCorridor(v *view.View, p image.Point) bool {
	shut := func(way grid.Direction) bool { return !v.Terrain.At(way.Step(p)).Passable() }
	return v.Clear(p) && (shut(grid.North) && shut(grid.South) || shut(grid.East) && shut(grid.West))
}

// brawler bumps whatever is adjacent, and goes looking for it.
type brawler struct{ shopper shopper }

func (b *brawler) Act(rules *campaign.Campaign, v *view.View) view.Action {
	if b.shopper.remember(v); len(v.Enemies) == 0 {
		return stroll(rules, v, &b.shopper)
	}
	return brawl(rules, v)
}

func brawl(rules *campaign.Campaign, v *view.View) view.Action {
	if way, found := weakestNeighbour(v); found && slices.Contains(v.Legal, view.StepTo(way)) {
		return view.StepTo(way)
	}
	return towards(route.New(rules, v), v, []image.Point{nearestEnemy(v)})
}

// nearestEnemy returns the hero's own tile if none is in sight.
func nearestEnemy(v *view.View) image.Point {
	if len(v.Enemies) == 0 {
		return v.Hero.At
	}
	return slices.MinFunc(v.Enemies, func(a, b view.Body) int { return view.Distance(a.At, v.Hero.At) - view.Distance(b.At, v.Hero.At) }).At
}
