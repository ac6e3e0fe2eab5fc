package dungeon

import (
	"image"
	"math/rand/v2"

	"github.com/binday-game/binday/grid"
)

// What it costs for a vault to cover a tile, or to lie next to it.
const (
	wallCost      = 1
	passageCost   = 3
	roomCost      = 6
	furnishedCost = 200
	forbiddenCost = 1 << 36 // more than any sum of the others
)

// siteCosts is a table of sums: each entry is the cost of all the tiles above it
// and to its left. Sums may wrap, and still give the right differences.
type siteCosts struct {
	sums   []uint64
	stride int
	bounds image.Rectangle
}

func newSiteCosts(d *draft, rooms []image.Rectangle) siteCosts {
	inRoom, furnished := d.cover(rooms), d.cover(d.furnished(rooms))
	c := siteCosts{stride: d.bounds.Dx() + 1, bounds: d.bounds}
	c.sums = make([]uint64, c.stride*(d.bounds.Dy()+1))
	for p := range grid.Points(d.bounds) {
		var cost uint64
		switch at := d.at(p); {
		case d.is(at, taken|gate):
			cost = forbiddenCost
		case furnished[at] || d.tiles[at] >= FirstOwnTile:
			cost = furnishedCost
		case inRoom[at]:
			cost = roomCost
		case d.is(at, open):
			cost = passageCost
		case d.tiles[at] == Wall:
			cost = wallCost
		}
		i := p.Y*c.stride + p.X
		c.sums[i+c.stride+1] = cost + c.sums[i+1] + c.sums[i+c.stride] - c.sums[i]
	}
	return c
}

// furnished returns, with their walls, the rooms that hold more than bare floor.
// An earlier vault is one.
func (d *draft) furnished(rooms []image.Rectangle) (found []image.Rectangle) {
	for _, room := range rooms {
		for p := range grid.Points(room.Intersect(d.bounds)) {
			if at := d.at(p); d.tiles[at] != Floor || d.is(at, taken) {
				found = append(found, room.Inset(-1))
				break
			}
		}
	}
	return found
}

func (c siteCosts) of(r image.Rectangle) uint64 {
	top, bottom := r.Min.Y*c.stride, r.Max.Y*c.stride
	return c.sums[bottom+r.Max.X] - c.sums[bottom+r.Min.X] - c.sums[top+r.Max.X] + c.sums[top+r.Min.X]
}

// pick returns one of the cheapest places for a vault, with a lane around it
// inside the border. Each later try is more willing to take a dearer one.
func (c siteCosts) pick(size image.Point, try int, random *rand.Rand) (corner image.Point, found bool) {
	corners := image.Rectangle{Min: image.Pt(2, 2), Max: c.bounds.Max.Sub(size).Sub(image.Pt(1, 1))}
	cost := func(p image.Point) uint64 { return c.of(image.Rectangle{Min: p, Max: p.Add(size)}.Inset(-1)) }
	least := uint64(forbiddenCost)
	for p := range grid.Points(corners) {
		least = min(least, cost(p))
	}
	limit := min(least+uint64(size.X*size.Y)*uint64(1+try*try)/4, forbiddenCost-1)
	choices := 0
	for p := range grid.Points(corners) {
		choices += count(cost(p) <= limit)
	}
	if choices == 0 {
		return corner, false
	}
	skip := random.IntN(choices)
	for p := range grid.Points(corners) {
		skip -= count(cost(p) <= limit)
		if skip < 0 {
			return p, true
		}
	}
	return corner, false
}
