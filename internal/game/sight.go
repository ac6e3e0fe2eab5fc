package game

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/view"
)

// look works out what the hero sees now, remembers it, and wakes every enemy
// that sees the hero.
func (g *Game) look() {
	f := &g.floor
	g.scratch.sight.Compute(g.scratch.clear, g.hero().at, cmp.Or(int(g.rules.Hero.Sight), math.MaxInt))
	for p := range grid.Points(f.terrain.Bounds()) {
		if g.sees(p) {
			f.seen.Set(p, true)
			f.remembered.Set(p, f.terrain.At(p))
		}
	}
	g.identifyNewcomers()
	for index := heroIndex + 1; index < len(f.bodies); index++ {
		if enemy := &f.bodies[index]; enemy.awareness == view.Unaware && enemy.hp > 0 && g.scratch.sight.Visible(enemy.at) {
			enemy.awareness = view.Aware
			if g.sees(enemy.at) {
				g.report(view.Event{Type: view.Noticed, Subject: g.bodyRef(index), At: enemy.at})
			}
		}
	}
}

// sees reports whether the hero sees a tile, impairment included.
func (g *Game) sees(p image.Point) bool {
	if !g.scratch.sight.Visible(p) {
		return false
	}
	radius, offset := g.sightRadius(), p.Sub(g.hero().at)
	return radius == 0 || offset.X*offset.X+offset.Y*offset.Y <= radius*radius
}

// sightRadius is the tightest limit on the hero's sight, or 0 for none.
func (g *Game) sightRadius() int {
	radius := g.rules.Hero.Sight
	for index, turns := range g.hero().statuses {
		if limit := g.rules.Statuses[index].Sight; turns > 0 && limit > 0 && (radius == 0 || limit < radius) {
			radius = limit
		}
	}
	return int(radius)
}

// identifyNewcomers numbers whatever is seen for the first time. It goes in
// reading order, since the order of placing is not the player's to know.
func (g *Game) identifyNewcomers() {
	type newcomer struct {
		at image.Point
		id *view.ID
	}
	var newcomers []newcomer
	for index := heroIndex + 1; index < len(g.floor.bodies); index++ {
		if b := &g.floor.bodies[index]; b.id == 0 && g.sees(b.at) {
			newcomers = append(newcomers, newcomer{b.at, &b.id})
		}
	}
	for index := range g.floor.items {
		if it := &g.floor.items[index]; it.id == 0 && g.sees(it.at) {
			newcomers = append(newcomers, newcomer{it.at, &it.id})
		}
	}
	slices.SortStableFunc(newcomers, func(a, b newcomer) int { return cmp.Or(a.at.Y-b.at.Y, a.at.X-b.at.X) })
	for _, n := range newcomers {
		g.identify(n.id)
	}
}

func (g *Game) identify(id *view.ID) {
	g.lastID++
	*id = g.lastID
}
