package spell

import (
	"fmt"
	"image"

	"github.com/binday-game/binday/grid"
)

// Footprint is a pattern of tiles.
type Footprint string

// The footprints. Plus, Blast and Cloud are centred on the first body within
// range, or else on the last tile in range; at range 0, on the caster.
const (
	Line  Footprint = "line"
	First Footprint = "first"
	Cone  Footprint = "cone"
	Ring  Footprint = "ring"
	Plus  Footprint = "plus"
	Blast Footprint = "blast"
	Cloud Footprint = "cloud"
	Self  Footprint = "self"
)

// Footprints lists every footprint.
func Footprints() []Footprint { return []Footprint{Line, First, Cone, Ring, Plus, Blast, Cloud, Self} }

// Shape is a footprint with its range.
type Shape struct {
	Footprint Footprint
	Range     int
}

// Ground is what a shape asks of the map.
type Ground interface {
	// Clear reports whether a spell can cover a tile and pass through it.
	Clear(image.Point) bool
	HasBody(image.Point) bool
}

// AppendTiles appends the tiles covered when cast from a tile one way, nearest
// first along a line. Walls and closed doors stop every shape.
func (s Shape) AppendTiles(dst []image.Point, ground Ground, from image.Point, way grid.Direction) []image.Point {
	switch s.Footprint {
	case Line, First:
		for p, n := way.Step(from), 0; n < s.Range && ground.Clear(p); p, n = way.Step(p), n+1 {
			if dst = append(dst, p); s.Footprint == First && ground.HasBody(p) {
				break
			}
		}
	case Cone:
		if ahead := way.Step(from); ground.Clear(ahead) {
			forward := way.Step(image.Point{})
			beyond, side := ahead.Add(forward), image.Pt(-forward.Y, forward.X)
			dst = appendClear(dst, ground, ahead, beyond.Sub(side), beyond, beyond.Add(side))
		}
	case Ring:
		dst = s.AppendAround(dst, ground, from)
	case Plus, Blast, Cloud:
		centre := from
		for n := 0; n < s.Range && ground.Clear(way.Step(centre)) && (n == 0 || !ground.HasBody(centre)); n++ {
			centre = way.Step(centre)
		}
		dst = s.AppendAround(dst, ground, centre)
	case Self:
		dst = append(dst, from)
	}
	return dst
}

// AppendAround appends the tiles of a shape that has a centre.
func (s Shape) AppendAround(dst []image.Point, ground Ground, centre image.Point) []image.Point {
	for offset := range grid.Points(image.Rect(-1, -1, 2, 2)) {
		middle, corner := offset == image.Point{}, offset.X != 0 && offset.Y != 0
		if (s.Footprint != Ring || !middle) && (s.Footprint != Plus || !corner) {
			dst = appendClear(dst, ground, centre.Add(offset))
		}
	}
	return dst
}

func appendClear(dst []image.Point, ground Ground, tiles ...image.Point) []image.Point {
	for _, p := range tiles {
		if ground.Clear(p) {
			dst = append(dst, p)
		}
	}
	return dst
}

// Thrown reports whether the shape lands around a centre at its range.
func (s Shape) Thrown() bool {
	return s.Footprint == Plus || s.Footprint == Blast || s.Footprint == Cloud
}

// Reach is how far ahead of the caster the shape is aimed.
func (s Shape) Reach() int {
	switch s.Footprint {
	case Cone:
		return 2
	case Ring, Self:
		return 1
	default:
		return max(1, s.Range)
	}
}

// String describes the shape in a few words.
func (s Shape) String() string {
	switch {
	case s.Footprint == Line:
		return fmt.Sprintf("line of %d", s.Range)
	case s.Footprint == First:
		return fmt.Sprintf("first body within %d", s.Range)
	case s.Footprint == Cone:
		return "cone of 2"
	case s.Thrown() && s.Range > 0:
		return fmt.Sprintf("%s on the first body within %d", s.Footprint, s.Range)
	}
	return string(s.Footprint)
}

// Towards returns the way from one tile to another along the longer axis. On a
// diagonal it keeps to the axis of the given way.
func Towards(from, to image.Point, tie grid.Direction) grid.Direction {
	d := to.Sub(from)
	across, down := max(d.X, -d.X), max(d.Y, -d.Y)
	horizontal := across > down || across == down && (tie == grid.East || tie == grid.West)
	switch {
	case across+down == 0:
		return tie
	case horizontal && d.X > 0:
		return grid.East
	case horizontal:
		return grid.West
	case d.Y > 0:
		return grid.South
	}
	return grid.North
}

// OpenGround is an empty floor, on which to draw a shape.
type OpenGround struct{}

// Clear is true everywhere.
func (OpenGround) Clear(image.Point) bool { return true }

// HasBody is false everywhere.
func (OpenGround) HasBody(image.Point) bool { return false }
