package bot

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/route"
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
	staysPut := func(_ game.Guess, a view.Action, _ bool) bool { return a.Verb != view.Step }
	return &camper{beam: beam{depth: 1, width: 1, allows: staysPut}}
}

func (c *camper) Act(v *view.View) view.Action {
	const patience = 16
	if v.Choosing() {
		return c.shopper.chooseBetweenYards(v)
	}
	c.shopper.remember(v)
	switch stuck := c.progress.note(v); {
	case !v.Threatened() && (!v.Ticking || stuck > patience):
		return stroll(v, &c.shopper)
	case stuck > patience || v.Rules.Beat == 0 && view.Distance(nearestEnemy(v), v.Hero.At) == 1:
		return brawl(v) // nobody is coming, or a bump is all that it has
	case !isCorridor(v, v.Hero.At):
		unfit := func(p image.Point) bool { return !isCorridor(v, p) || v.HasBody(p) }
		corridors := slices.DeleteFunc(slices.Collect(grid.Points(v.Terrain.Bounds())), unfit)
		step := towards(route.New(v), v, corridors)
		if step.Verb == view.Step && !v.HasBody(step.Way.Step(v.Hero.At)) {
			return step
		}
	}
	return c.best(game.Imagine(v), fighting(0)).first
}

// isCorridor reports whether a tile has a wall on either hand.
func isCorridor(v *view.View, p image.Point) bool {
	shut := func(way grid.Direction) bool { return !v.Terrain.At(way.Step(p)).Passable() }
	return v.Terrain.Walkable(p) && (shut(grid.North) && shut(grid.South) || shut(grid.East) && shut(grid.West))
}

// brawler bumps whatever is adjacent, and goes looking for it.
type brawler struct{ shopper shopper }

func (b *brawler) Act(v *view.View) view.Action {
	if v.Choosing() {
		return b.shopper.chooseBetweenYards(v)
	}
	b.shopper.remember(v)
	if len(v.Enemies) == 0 {
		return stroll(v, &b.shopper)
	}
	return brawl(v)
}

func brawl(v *view.View) view.Action {
	if way, found := weakestNeighbour(v); found && slices.Contains(v.Legal, view.StepTo(way)) {
		return view.StepTo(way)
	}
	return towards(route.New(v), v, []image.Point{nearestEnemy(v)})
}

// nearestEnemy returns the hero's own tile if none is in sight.
func nearestEnemy(v *view.View) image.Point {
	if len(v.Enemies) == 0 {
		return v.Hero.At
	}
	away := func(b view.Body) int { return view.Distance(b.At, v.Hero.At) }
	return slices.MinFunc(v.Enemies, func(a, b view.Body) int { return away(a) - away(b) }).At
}
