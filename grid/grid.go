// Package grid holds rectangles of tiles: a [Grid] of any value, and a [Mask]
// of tiles that are on or off.
//
// The origin is the top left tile; x runs right and y down. A read outside a
// grid returns the zero value, and a write there does nothing. A method panics
// on a nil pointer.
//
// Both types go through encoding/json and encoding/gob whole, held by pointer or
// by value. Give such a field a name: a struct that embeds one saves only the grid.
package grid

import (
	"fmt"
	"image"
	"iter"

	"github.com/binday-game/binday/internal/toolkit/raster"
)

// MaxTiles is the most tiles that a grid may hold, and so its longest side.
const MaxTiles = 1 << 28

// Grid is a rectangle of values. The zero Grid has no tiles.
type Grid[T any] raster.Cells[T]

// New returns a grid of zero values. It panics if a side is negative or the
// size is past [MaxTiles].
func New[T any](width, height int) *Grid[T] {
	mustFit(width, height)
	return (*Grid[T])(raster.NewCells[T](width, height))
}

// Bounds returns the half-open rectangle of the grid's tiles.
func (g *Grid[T]) Bounds() image.Rectangle {
	return image.Rectangle{Max: (*raster.Cells[T])(g).Size()}
}

// At returns the value at p.
func (g *Grid[T]) At(p image.Point) T {
	return (*raster.Cells[T])(g).At(p)
}

// Set stores a value at p.
func (g *Grid[T]) Set(p image.Point, value T) {
	(*raster.Cells[T])(g).Set(p, value)
}

// Clone returns a copy that shares no tiles with g.
func (g *Grid[T]) Clone() *Grid[T] {
	return (*Grid[T])((*raster.Cells[T])(g).Clone())
}

// Mask returns a new mask that is on wherever keep accepts the grid's value.
func (g *Grid[T]) Mask(keep func(T) bool) *Mask {
	return (*Mask)((*raster.Cells[T])(g).Bitmap(keep))
}

// Points yields the tiles of r in reading order.
func Points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func checkSize(width, height int) error {
	if width < 0 || height < 0 || max(width, 1) > MaxTiles/max(height, 1) {
		return fmt.Errorf("size %dx%d is negative or past %d tiles", width, height, MaxTiles)
	}
	return nil
}

func mustFit(width, height int) {
	if err := checkSize(width, height); err != nil {
		panic("grid: " + err.Error())
	}
}
