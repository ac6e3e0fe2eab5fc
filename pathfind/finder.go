// Package pathfind finds shortest paths and distances on a grid of open and
// closed tiles.
//
// A [Finder] knows terrain only. Leave bodies out of it, or a monster blocks
// its own path; check whether a tile is taken when stepping onto it.
//
// Maps of up to 4096x4096 tiles are tested, on 32-bit platforms too. Beyond
// that the limit is memory: about 8 bytes a tile for distances, and 9 more
// once a path is asked for.
package pathfind

import (
	"fmt"
	"image"

	"github.com/binday-game/binday/grid"
)

// Moves is the set of steps that a path may take.
type Moves uint8

const (
	// Four steps north, east, south or west.
	Four Moves = iota
	// Eight adds diagonals, which cost sqrt 2 and cut no corner: both tiles
	// beside a diagonal must be open.
	Eight
)

// Finder answers queries about one map. It reuses its memory between them, so
// it is not safe for concurrent use. A query allocates only if it needs more
// room than any before it.
type Finder struct {
	layout
	moves     Moves
	open      []uint8 // 1 for an open tile: a number, so that Fill need not branch
	openCount int

	// Scratch, each made on first use.
	flood  *flood
	search *search
}

// New returns a finder for a copy of the mask, in which open tiles are on. It
// panics if moves is neither [Four] nor [Eight].
func New(open *grid.Mask, moves Moves) *Finder {
	if moves > Eight {
		panic(fmt.Sprintf("pathfind: moves is %d, not Four or Eight", moves))
	}
	f := &Finder{layout: layout{open.Bounds().Dx(), open.Bounds().Dy()}, moves: moves}
	f.open = make([]uint8, f.size())
	count := 0
	for y := range f.height {
		row := f.open[f.index(image.Pt(0, y)):][:f.width]
		for x := range row {
			tile := bit(open.At(image.Pt(x, y)))
			row[x] = tile
			count += int(tile)
		}
	}
	f.openCount = count
	return f
}

// Set opens or closes a tile, in constant time. It ignores tiles off the map.
func (f *Finder) Set(p image.Point, open bool) {
	if !f.contains(p) || f.isOpen(p) == open {
		return
	}
	f.open[f.index(p)] = bit(open)
	f.openCount += 2*int(bit(open)) - 1
	if f.flood != nil {
		f.flood.open[f.cell(p)] = bit(open)
	}
	if f.search != nil {
		f.search.refreshAround(p)
	}
}

func (f *Finder) isOpen(p image.Point) bool {
	return f.contains(p) && f.open[f.index(p)] != 0
}

func bit(on bool) uint8 {
	if on {
		return 1
	}
	return 0
}

// layout numbers the tiles of a map and of a closed border around it, which
// spares searches any test for the edge.
type layout struct{ width, height int }

func (l layout) stride() int { return l.width + 2 }

func (l layout) size() int { return l.stride() * (l.height + 2) }

func (l layout) index(p image.Point) int { return (p.Y+1)*l.stride() + p.X + 1 }

func (l layout) contains(p image.Point) bool {
	return uint(p.X) < uint(l.width) && uint(p.Y) < uint(l.height)
}
