package grid

import (
	"cmp"
	"image"
)

// Direction is one of the eight ways to step. The zero Direction is none.
type Direction uint8

// The four straight directions, and the four diagonals. North is towards
// smaller y.
const (
	North Direction = iota + 1
	East
	South
	West
	NorthEast
	SouthEast
	SouthWest
	NorthWest
)

var offsets = [...]image.Point{
	North: {0, -1}, East: {1, 0}, South: {0, 1}, West: {-1, 0},
	NorthEast: {1, -1}, SouthEast: {1, 1}, SouthWest: {-1, 1}, NorthWest: {-1, -1},
}

// Directions returns north, east, south and west: the order that breaks ties.
func Directions() [4]Direction {
	return [4]Direction{North, East, South, West}
}

// Compass returns all eight directions in the order that breaks ties: those of
// [Directions], and then the diagonals clockwise from north-east.
func Compass() [8]Direction {
	return [8]Direction{North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest}
}

// Towards returns the direction in which one tile lies from another: a
// diagonal unless they share a row or a column, and none if they are the same.
func Towards(from, to image.Point) Direction {
	return [3][3]Direction{
		{NorthWest, North, NorthEast},
		{West, 0, East},
		{SouthWest, South, SouthEast},
	}[1+cmp.Compare(to.Y, from.Y)][1+cmp.Compare(to.X, from.X)]
}

// Step returns the neighbour of p in the direction, or p if there is no
// direction.
func (d Direction) Step(p image.Point) image.Point {
	if d > NorthWest {
		return p
	}
	return p.Add(offsets[d])
}

// Diagonal reports whether a step in the direction changes both x and y.
func (d Direction) Diagonal() bool { return d >= NorthEast && d <= NorthWest }

// Opposite returns the direction that undoes a step in d, or none.
func (d Direction) Opposite() Direction {
	return Towards(d.Step(image.Point{}), image.Point{})
}

// String returns "north", "east", "south", "west", a diagonal such as
// "north-east", or "none".
func (d Direction) String() string {
	if d > NorthWest {
		d = 0
	}
	return [...]string{
		"none", "north", "east", "south", "west",
		"north-east", "south-east", "south-west", "north-west",
	}[d]
}
