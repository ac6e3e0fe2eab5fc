package pathfind

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// Finder answers queries about one map of open and closed tiles. It reuses its
// memory between them, so it is not safe for concurrent use. A query allocates
// only if it needs more room than any before it.
type Finder struct{ ground }

// New returns a finder for a copy of the mask, in which open tiles are on. It
// panics if moves is not [Four], [Eight] or [King].
func New(open *grid.Mask, moves Moves) *Finder {
	f := &Finder{newGround(open.Bounds().Size(), moves)}
	for y := range f.height {
		row := f.row(y)
		for x := range row {
			row[x] = bit(open.At(image.Pt(x, y)))
		}
	}
	return f
}

// Set opens or closes a tile, in constant time. It ignores tiles off the map.
func (f *Finder) Set(p image.Point, open bool) { f.set(p, bit(open)) }

// AppendPath appends a shortest path to dst: every tile, both ends included.
// If there is none, or an end is closed or off the map, it returns dst
// unchanged and false. Once a search has failed, any other that would leave or
// enter its region fails in constant time, until a tile opens or closes.
//
// Which of several shortest paths it returns may differ between releases. For
// moves that must replay, fill a [Field] and go [Finder.Downhill] instead.
func (f *Finder) AppendPath(dst []image.Point, from, to image.Point) ([]image.Point, bool) {
	return f.appendPath(dst, from, to)
}

// Fill replaces dst with the fewest steps from the nearest source to every
// tile. A diagonal counts as one step. Closed and off-map sources are ignored.
func (f *Finder) Fill(dst *Field, sources ...image.Point) {
	flood := f.startFlood(dst, 0)
	for _, p := range sources {
		if f.contains(p) {
			flood.wave = flood.wetSource(flood.wave, int32(f.cell(p)))
		}
	}
	if flood.columns != nil && flood.columns.clutter < 0 {
		flood.runColumns(dst)
	} else {
		flood.spreadEvenly(dst)
	}
}
