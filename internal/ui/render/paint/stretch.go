package paint

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
)

// Shadow darkens what is under it, when its canvas is stretched over another.
const Shadow art.Shade = art.Transparent - 1

// Stretch fills an area with another canvas, enlarged so that a tile is some pixels wide.
// That canvas must be large enough.
func (c *Canvas) Stretch(from *Canvas, area image.Rectangle, tile int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Row(area, y)
		down := y - area.Min.Y
		if down > 0 && (down-1)*art.TileSize/tile == down*art.TileSize/tile {
			copy(row, c.Row(area, y-1))
			continue
		}
		source := from.Row(from.Bounds(), down*art.TileSize/tile)
		if tile == art.TileSize {
			copy(row, source)
			continue
		}
		step := stepFor(tile)
		for x := range row {
			row[x] = source[x*step>>16]
		}
	}
}

// StretchOver is Stretch for a canvas that is mostly transparent.
func (c *Canvas) StretchOver(from *Canvas, area image.Rectangle, tile int) {
	step, shadow := stepFor(tile), art.Dim(3)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Row(area, y)
		source := from.Row(from.Bounds(), (y-area.Min.Y)*art.TileSize/tile)
		for x := range row {
			switch shade := source[x*step>>16]; shade {
			case art.Transparent:
			case Shadow:
				row[x] = shadow[row[x]]
			default:
				row[x] = shade
			}
		}
	}
}

// stepFor returns how far a pixel goes across the source, in 65,536ths.
func stepFor(tile int) int { return art.TileSize << 16 / tile }
