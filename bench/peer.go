package main

import (
	"image"
	"math"
	"math/rand/v2"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/binday-game/binday/grid"
)

// peer is gruid on one map, with every buffer reused. gruid reads terrain
// through a callback, so it gets the cheapest: one load from a flat slice.
type peer struct {
	ranges     *paths.PathRange
	sight      *rl.FOV
	neighbours paths.Neighbors
	path       []gruid.Point

	// passable has no bounds test, for the calls that make their own.
	passable, keep func(gruid.Point) bool
}

func newPeer(mask *grid.Mask) *peer {
	width, height := mask.Bounds().Dx(), mask.Bounds().Dy()
	open := make([]bool, 0, width*height)
	for p := range grid.Points(mask.Bounds()) {
		open = append(open, mask.At(p))
	}
	bounds := gruid.NewRange(0, 0, width, height)
	return &peer{
		ranges:   paths.NewPathRange(bounds),
		sight:    rl.NewFOV(bounds),
		passable: func(p gruid.Point) bool { return open[p.Y*width+p.X] },
		keep: func(p gruid.Point) bool {
			return uint(p.X) < uint(width) && uint(p.Y) < uint(height) && open[p.Y*width+p.X]
		},
	}
}

// This makes a peer a [paths.Pather].
func (g *peer) Neighbors(p gruid.Point) []gruid.Point { return g.neighbours.Cardinal(p, g.keep) }

// findPath returns the number of tiles in a shortest path, or 0.
func (g *peer) findPath(q query, diagonals bool) int {
	path := g.ranges.JPSPath(g.path[:0], gruid.Point(q.from), gruid.Point(q.to), g.passable, diagonals)
	if path != nil {
		g.path = path
	}
	return len(path)
}

const noLimit = math.MaxInt32 - 1

func (g *peer) fill(source image.Point) {
	g.ranges.BreadthFirstMap(g, []gruid.Point{gruid.Point(source)}, noLimit)
}

func (g *peer) see(from image.Point, radius int) {
	g.sight.SSCVisionMap(gruid.Point(from), radius, g.passable, true)
}

// caves runs gruid's generators with the settings of its own benchmarks.
type caves struct {
	rl.MapGen
	source *rand.PCG
	rules  []rl.CellularAutomataRule
}

const (
	caveWall rl.Cell = iota
	caveGround
)

func newCaves(width, height int) *caves {
	source := rand.NewPCG(0, 0)
	return &caves{rl.MapGen{Rand: rand.New(source), Grid: rl.NewGrid(width, height)}, source, []rl.CellularAutomataRule{
		{WCutoff1: 5, WCutoff2: 2, Reps: 4, WallsOutOfRange: true},
		{WCutoff1: 5, WCutoff2: 25, Reps: 3, WallsOutOfRange: true},
	}}
}

// This makes caves its own [rl.RandomWalker].
func (c *caves) Neighbor(p gruid.Point) gruid.Point {
	return p.Add([...]gruid.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[c.Rand.IntN(4)])
}

func (c *caves) walk(seed uint64) {
	c.source.Seed(seed, 0)
	c.Grid.Fill(caveWall)
	c.RandomWalkCave(c, caveGround, 0.5, 1)
}

func (c *caves) automaton(seed uint64) {
	c.source.Seed(seed, 0)
	c.CellularAutomataCave(caveWall, caveGround, 0.4, c.rules)
}
