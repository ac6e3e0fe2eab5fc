package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
)

// beginStrike hits the hero at once, or raises a weapon for a sweep.
func (g *Game) beginStrike(index int) {
	b := &g.floor.bodies[index]
	kind := &g.rules.Enemies[b.kind]
	if b.windUp = int(kind.WindUpTurns); b.windUp > 0 {
		g.report(view.Event{Type: view.WoundUp, Way: b.facing, Amount: b.windUp}, index)
		return
	}
	b.cooldown = int(kind.CooldownTurns)
	g.strike(index, heroIndex)
}

// sweep hits the hero if it is still within the weapon's arc.
func (g *Game) sweep(index int) {
	b := &g.floor.bodies[index]
	tiles := g.sweptTiles(b)
	hits := slices.Contains(tiles, g.hero().at)
	b.cooldown, b.rest = int(g.rules.Enemies[b.kind].CooldownTurns), g.stepTurns(index)-1
	g.report(view.Event{Type: view.Swept, Way: b.facing, Tiles: slices.DeleteFunc(tiles, g.hidden)}, index)
	if hits {
		g.strike(index, heroIndex)
	}
}

// sweptTiles returns the tile ahead of a body, and the two beside that.
func (g *Game) sweptTiles(b *body) []image.Point {
	ahead, forward := b.facing.Step(b.at), b.facing.Step(image.Point{})
	side := image.Pt(-forward.Y, forward.X)
	return slices.DeleteFunc([]image.Point{ahead.Sub(side), ahead, ahead.Add(side)}, func(p image.Point) bool { return !g.layout.clear.At(p) })
}
