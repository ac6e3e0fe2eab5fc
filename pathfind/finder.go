// Package pathfind finds shortest paths and distances on a grid of open and
// closed tiles.
//
// A [Finder] knows terrain only. Leave bodies out of it, or a monster blocks
// its own path; check whether a tile is taken when stepping onto it.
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
// it is not safe for concurrent use.
type Finder struct {
	layout
	open  []bool
	steps []step

	queue  []int32 // Fill's scratch
	search search  // AppendPath's scratch
}

// step is a move as index offsets: to its end, and to the two tiles that it
// passes between. For a straight move all three are the same.
type step struct {
	to, sideA, sideB int32
	cost             int64
}

// New returns a finder for a copy of the mask, in which open tiles are on. It
// panics if moves is neither [Four] nor [Eight].
func New(open *grid.Mask, moves Moves) *Finder {
	if moves > Eight {
		panic(fmt.Sprintf("pathfind: moves is %d, not Four or Eight", moves))
	}
	f := &Finder{layout: layout{open.Bounds()}}
	f.open = make([]bool, f.size())
	for p := range grid.Points(f.bounds) {
		f.open[f.index(p)] = open.At(p)
	}
	row := int32(f.stride())
	for _, to := range [...]int32{-row, 1, row, -1} {
		f.steps = append(f.steps, step{to, to, to, straightCost})
	}
	if moves == Eight {
		for _, sides := range [...][2]int32{{-row, 1}, {row, 1}, {row, -1}, {-row, -1}} {
			f.steps = append(f.steps, step{sides[0] + sides[1], sides[0], sides[1], diagonalCost})
		}
	}
	return f
}

// Set opens or closes a tile, in constant time. It ignores tiles off the map.
func (f *Finder) Set(p image.Point, open bool) {
	if p.In(f.bounds) {
		f.open[f.index(p)] = open
	}
}

func (f *Finder) isOpen(p image.Point) bool {
	return p.In(f.bounds) && f.open[f.index(p)]
}

func (f *Finder) allows(from int32, s step) bool {
	return f.open[from+s.to] && f.open[from+s.sideA] && f.open[from+s.sideB]
}

// layout numbers the tiles of a map and of a closed border around it, which
// spares searches any bounds test.
type layout struct{ bounds image.Rectangle }

func (l layout) stride() int { return l.bounds.Max.X + 2 }

func (l layout) size() int { return l.stride() * (l.bounds.Max.Y + 2) }

func (l layout) index(p image.Point) int32 { return int32((p.Y+1)*l.stride() + p.X + 1) }

func (l layout) point(i int32) image.Point {
	return image.Pt(int(i)%l.stride()-1, int(i)/l.stride()-1)
}
