package pathfind

import (
	"image"
	"math"
)

// Field holds each tile's distance from the nearest source. The zero Field is
// ready to use and reaches nothing. It does not change with its [Finder].
//
// It takes two bytes a tile, or four if a distance passes 65,534.
type Field struct {
	layout
	// The halves of each tile's steps plus one, so that zero is unreached.
	// high is empty while it would be all zero.
	low, high []uint16
}

// Fill replaces dst with the fewest steps from the nearest source to every
// tile. A diagonal counts as one step. Closed and off-map sources are ignored.
func (f *Finder) Fill(dst *Field, sources ...image.Point) {
	*dst = Field{f.layout, zeroed(dst.low, f.cells()), dst.high[:0]}
	if f.flood == nil {
		f.flood = newFlood(f.layout, f.open)
	}
	flood := f.flood
	flood.reset(f.openCount)

	head, tail := 0, 0
	for _, p := range sources {
		if f.contains(p) {
			tail = wet(flood.dry, flood.queue, tail, f.cell(p))
		}
	}
	for count := 1; head < tail; count++ {
		wave := flood.queue[head:tail]
		head = tail
		if f.striped() {
			tail = flood.spreadInStrips(wave, tail, dst.low, uint16(count))
		} else {
			tail = flood.spread(wave, tail, dst.low, uint16(count))
		}
		if f.moves == Eight {
			tail = flood.spreadDiagonally(wave, tail)
		}
		if count > math.MaxUint16 {
			dst.setHigh(wave, uint16(count>>16))
		}
	}
}

func (d *Field) setHigh(tiles []int32, high uint16) {
	if len(d.high) == 0 {
		d.high = zeroed(d.high, d.cells())
	}
	for _, at := range tiles {
		d.high[at] = high
	}
}

// zeroed returns n zeros, in old's memory if they fit.
func zeroed(old []uint16, n int) []uint16 {
	if cap(old) < n {
		return make([]uint16, n)
	}
	clear(old[:n])
	return old[:n]
}

// At returns the steps from the nearest source to p, or 0 and false if no
// source reaches it.
func (d *Field) At(p image.Point) (steps int, reachable bool) {
	if !d.contains(p) {
		return 0, false
	}
	at := d.cell(p)
	count := int(d.low[at])
	if len(d.high) > 0 {
		count |= int(d.high[at]) << 16
	}
	return max(count-1, 0), count > 0
}
