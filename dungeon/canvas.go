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

// raiseWalls turns to wall all stone that touches an open tile. The map holds
// only built-in tiles, and its border is closed.
func (c *canvas) raiseWalls() {
	// Each column's last three tiles, a bit each: on for an open one.
	history := make([]uint8, c.width+2)
	for y := range len(c.tiles) / c.width {
		below := c.tiles[min(y+1, len(c.tiles)/c.width-1)*c.width:][:c.width]
		for x, tile := range below {
			history[x+1] = history[x+1]<<1&7 | uint8(count(tile >= Floor))
		}
		row := c.tiles[y*c.width:][:c.width]
		for x, tile := range row {
			row[x] = max(tile, Tile(count(history[x]|history[x+1]|history[x+2] != 0)))
		}
	}
}
