package game

import "image"

// occupants has the index of the living body on each tile, plus one. All that is off it is empty.
type occupants struct {
	size  image.Point
	cells []int32
}

func newOccupants(size image.Point) occupants { return occupants{size, make([]int32, size.X*size.Y)} }

func (o *occupants) holds(p image.Point) bool {
	return uint(p.X) < uint(o.size.X) && uint(p.Y) < uint(o.size.Y)
}

// at returns the body on a tile, or nobody.
func (o *occupants) at(p image.Point) int {
	if !o.holds(p) {
		return nobody
	}
	return int(o.cells[p.Y*o.size.X+p.X]) - 1
}

func (o *occupants) set(p image.Point, index int) {
	if o.holds(p) {
		o.cells[p.Y*o.size.X+p.X] = int32(index) + 1
	}
}
