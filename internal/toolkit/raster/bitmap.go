package raster

import (
	"image"
	"slices"
)

// margin is the spare bits around each copy of a bitmap.
const margin = 64

// Bitmap is a rectangle of bits, held twice so that a row and a column can
// each be read a word at a time. Lines are packed end to end, so a thin bitmap
// costs no more than a square one. Reads change nothing.
type Bitmap struct {
	width, height int
	columns       int // where the second copy starts
	bits          Bits
}

// NewBitmap returns a bitmap with every bit off.
func NewBitmap(width, height int) *Bitmap {
	size := (width*height+63)&^63 + margin
	return &Bitmap{width: width, height: height, columns: margin + size, bits: make(Bits, (margin+2*size)/64)}
}

// BitmapOf returns the bitmap whose [Bitmap.Bytes] are data.
func BitmapOf(width, height int, data []byte) *Bitmap {
	b := NewBitmap(width, height)
	for i, eight := range data {
		b.bits[margin/64+i/8] |= uint64(eight) << (i % 8 * 8)
	}
	b.copyRowsToColumns()
	return b
}

// Bytes returns the bits in reading order, the lowest of each byte first.
func (b *Bitmap) Bytes() []byte {
	data := make([]byte, (b.width*b.height+7)/8)
	for i := range data {
		data[i] = byte(b.bits[margin/64+i/8] >> (i % 8 * 8))
	}
	return data
}

// Size returns the width and height.
func (b *Bitmap) Size() image.Point { return image.Point{X: b.width, Y: b.height} }

// Bits returns the storage, for reading. A window may start at any tile, or up
// to 64 bits before one; what it holds past the ends of a line is meaningless.
func (b *Bitmap) Bits() Bits { return b.bits }

// Rows locates the copy whose lines are rows.
func (b *Bitmap) Rows() Lines { return Lines{Origin: margin, Stride: b.width} }

// Columns locates the copy whose lines are columns.
func (b *Bitmap) Columns() Lines { return Lines{Origin: b.columns, Stride: b.height} }

// At reports whether p is inside and on.
func (b *Bitmap) At(p image.Point) bool {
	return uint(p.X) < uint(b.width) && uint(p.Y) < uint(b.height) && b.bits.At(margin+p.Y*b.width+p.X)
}

// Set turns p on or off, unless it is outside.
func (b *Bitmap) Set(p image.Point, on bool) {
	if uint(p.X) >= uint(b.width) || uint(p.Y) >= uint(b.height) {
		return
	}
	i, j := b.Rows().Index(p.Y, p.X), b.Columns().Index(p.X, p.Y)
	if on {
		b.bits[i>>6] |= 1 << (i & 63)
		b.bits[j>>6] |= 1 << (j & 63)
	} else {
		b.bits[i>>6] &^= 1 << (i & 63)
		b.bits[j>>6] &^= 1 << (j & 63)
	}
}

// Clone returns a copy that shares no bits with b.
func (b *Bitmap) Clone() *Bitmap {
	clone := *b
	clone.bits = slices.Clone(b.bits)
	return &clone
}

// copyRowsToColumns fills in the second copy, which must be blank.
func (b *Bitmap) copyRowsToColumns() {
	rows, columns := b.Rows(), b.Columns()
	for top := 0; top < b.height; top += 64 {
		for left := 0; left < b.width; left += 64 {
			var square [64]uint64
			for y := range min(64, b.height-top) {
				square[y] = b.bits.Window(rows.Index(top+y, left))
			}
			transpose(&square)
			for x := range min(64, b.width-left) {
				b.bits.Merge(columns.Index(left+x, top), square[x])
			}
		}
	}
}

// transpose swaps the top right quarter of a square of bits with the bottom
// left, and then does so within every quarter at once, down to single bits.
func transpose(square *[64]uint64) {
	left := uint64(1<<32 - 1)
	for side := 32; side > 0; side /= 2 {
		for y := 0; y < 64; y = (y + side + 1) &^ side {
			upper, lower := &square[y&63], &square[(y+side)&63]
			differ := (*upper>>(side&63) ^ *lower) & left
			*upper ^= differ << (side & 63)
			*lower ^= differ
		}
		left ^= left << (side / 2)
	}
}
