package pathfind

import (
	"image"
	"slices"
)

// Field holds each tile's distance from the nearest source. The zero Field is
// ready to use and reaches nothing. It does not change with its [Finder].
//
// It takes two bytes a tile, or four if its values span more than 65,000.
type Field struct {
	layout
	base int // no value is lower
	// A tile's count is its value, less base, plus one. These are the count's two
	// digits in radix dry, and high is empty while it would be all zero. A tile
	// that is unreached has a count of zero, or a low of dry or more.
	low, high []uint16
}

// dry marks an open tile that a flood has not reached. The byte below it is the
// flood's own.
const dry = 0xff00

// maxSpan is the most by which the values of a field can differ.
const maxSpan = 4_000_000_000

// At returns the steps from the nearest source to p, or 0 and false if no
// source reaches it. After [Weighted.Fill] or [Finder.Flee], it is the tile's value.
func (d *Field) At(p image.Point) (steps int, reachable bool) {
	if !d.contains(p) {
		return 0, false
	}
	at := d.cell(p)
	low := d.low[at]
	count := uint32(low)
	if len(d.high) > 0 {
		count += uint32(d.high[at]) * dry
	}
	if count == 0 || low >= dry {
		return 0, false
	}
	return d.base + int(count-1), true
}

// Clone returns a copy that shares nothing with d.
func (d *Field) Clone() *Field {
	return &Field{d.layout, d.base, slices.Clone(d.low), slices.Clone(d.high)}
}

// lowDigit is what a flood writes in low for a count.
func lowDigit(count uint32) uint16 { return uint16(count % dry) }

// carry writes the high digit of a count, for cells that have its low one.
func (d *Field) carry(cells []int32, count uint32) {
	if count >= dry {
		d.setHigh(cells, uint16(count/dry))
	}
}

func (d *Field) setHigh(cells []int32, high uint16) {
	if len(d.high) == 0 {
		d.high = slices.Grow(d.high, d.cells())[:d.cells()]
		clear(d.high)
	}
	for _, at := range cells {
		d.high[at] = high
	}
}
