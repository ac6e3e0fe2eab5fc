package pathfind

import (
	"image"
	"slices"
)

// Field holds each tile's distance from the nearest source. The zero Field is
// ready to use and reaches nothing. It does not change with its [Finder].
//
// It takes two bytes a tile, or four if its values span more than 65,534.
type Field struct {
	layout
	base int // no value is lower
	// A tile's count is its value, less base, plus one, or 0 if it is unreached.
	// These are the count's halves, and high is empty while it would be all zero.
	low, high []uint16
}

// maxSpan is the most by which the values of a field can differ.
const maxSpan = 4_000_000_000

// At returns the steps from the nearest source to p, or 0 and false if no
// source reaches it. After [Weighted.Fill] or [Finder.Flee], it is the tile's value.
func (d *Field) At(p image.Point) (steps int, reachable bool) {
	if !d.contains(p) {
		return 0, false
	}
	at := d.cell(p)
	count := uint32(d.low[at])
	if len(d.high) > 0 {
		count |= uint32(d.high[at]) << 16
	}
	if count == 0 {
		return 0, false
	}
	return d.base + int(count-1), true
}

// Clone returns a copy that shares nothing with d.
func (d *Field) Clone() *Field {
	return &Field{d.layout, d.base, slices.Clone(d.low), slices.Clone(d.high)}
}

// write gives cells a count.
func (d *Field) write(cells []int32, count uint32) {
	low := d.low
	for _, at := range cells {
		low[at] = uint16(count)
	}
	d.carry(cells, count)
}

// carry writes the high half of a count, for cells that have its low one.
func (d *Field) carry(cells []int32, count uint32) {
	if count>>16 != 0 {
		d.setHigh(cells, uint16(count>>16))
	}
}

func (d *Field) setHigh(cells []int32, high uint16) {
	if len(d.high) == 0 {
		d.high = zeroes(d.high, d.cells())
	}
	for _, at := range cells {
		d.high[at] = high
	}
}

// zeroes returns so many, in the memory of old if it has room.
func zeroes(old []uint16, n int) []uint16 {
	if cap(old) < n {
		return make([]uint16, n)
	}
	clear(old[:n])
	return old[:n]
}
