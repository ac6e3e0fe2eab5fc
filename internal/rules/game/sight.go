package game

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
)

// look lets the hero and the enemies take in what they see.
func (g *Game) look(elapsed int) {
	g.remember()
	g.perceive(elapsed)
}

// refreshSight must follow any change to the hero's tile, a door or smoke.
func (g *Game) refreshSight() {
	radius := g.rules.SightRadius()
	var transparent *grid.Mask
	for _, c := range g.floor.clouds {
		for i := 0; i < len(c.tiles) && g.spells[c.spell].Smoke; i++ {
			if transparent == nil {
				transparent = g.layout.clear.Clone()
			}
			transparent.Set(c.tiles[i], false)
		}
	}
	if transparent == nil {
		g.sight = g.layout.sightFrom(g.hero().at, radius)
		return
	}
	if g.inSmoke(g.hero().at) {
		radius = 1
	}
	g.sight = seenFrom(transparent, g.hero().at, radius)
}

func (g *Game) inSmoke(p image.Point) bool {
	return slices.ContainsFunc(g.floor.clouds, func(c cloud) bool { return g.spells[c.spell].Smoke && slices.Contains(c.tiles, p) })
}

// inLineOfSight reports whether the hero and a body on a tile would see each
// other, neither being impaired.
func (g *Game) inLineOfSight(p image.Point) bool {
	return g.sight.Visible(p) && (len(g.floor.clouds) == 0 || !g.inSmoke(p) || within(p, g.hero().at, 1))
}

// sees reports whether the hero sees a tile, impairment included.
func (g *Game) sees(p image.Point) bool { return g.inLineOfSight(p) && g.withinSight(p) }

func (g *Game) withinSight(p image.Point) bool {
	radius := g.condition(g.hero()).sight
	return radius == 0 || within(p, g.hero().at, radius)
}

func (g *Game) perceives(index int) bool {
	return index == heroIndex || g.sees(g.floor.bodies[index].at)
}

func within(a, b image.Point, radius int) bool {
	d := a.Sub(b)
	return d.X*d.X+d.Y*d.Y <= radius*radius
}

// sightRadius is the tightest limit on the hero's sight, or 0 for none.
func (g *Game) sightRadius() int {
	return tighter(int(g.rules.Hero.Sight), g.condition(g.hero()).sight)
}

func tighter(a, b int) int {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// remember notes the terrain in sight, and numbers whatever is seen for the first
// time. That goes in reading order, since the order of placing is not the
// player's to know.
func (g *Game) remember() {
	if g.imagined {
		return
	}
	f := &g.floor
	for p := range g.sight.Tiles() {
		if g.withinSight(p) {
			f.seen.Set(p, true)
			f.remembered.Set(p, f.terrain.At(p))
		}
	}
	type newcomer struct {
		at image.Point
		id *view.ID
	}
	var newcomers []newcomer
	for index := firstEnemy; index < len(f.bodies); index++ {
		b := &f.bodies[index]
		if b.form != alive && g.sees(b.at) {
			g.score, b.found, b.bounty = g.score+b.bounty, true, 0
		}
		// A mark in sight names its source.
		if b.id == 0 && (g.sees(b.at) || slices.ContainsFunc(b.marks.tiles, g.glimpses)) {
			newcomers = append(newcomers, newcomer{b.at, &b.id})
		}
	}
	for index := range f.items {
		if it := &f.items[index]; it.id == 0 && g.sees(it.at) {
			newcomers = append(newcomers, newcomer{it.at, &it.id})
		}
	}
	for _, m := range f.missiles {
		if b := &f.bodies[m.caster]; m.caster != heroIndex && b.id == 0 && slices.ContainsFunc(m.tiles, g.glimpses) {
			newcomers = append(newcomers, newcomer{b.at, &b.id})
		}
	}
	slices.SortStableFunc(newcomers, func(a, b newcomer) int { return cmp.Or(a.at.Y-b.at.Y, a.at.X-b.at.X) })
	for _, n := range newcomers {
		if *n.id == 0 {
			g.identify(n.id)
		}
	}
}

// glimpses is sees, but takes in the edge of smoke, where terrain and marks show
// and bodies do not.
func (g *Game) glimpses(p image.Point) bool { return g.sight.Visible(p) && g.withinSight(p) }

func (g *Game) hidden(p image.Point) bool { return !g.glimpses(p) }

func (g *Game) identify(id *view.ID) {
	g.lastID++
	*id = g.lastID
}
