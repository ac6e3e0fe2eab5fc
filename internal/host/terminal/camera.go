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
	// grow is the cells that a large tile has over a small one, and trim those cut from each
	// side of the picture.
	grow, trim image.Point
}

func (c *camera) pitch() image.Point { return image.Pt(tileWidth, 1).Add(c.grow) }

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
	*c = camera{area: area, tiles: image.Rectangle{Min: corner, Max: corner.Add(size)}}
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

func (c *camera) cellsOf(tile image.Point) image.Rectangle {
	corner, pitch := c.area.Min.Sub(c.trim), c.pitch()
	tile = tile.Sub(c.tiles.Min)
	return box(corner.X+tile.X*pitch.X, corner.Y+tile.Y*pitch.Y, pitch.X, pitch.Y)
}

// cellOf returns the cell of a tile's face.
func (c *camera) cellOf(tile image.Point) image.Point { return c.cellsOf(tile).Min.Add(c.grow.Div(2)) }

func (c *camera) tileAt(at image.Point) image.Point {
	at = at.Sub(c.area.Min).Add(c.trim)
	return c.tiles.Min.Add(image.Pt(at.X/c.pitch().X, at.Y/c.pitch().Y))
}
