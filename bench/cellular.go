package main

import (
	"fmt"
	"image"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/binday-game/binday/dungeon"
)

// cellularContests give both sides the fill and the rules of [caves.automaton]. Ours
// always goes on to join the cave, wall it, and find its farthest tile. So gruid is
// timed both alone and keeping one connected region, which is the nearest it offers.
func cellularContests(_ []level, e effort) []contest {
	var contests []contest
	for _, size := range []image.Point{{80, 50}, {256, 256}} {
		seeds := make([]uint64, max(1, e.queries/size.Y*2))
		for i := range seeds {
			seeds[i] = uint64(i + 1)
		}
		peer := newCaves(size.X, size.Y)
		options := peer.sameOptions()
		ours := func(seed uint64) {
			options.Seed = seed
			must(dungeon.Cellular(options))
		}
		name := fmt.Sprintf("%dx%d, ", size.X, size.Y)
		contests = append(contests,
			over(name+"gruid's left in pieces", seeds, ours, peer.automaton),
			over(name+"both connected", seeds, ours, newWholeCaves(peer).automaton))
	}
	return contests
}

// sameOptions puts gruid's rules in our terms.
func (c *caves) sameOptions() dungeon.CellularOptions {
	const unused = 25 // as gruid's second cutoff
	options := dungeon.CellularOptions{Width: c.Grid.Size().X, Height: c.Grid.Size().Y, FillPercent: 40}
	for _, theirs := range c.rules {
		rule := dungeon.CellularRule{Passes: theirs.Reps, AtLeast: theirs.WCutoff1}
		if theirs.WCutoff2 < unused {
			rule.FewerThan = theirs.WCutoff2 + 1
		}
		options.Rules = append(options.Rules, rule)
	}
	return options
}

// wholeCaves fills in all of a cave but one region, with every buffer reused.
type wholeCaves struct {
	*caves
	ranges     *paths.PathRange
	neighbours paths.Neighbors
	isGround   func(gruid.Point) bool
}

func newWholeCaves(c *caves) *wholeCaves {
	isGround := func(p gruid.Point) bool { return c.Grid.At(p) == caveGround }
	return &wholeCaves{caves: c, ranges: paths.NewPathRange(c.Grid.Range()), isGround: isGround}
}

// This makes wholeCaves a [paths.Pather].
func (w *wholeCaves) Neighbors(p gruid.Point) []gruid.Point {
	return w.neighbours.Cardinal(p, w.isGround)
}

func (w *wholeCaves) automaton(seed uint64) {
	w.caves.automaton(seed)
	var start gruid.Point
	for !w.isGround(start) {
		start = gruid.Point{X: w.Rand.IntN(w.Grid.Size().X), Y: w.Rand.IntN(w.Grid.Size().Y)}
	}
	w.ranges.CCMap(w, start)
	w.KeepCC(w.ranges, start, caveWall)
}
