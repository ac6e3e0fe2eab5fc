package raster

// Bits is a string of bits, the lowest of each word first.
type Bits []uint64

// At reports whether bit i is on.
func (b Bits) At(i int) bool {
	return b[i>>6]>>(i&63)&1 != 0
}

// Window returns the 64 bits from i on. The word after bit i's must exist.
func (b Bits) Window(i int) uint64 {
	return b[i>>6]>>(i&63) | b[i>>6+1]<<1<<(^i&63)
}

// Merge turns on the bits from i on that are on in window. The word after bit
// i's must exist.
func (b Bits) Merge(i int, window uint64) {
	b[i>>6] |= window << (i & 63)
	b[i>>6+1] |= window >> 1 >> (^i & 63)
}

// Lines places a rectangle in a string of bits, as its rows or as its columns.
type Lines struct {
	Origin int // the bit of place 0 in line 0
	Stride int // bits from one line to the next
}

// Index returns the bit of a place in a line.
func (l Lines) Index(line, place int) int {
	return l.Origin + line*l.Stride + place
}
