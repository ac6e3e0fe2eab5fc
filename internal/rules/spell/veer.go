package spell

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

// Veer is a way as a body that faces somewhere sees it.
type Veer uint8

// The veers, clockwise.
const (
	Ahead Veer = iota
	Right
	Back
	Left
)

// VeerNames lists the veers in order.
func VeerNames() []string { return []string{"ahead", "right", "back", "left"} }

// VeerNamed returns the veer that a campaign file names, or else Ahead.
func VeerNamed(name string) Veer { return Veer(max(0, slices.Index(VeerNames(), name))) }

func (v Veer) String() string { return VeerNames()[v] }

// From returns the way that it is for a body that faces one way.
func (v Veer) From(facing grid.Direction) grid.Direction {
	ways := grid.Directions()
	return ways[(int(facing-grid.North)+int(v))%len(ways)]
}

// Side is a side of a body.
type Side string

// The sides.
const (
	FrontSide Side = "front"
	Flank     Side = "side"
	BackSide  Side = "back"
)

// Sides lists them.
func Sides() []Side { return []Side{FrontSide, Flank, BackSide} }

// SideOf returns the side of a body that is towards a tile, or nothing if the body is on that
// tile. A diagonal is to its side.
func SideOf(body image.Rectangle, facing grid.Direction, from image.Point) Side {
	offset := from.Sub(Nearest(body, from))
	ahead := dot(offset, facing.Step(image.Point{}))
	across := dot(offset, Right.From(facing).Step(image.Point{}))
	across = max(across, -across)
	switch {
	case from.In(body):
		return ""
	case ahead > across:
		return FrontSide
	case -ahead > across:
		return BackSide
	}
	return Flank
}
