package dungeon

import "image"

// roomShape reports whether a tile is floor, by its offset from the room's middle
// and the offset of the room's last tile. The middle row and column always are.
type roomShape func(offset, last image.Point) bool

// minShapedSide is the shortest side of a room that is more than a rectangle.
const minShapedSide = 5

var roomShapes = [...]roomShape{plainRoom, roundRoom, roundRoom, crossRoom, pillaredRoom}

func plainRoom(_, _ image.Point) bool { return true }

// roundRoom is the ellipse that touches the outer edges of the room's tiles.
func roundRoom(offset, last image.Point) bool {
	width, height := 2*last.X+1, 2*last.Y+1
	x, y := 2*offset.X*height, 2*offset.Y*width
	return x*x+y*y <= width*width*height*height
}

func crossRoom(offset, last image.Point) bool {
	return abs(offset.X) <= last.X/2 || abs(offset.Y) <= last.Y/2
}

// pillaredRoom has a row of pillars one tile in from two of its walls.
func pillaredRoom(offset, last image.Point) bool {
	if last.X < last.Y {
		offset, last = image.Pt(offset.Y, offset.X), image.Pt(last.Y, last.X)
	}
	return abs(offset.Y) != last.Y-1 || offset.X%2 == 0 || abs(offset.X) == last.X
}

func abs(n int) int { return max(n, -n) }
