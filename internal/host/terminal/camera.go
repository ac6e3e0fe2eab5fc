package terminal

import (
	"image"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// tileWidth is in cells, which are twice as high as they are wide.
const tileWidth = 2

// camera says which tiles are in an area of the terminal.
type camera struct {
	area, tiles image.Rectangle
}

// follow scrolls as little as it can, since text cannot glide.
func (c *camera) follow(b *screen.Board, area image.Rectangle) {
	size, floor, hero := image.Pt(area.Dx()/tileWidth, area.Dy()), b.View.Terrain.Bounds().Size(), b.View.Hero.At
	corner, target, margin := c.tiles.Min, hero, image.Pt(max(11, size.X/3), max(8, size.Y/3))
	if f := b.Focus; f != nil && f.ByKeys && f.Target.Kind == input.Tile {
		target, margin = f.Target.Tile, image.Pt(2, 2)
	}
	if area != c.area || !target.In(c.tiles) {
		corner = target.Sub(size.Div(2))
	}
	corner.X = scroll(corner.X, size.X, floor.X, target.X, margin.X)
	corner.Y = scroll(corner.Y, size.Y, floor.Y, target.Y, margin.Y)
	c.area, c.tiles = area, image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// scroll returns the first tile to show along one axis.
func scroll(first, shown, floor, target, margin int) int {
	if floor <= shown {
		return (floor - shown) / 2
	}
	margin = min(margin, (shown-1)/2)
	first = max(min(first, target-margin), target+margin+1-shown)
	return max(0, min(first, floor-shown))
}

func (c *camera) cellOf(tile image.Point) image.Point {
	tile = tile.Sub(c.tiles.Min)
	return c.area.Min.Add(image.Pt(tile.X*tileWidth, tile.Y))
}

func (c *camera) tileAt(at image.Point) image.Point {
	at = at.Sub(c.area.Min)
	return c.tiles.Min.Add(image.Pt(at.X/tileWidth, at.Y))
}
