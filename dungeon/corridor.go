package dungeon

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// While a search runs, each tile that it has reached holds the way it was
// entered, above the bits of its kind.
const (
	wayShift = 3
	kindBits = 1<<wayShift - 1
)

// digger digs shortest corridors. It has a search of its own because maps must
// never change, and pathfind does not promise which shortest path it returns.
//
// The search is A*. On a grid a step either keeps the estimate or adds two to
// it, so it goes depth first by steps towards the goal, and when those run out
// tries one step away from each tile reached, the latest first.
type digger struct {
	canvas
	inside  image.Rectangle
	offsets [8]int  // of a step, by direction
	reached []int32 // in order
}

func newDigger(c canvas, bounds image.Rectangle) digger {
	return digger{
		canvas: c, inside: bounds.Inset(1), reached: make([]int32, 0, 256),
		offsets: [8]int{grid.North: -c.width, grid.East: 1, grid.South: c.width, grid.West: -1},
	}
}

// dig lays floor between two tiles outside rooms. A way always exists, since
// every room has a lane around it.
func (d *digger) dig(from, to image.Point) {
	d.reached = d.reached[:0]
	// The search starts as if heading north: it prefers north, west, south, east.
	found := d.approach(from, to, grid.North, to.X < from.X && to.Y >= from.Y)
	for tried := 0; !found; {
		latest := len(d.reached)
		for i := latest - 1; i >= tried && !found; i-- {
			found = d.detour(int(d.reached[i]), to)
		}
		tried = latest
	}
	tiles, first := d.tiles, d.index(from)
	for at := d.index(to); at != first; {
		way := tiles[at] >> wayShift
		tiles[at] = Floor
		at -= d.offsets[way&7]
	}
	tiles[first] = Floor
	for _, at := range d.reached {
		tiles[at] &= kindBits
	}
}

// detour approaches the goal from each free neighbour of a tile. Straight on is
// tried first, which keeps corridors from zigzagging, and then turns to the left.
func (d *digger) detour(at int, goal image.Point) bool {
	way := grid.Direction(d.tiles[at] >> wayShift)
	for range 4 {
		if next := at + d.offsets[way&7]; free(d.tiles[next]) {
			if p := d.point(next); p.In(d.inside) && d.approach(p, goal, way, false) {
				return true
			}
		}
		way = (way+2)%4 + 1
	}
	return false
}

// approach enters a tile by a way, and reports whether steps that all lead
// towards the goal can reach it. It sets out north or south unless acrossFirst,
// and turns only when it must. Such steps never meet the border.
func (d *digger) approach(from, goal image.Point, way grid.Direction, acrossFirst bool) bool {
	across, down := grid.East, grid.South
	columns, rows := goal.X-from.X, goal.Y-from.Y
	if columns < 0 {
		across, columns = grid.West, -columns
	}
	if rows < 0 {
		down, rows = grid.North, -rows
	}
	stepX, stepY := d.offsets[across], d.offsets[down]
	tiles, reached, root := d.tiles, d.reached, d.index(from)
	tiles[root] |= Tile(way) << wayShift
	reached = append(reached, int32(root))

	at := root
	for columns+rows > 0 {
		before := at
		for ; acrossFirst && columns > 0 && free(tiles[at+stepX]); columns-- {
			at += stepX
			tiles[at] |= Tile(across) << wayShift
			reached = append(reached, int32(at))
		}
		for ; rows > 0 && free(tiles[at+stepY]); rows-- {
			at += stepY
			tiles[at] |= Tile(down) << wayShift
			reached = append(reached, int32(at))
		}
		if at != before || !acrossFirst {
			acrossFirst = true
			continue
		}
		if at == root {
			break
		}
		// A dead end: go back a step.
		if tiles[at]>>wayShift == Tile(across) {
			at, columns = at-stepX, columns+1
		} else {
			at, rows = at-stepY, rows+1
		}
	}
	d.reached = reached
	return columns+rows == 0
}

// free reports whether a tile is stone or floor that the search has not reached.
func free(t Tile) bool { return t&^Floor == Stone }
