package dungeon

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/raster"
)

// canvas is a map's own tiles in reading order, for loops that know they stay
// on the map.
type canvas struct {
	tiles []Tile
	width int
}

func newCanvas(terrain *grid.Grid[Tile]) canvas {
	return canvas{tiles: (*raster.Cells[Tile])(terrain).Values(), width: terrain.Bounds().Dx()}
}

func (c *canvas) index(p image.Point) int { return p.Y*c.width + p.X }

func (c *canvas) point(index int) image.Point {
	y := int(uint32(index) / uint32(c.width))
	return image.Pt(index-y*c.width, y)
}

// fill paints a rectangle. Most are a few tiles wide, so a row is a few wide
// writes, the last overlapping the one before.
func (c *canvas) fill(r image.Rectangle, tile Tile) {
	tiles, stride, width := c.tiles, c.width, r.Dx()
	first, end := c.index(r.Min), r.Max.Y*stride
	switch {
	case width >= 4:
		four := [4]Tile{tile, tile, tile, tile}
		for at := first; at < end; at += stride {
			row := tiles[at : at+width]
			for x := 0; x < width-4; x += 4 {
				*(*[4]Tile)(row[x:]) = four
			}
			*(*[4]Tile)(row[width-4:]) = four
		}
	case width > 0:
		for at := first; at < end; at += stride {
			tiles[at], tiles[at+width/2], tiles[at+width-1] = tile, tile, tile
		}
	}
}
