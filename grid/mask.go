package grid

import (
	"image"

	"github.com/binday-game/binday/internal/toolkit/raster"
)

// Mask is a rectangle of tiles that are on or off. The zero Mask has no tiles.
// Any number of goroutines may read a Mask while none writes to it.
type Mask raster.Bitmap

// NewMask returns a mask with every tile off. It panics if a side is negative
// or the size is past [MaxTiles].
func NewMask(width, height int) *Mask {
	mustFit(width, height)
	return (*Mask)(raster.NewBitmap(width, height))
}

// Bounds returns the half-open rectangle of the mask's tiles.
func (m *Mask) Bounds() image.Rectangle {
	return image.Rectangle{Max: (*raster.Bitmap)(m).Size()}
}

// At reports whether the tile at p is on.
func (m *Mask) At(p image.Point) bool {
	return (*raster.Bitmap)(m).At(p)
}

// Set turns the tile at p on or off.
func (m *Mask) Set(p image.Point, on bool) {
	(*raster.Bitmap)(m).Set(p, on)
}

// Clone returns a copy that shares no tiles with m.
func (m *Mask) Clone() *Mask {
	return (*Mask)((*raster.Bitmap)(m).Clone())
}
