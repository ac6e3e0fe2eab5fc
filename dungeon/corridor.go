package dungeon

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// digger digs shortest corridors. It has a search of its own because maps must
// never change, and pathfind does not promise which shortest path it returns.
type digger struct {
	terrain   *grid.Grid[Tile]
	inside    image.Rectangle
	arrivedBy *grid.Grid[grid.Direction] // none where the search has not been
	visited   []image.Point
	// On a grid, a step either keeps A*'s estimate or adds two to it, so two
	// stacks replace a heap.
	direct, detours []move
}

type move struct {
	to  image.Point
	way grid.Direction
}

func newDigger(terrain *grid.Grid[Tile]) digger {
	bounds := terrain.Bounds()
	return digger{terrain: terrain, inside: bounds.Inset(1), arrivedBy: grid.New[grid.Direction](bounds.Dx(), bounds.Dy())}
}

// dig lays floor between two tiles outside rooms. A way always exists, since
// every room has a lane around it.
func (d *digger) dig(from, to image.Point) {
	d.direct, d.detours = append(d.direct[:0], move{from, grid.North}), d.detours[:0]
	for d.arrivedBy.At(to) == 0 {
		if len(d.direct) == 0 {
			d.direct, d.detours = d.detours, d.direct
		}
		m := d.direct[len(d.direct)-1]
		d.direct = d.direct[:len(d.direct)-1]
		if d.arrivedBy.At(m.to) == 0 {
			d.visit(m, to)
		}
	}
	for p := to; p != from; p = p.Sub(d.arrivedBy.At(p).Step(image.Point{})) {
		d.terrain.Set(p, Floor)
	}
	d.terrain.Set(from, Floor)
	for _, p := range d.visited {
		d.arrivedBy.Set(p, 0)
	}
	d.visited = d.visited[:0]
}

// visit stacks the moves from a tile. Straight on goes last, to be tried
// first, which keeps corridors from zigzagging.
func (d *digger) visit(m move, goal image.Point) {
	d.arrivedBy.Set(m.to, m.way)
	d.visited = append(d.visited, m.to)
	for turn := range 4 {
		way := grid.Directions()[(int(m.way)+turn)%4]
		next := way.Step(m.to)
		if tile := d.terrain.At(next); tile == Wall || tile == Door || !next.In(d.inside) || d.arrivedBy.At(next) != 0 {
			continue
		}
		if distance(next, goal) < distance(m.to, goal) {
			d.direct = append(d.direct, move{next, way})
		} else {
			d.detours = append(d.detours, move{next, way})
		}
	}
}
