// Package raster is the storage behind grid.Grid and grid.Mask. The toolkit's
// inner loops reach it by a pointer conversion, which keeps the layout out of
// the public interface.
package raster

import (
	"image"
	"slices"
)

// Cells is a rectangle of values.
type Cells[T any] struct {
	width, height int
	values        []T
}

// NewCells returns a rectangle of zero values.
func NewCells[T any](width, height int) *Cells[T] {
	return &Cells[T]{width: width, height: height, values: make([]T, width*height)}
}

// CellsOf returns a rectangle that keeps values, of which there must be width*height.
func CellsOf[T any](width, height int, values []T) Cells[T] {
	return Cells[T]{width: width, height: height, values: values}
}

// Size returns the width and height.
func (c *Cells[T]) Size() image.Point { return image.Point{X: c.width, Y: c.height} }

// Values returns the values themselves, in reading order.
func (c *Cells[T]) Values() []T { return c.values }

// At returns the value at p, or the zero value outside.
func (c *Cells[T]) At(p image.Point) (value T) {
	if uint(p.X) < uint(c.width) && uint(p.Y) < uint(c.height) {
		return c.values[p.Y*c.width+p.X]
	}
	return value
}

// Set stores a value at p, unless p is outside.
func (c *Cells[T]) Set(p image.Point, value T) {
	if uint(p.X) < uint(c.width) && uint(p.Y) < uint(c.height) {
		c.values[p.Y*c.width+p.X] = value
	}
}

// Clone returns a copy that shares no values with c.
func (c *Cells[T]) Clone() *Cells[T] {
	return &Cells[T]{width: c.width, height: c.height, values: slices.Clone(c.values)}
}

// Bitmap returns a new bitmap that is on wherever keep accepts the value.
func (c *Cells[T]) Bitmap(keep func(T) bool) *Bitmap {
	b := NewBitmap(c.width, c.height)
	for i := 0; i < len(c.values); i += 64 {
		b.bits[(margin+i)/64] = pack(c.values[i:min(i+64, len(c.values))], keep)
	}
	b.copyRowsToColumns()
	return b
}

// pack returns a bit for each of up to 64 values.
func pack[T any](values []T, keep func(T) bool) (word uint64) {
	for i, value := range values {
		var bit uint64
		if keep(value) {
			bit = 1
		}
		word |= bit << (i & 63)
	}
	return word
}
