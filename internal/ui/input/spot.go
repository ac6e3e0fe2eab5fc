package input

import "image"

// Spot is where a pointer last pressed. The zero Spot is nowhere.
type Spot struct {
	at      image.Point
	pressed bool
}

// Press moves the spot, and reports whether that was by no more than some slack each way.
func (s *Spot) Press(at image.Point, slack int) (again bool) {
	again = s.pressed && reach(at.Sub(s.at)) <= slack
	*s = Spot{at, true}
	return again
}

// reach returns the longer side of a movement.
func reach(by image.Point) int { return max(by.X, -by.X, by.Y, -by.Y) }
