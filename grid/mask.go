package grid

import (
	"image"
	"slices"
)

// Mask is a rectangle of one bit a tile. The zero Mask has no tiles.
type Mask struct {
	width, height int
	words         []uint64
}

// NewMask returns a mask with every tile off. It panics if a side is negative
// or the size is past [MaxTiles].
func NewMask(width, height int) *Mask {
	checkSize(width, height)
	return &Mask{width: width, height: height, words: make([]uint64, (width*height+63)/64)}
}

// Bounds returns the half-open rectangle of the mask's tiles.
func (m *Mask) Bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(m.width, m.height)}
}

// At reports whether the tile at p is on.
func (m *Mask) At(p image.Point) bool {
	if !inside(p, m.width, m.height) {
		return false
	}
	i := uint(p.Y*m.width + p.X)
	return m.words[i/64]>>(i%64)&1 != 0
}

// Set turns the tile at p on or off.
func (m *Mask) Set(p image.Point, on bool) {
	if !inside(p, m.width, m.height) {
		return
	}
	i := uint(p.Y*m.width + p.X)
	if on {
		m.words[i/64] |= 1 << (i % 64)
	} else {
		m.words[i/64] &^= 1 << (i % 64)
	}
}

// Clone returns a copy that shares no tiles with m.
func (m *Mask) Clone() *Mask {
	return &Mask{width: m.width, height: m.height, words: slices.Clone(m.words)}
}
