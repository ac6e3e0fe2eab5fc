package grid

import "image"

// Direction is one of the four ways to step. The zero Direction is none.
type Direction uint8

// The four directions. North is towards smaller y.
const (
	North Direction = iota + 1
	East
	South
	West
)

// Directions returns north, east, south and west: the order that breaks ties.
func Directions() [4]Direction {
	return [4]Direction{North, East, South, West}
}

// Step returns the neighbour of p in the direction, or p if there is no
// direction.
func (d Direction) Step(p image.Point) image.Point {
	switch d {
	case North:
		p.Y--
	case East:
		p.X++
	case South:
		p.Y++
	case West:
		p.X--
	}
	return p
}

// String returns "north", "east", "south", "west" or "none".
func (d Direction) String() string {
	switch d {
	case North:
		return "north"
	case East:
		return "east"
	case South:
		return "south"
	case West:
		return "west"
	}
	return "none"
}
