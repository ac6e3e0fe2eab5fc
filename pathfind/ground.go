package pathfind

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

// ground is what a Finder and a Weighted share: the tiles, and every query that
// is the same for both.
type ground struct {
	layout
	moves Moves
	costs []uint8 // by index: 0 for a closed tile, and 1 for all others in a Finder
	// tally counts a Weighted's tiles of each cost. A Finder has none.
	tally *tally

	// Scratch, each made on first use.
	flood   *flood
	search  searcher
	regions regions
}

// searcher finds paths, and keeps tables that follow the tiles.
type searcher interface {
	// appendPath is given two open tiles.
	appendPath(dst []image.Point, from, to image.Point) ([]image.Point, bool)
	// changed is told of a tile that has a new cost.
	changed(p image.Point)
}

// newGround returns a map of closed tiles.
func newGround(size image.Point, moves Moves) ground {
	if err := moves.check(); err != nil {
		panic("pathfind: " + err.Error())
	}
	l := layout{size.X, size.Y}
	return ground{layout: l, moves: moves, costs: make([]uint8, l.size())}
}

// row returns the costs of one row of the map.
func (g *ground) row(y int) []uint8 { return g.costs[g.index(image.Pt(0, y)):][:g.width] }

func (g *ground) cost(p image.Point) uint8 {
	if !g.contains(p) {
		return 0
	}
	return g.costs[g.index(p)]
}

func (g *ground) isOpen(p image.Point) bool { return g.cost(p) != 0 }

func (g *ground) set(p image.Point, cost uint8) {
	if !g.contains(p) || g.cost(p) == cost {
		return
	}
	if g.isOpen(p) != (cost != 0) {
		g.regions.forget()
	}
	g.store(p, cost)
}

// store changes a tile and every table but the regions.
func (g *ground) store(p image.Point, cost uint8) {
	if g.tally != nil {
		g.tally[g.cost(p)]--
		g.tally[cost]++
	}
	g.costs[g.index(p)] = cost
	if g.flood != nil {
		g.flood.refresh(g, g.around(p))
	}
	if g.search != nil {
		g.search.changed(p)
	}
}

// StepCost returns what a step from a tile costs in a [Field], which is the cost
// of the tile that it enters. It is 0 if the moves or the terrain forbid the step.
func (g *ground) StepCost(from image.Point, way grid.Direction) int {
	if !slices.Contains(g.moves.ways(), way) || !g.allows(from, way) {
		return 0
	}
	return int(g.cost(way.Step(from)))
}

// allows reports whether the moves allow a step from a tile.
func (g *ground) allows(from image.Point, way grid.Direction) bool {
	to := way.Step(from)
	if g.moves == Eight && way.Diagonal() {
		return g.isOpen(to) && g.isOpen(image.Pt(from.X, to.Y)) && g.isOpen(image.Pt(to.X, from.Y))
	}
	return g.isOpen(to)
}

// costRange returns bounds on the costs of open tiles.
func (g *ground) costRange() (cheapest, dearest uint8) {
	if g.tally == nil {
		return 1, 1
	}
	cheapest, dearest = 1, 255
	for dearest > 1 && g.tally[dearest] == 0 {
		dearest--
	}
	for cheapest < dearest && g.tally[cheapest] == 0 {
		cheapest++
	}
	return cheapest, dearest
}

type tally [256]int32

func bit(on bool) uint8 {
	if on {
		return 1
	}
	return 0
}
