package pathfind

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

// Downhill returns the first step of a cheapest way down a field that this
// finder filled. Ties go by the order of [grid.Compass], in every release.
//
// If free is not nil, it says which tiles can be stepped on now, and the step is
// the best of those that lead lower. Downhill returns false if there is none, if
// the field does not reach the tile, or if the tile is a source from which no
// walk pays.
func (g *ground) Downhill(field *Field, from image.Point, free func(image.Point) bool) (grid.Direction, bool) {
	here, reachable := field.At(from)
	if !reachable {
		return 0, false
	}
	var best grid.Direction
	var bestGain int64
	pays := false
	for _, way := range g.moves.ways() {
		to := way.Step(from)
		there, reachable := field.At(to)
		if !reachable || there >= here || !g.allows(from, way) {
			continue
		}
		gain := int64(here) - int64(there) - int64(g.cost(to))
		pays = pays || gain >= 0
		if (best == 0 || gain > bestGain) && (free == nil || free(to)) {
			best, bestGain = way, gain
		}
	}
	if !pays {
		return 0, false
	}
	return best, best != 0
}

// Flee replaces dst with a field that leads away from the sources of another.
// The two may be the same Field.
//
// As in Brogue, every tile becomes a source of -1.2 times its value in threat.
// Far tiles then draw more than the walk to them costs, so a body that goes
// downhill will pass its hunter to reach a door, and not cower in a corner.
// A tile that threat does not reach counts as just beyond the farthest.
func (g *ground) Flee(dst, threat *Field) {
	scratch := &g.floodScratch().seeds
	sources := scratch.sources[:0]
	farthest, reachesAny := int64(0), false
	for p := range grid.Points(g.bounds()) {
		if value, reached := threat.At(p); reached && (!reachesAny || within32(value) > farthest) {
			farthest, reachesAny = within32(value), true
		}
	}
	for p := range grid.Points(g.bounds()) {
		if !g.isOpen(p) {
			continue
		}
		distance := farthest + 1
		if value, reached := threat.At(p); reached {
			distance = within32(value)
		}
		sources = append(sources, Source{At: p, Start: int(-distance * 6 / 5)})
	}
	scratch.sources = sources
	g.fillByCost(dst, 0, sources)
}

// within32 bounds a value so that, as a flee map's start, it fits in 32 bits.
func within32(value int) int64 {
	const most = math.MaxInt32 / 6 * 5
	return int64(max(-most, min(value, most)))
}
