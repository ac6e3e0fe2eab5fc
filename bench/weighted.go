package main

import (
	"fmt"
	"image"
	"math/rand/v2"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

const patchSide = 8

// patches gives the open tiles of each square of a map one cost, from 1 to 9.
func patches(open *grid.Mask) *grid.Grid[uint8] {
	size := open.Bounds().Size()
	squares := grid.New[uint8](size.X/patchSide+1, size.Y/patchSide+1)
	random := rand.New(rand.NewPCG(1, 0))
	for p := range grid.Points(squares.Bounds()) {
		squares.Set(p, uint8(1+random.IntN(9)))
	}
	costs := grid.New[uint8](size.X, size.Y)
	for p := range grid.Points(open.Bounds()) {
		if open.At(p) {
			costs.Set(p, squares.At(p.Div(patchSide)))
		}
	}
	return costs
}

// weightedPeer is a peer that is also a [paths.Astar].
type weightedPeer struct {
	*peer
	king  bool
	width int
	costs []uint8
	// inwards charges a step for the tile that it leaves. gruid searches out from
	// the sources of a map, and our values are for the walk back.
	inwards bool
}

func newWeightedPeer(open *grid.Mask, moves pathfind.Moves) *weightedPeer {
	g := &weightedPeer{peer: newPeer(open), king: moves == pathfind.King, width: open.Bounds().Dx()}
	costs := patches(open)
	for p := range grid.Points(open.Bounds()) {
		g.costs = append(g.costs, costs.At(p))
	}
	return g
}

func (g *weightedPeer) Neighbors(p gruid.Point) []gruid.Point {
	if g.king {
		return g.neighbours.All(p, g.keep)
	}
	return g.neighbours.Cardinal(p, g.keep)
}

func (g *weightedPeer) Cost(from, to gruid.Point) int {
	if g.inwards {
		to = from
	}
	return int(g.costs[to.Y*g.width+to.X])
}

func (g *weightedPeer) Estimation(from, to gruid.Point) int {
	if g.king {
		return paths.DistanceChebyshev(from, to)
	}
	return paths.DistanceManhattan(from, to)
}

func (g *weightedPeer) cheapestPath(q query) []gruid.Point {
	g.inwards = false
	return g.ranges.AstarPath(g, gruid.Point(q.from), gruid.Point(q.to))
}

func (g *weightedPeer) fillByCost(source image.Point) {
	g.inwards = true
	g.ranges.DijkstraMap(g, []gruid.Point{gruid.Point(source)}, noLimit)
}

func weightedPathContest(moves pathfind.Moves) func(level, effort) contest {
	return func(l level, e effort) contest {
		finder, peer := pathfind.NewWeighted(patches(l.open), moves), newWeightedPeer(l.open, moves)
		var path []image.Point
		return over(l.name, l.sample(e.queries/8),
			func(q query) { path, _ = finder.AppendPath(path[:0], q.from, q.to) },
			func(q query) { peer.cheapestPath(q) })
	}
}

func weightedMapContest(moves pathfind.Moves) func(level, effort) contest {
	return func(l level, e effort) contest {
		finder, peer := pathfind.NewWeighted(patches(l.open), moves), newWeightedPeer(l.open, moves)
		var field pathfind.Field
		return over(l.name, l.sample(e.queries/32),
			func(q query) { finder.Fill(&field, 0, pathfind.Source{At: q.from}) },
			func(q query) { peer.fillByCost(q.from) })
	}
}

func checkWeightedPaths(l level, moves pathfind.Moves, queries []query) error {
	costs := patches(l.open)
	finder, peer := pathfind.NewWeighted(costs, moves), newWeightedPeer(l.open, moves)
	for _, q := range queries {
		path, found := finder.AppendPath(nil, q.from, q.to)
		if found && !joins(l.open, moves, q, path) {
			return fmt.Errorf("%v to %v: the weighted path has an illegal step", q.from, q.to)
		}
		if got, want := costOf(costs, path), costOf(costs, peer.cheapestPath(q)); got != want {
			return fmt.Errorf("%v to %v: a path over tiles that cost %d, but gruid's cost %d", q.from, q.to, got, want)
		}
	}
	return nil
}

func costOf[P image.Point | gruid.Point](costs *grid.Grid[uint8], path []P) (total int) {
	for _, p := range path {
		total += int(costs.At(image.Point(p)))
	}
	return total
}

func checkWeightedMaps(l level, moves pathfind.Moves, queries []query) error {
	finder, peer := pathfind.NewWeighted(patches(l.open), moves), newWeightedPeer(l.open, moves)
	var field pathfind.Field
	for _, q := range queries {
		finder.Fill(&field, 0, pathfind.Source{At: q.from})
		peer.fillByCost(q.from)
		if err := compareFields(l, &field, peer.ranges.DijkstraMapAt); err != nil {
			return fmt.Errorf("the weighted map of %v: %w", q.from, err)
		}
	}
	return nil
}
