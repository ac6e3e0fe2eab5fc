package spell

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

// Footprint is a pattern of tiles.
type Footprint string

// The footprints. Plus, Blast, Cloud and Drawn are centred on the first body within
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
	Drawn Footprint = "drawn"

	// These spread from the caster, as far as the range.
	Diamond   Footprint = "diamond"
	Cross     Footprint = "cross"
	Diagonals Footprint = "diagonals"
	Quarters  Footprint = "quarters"
	// Between is the box that has the caster and another of its kind at its corners. Only the
	// rules know where that other is, so they ask [AppendBetween].
	Between Footprint = "between"
)

// Footprints lists every footprint.
func Footprints() []Footprint {
	return []Footprint{
		Line, First, Cone, Ring, Plus, Blast, Cloud, Self, Drawn, Diamond, Cross, Diagonals, Quarters, Between,
	}
}

// Shape is a footprint with its range.
type Shape struct {
	Footprint Footprint
	Range     int
	Drawing   Drawing

	// Sling, if a body is within so many tiles ahead, has it hit that body and go off from there.
	Sling int
	// Wide adds the tile on either side of each. Chains adds every body that touches one that it hits.
	Wide, Chains bool
}

// Ground is what a shape asks of the map.
type Ground interface {
	// Clear reports whether a spell can cover a tile and pass through it.
	Clear(image.Point) bool
	HasBody(image.Point) bool
	// StopsLines reports whether a tile has a body that a line hits and goes no farther than.
	StopsLines(image.Point) bool
}

// AppendTiles appends the tiles covered when cast from a tile one way, nearest
// first along a line. Walls and closed doors stop every shape.
func (s Shape) AppendTiles(dst []image.Point, ground Ground, from image.Point, way grid.Direction) []image.Point {
	start, origin := len(dst), from
	if s.Sling > 0 {
		if body, found := firstBody(ground, from, way, s.Sling); found {
			origin = body
			dst = append(dst, body)
		}
	}
	dst = s.appendFootprint(dst, ground, origin, way)
	if s.Sling == 0 && !s.Wide && !s.Chains {
		return dst
	}
	return append(dst[:start], s.grown(dst[start:], ground, from, way)...)
}

func (s Shape) appendFootprint(dst []image.Point, ground Ground, from image.Point, way grid.Direction) []image.Point {
	switch s.Footprint {
	case Line, First:
		p := way.Step(from)
		for n := 0; n < s.Range && ground.Clear(p); n++ {
			dst = append(dst, p)
			if s.Footprint == First && ground.HasBody(p) || ground.StopsLines(p) {
				break
			}
			p = way.Step(p)
		}
	case Cone:
		if ahead := way.Step(from); ground.Clear(ahead) {
			forward := way.Step(image.Point{})
			beyond := ahead.Add(forward)
			side := image.Pt(-forward.Y, forward.X)
			dst = appendClear(dst, ground, ahead, beyond.Sub(side), beyond, beyond.Add(side))
		}
	case Ring:
		dst = s.AppendAround(dst, ground, from, way)
	case Plus, Blast, Cloud, Drawn:
		centre := from
		for n := 0; n < s.Range && ground.Clear(way.Step(centre)) && (n == 0 || !ground.HasBody(centre)); n++ {
			centre = way.Step(centre)
		}
		dst = s.AppendAround(dst, ground, centre, way)
	case Self:
		dst = append(dst, from)
	case Diamond:
		dst = appendDiamond(dst, ground, from, s.Range)
	case Cross:
		dst = appendRays(dst, ground, from, s.Range, straight)
	case Diagonals:
		dst = appendRays(dst, ground, from, s.Range, slanting)
	case Quarters:
		dst = appendQuarters(dst, ground, Box(from, 1), way, s.Range)
	case Between:
	}
	return dst
}

// The offsets of the shapes that have a centre, in reading order.
var (
	square = []image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
	ring   = []image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
	plus   = []image.Point{{0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}}
)

// AppendAround appends the tiles of a shape that has a centre.
func (s Shape) AppendAround(dst []image.Point, ground Ground, centre image.Point, way grid.Direction) []image.Point {
	offsets := square
	switch s.Footprint {
	case Drawn:
		return s.Drawing.appendTiles(dst, ground, centre, way)
	case Ring:
		offsets = ring
	case Plus:
		offsets = plus
	default:
	}
	for _, offset := range offsets {
		if p := centre.Add(offset); ground.Clear(p) {
			dst = append(dst, p)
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

// CannotCover is a quick way to rule out a tile, given its offset from the caster. It may be
// false of one that is not covered.
func (s *Shape) CannotCover(offset image.Point) bool {
	if s.Sling > 0 || s.Wide || s.Chains {
		return false
	}
	x, y := max(offset.X, -offset.X), max(offset.Y, -offset.Y)
	across, along := min(x, y), max(x, y)
	switch s.Footprint {
	case Line, First, Cross:
		return across > 0 || along > s.Range
	case Plus, Blast, Cloud:
		return across > 1 || along > s.Range+1
	case Cone, Ring:
		return along > s.Reach()
	case Diamond:
		return x+y > s.Range
	default:
		return false
	}
}

// Thrown reports whether the shape lands around a centre at its range.
func (s Shape) Thrown() bool {
	return s.Footprint == Plus || s.Footprint == Blast || s.Footprint == Cloud || s.Footprint == Drawn
}

// CoversCaster reports whether, on open ground, it covers the tile that it is cast from.
func (s Shape) CoversCaster() bool {
	return slices.Contains(s.AppendTiles(nil, OpenGround{}, image.Point{}, grid.East), image.Point{})
}

// Turns reports whether the way that it is cast can change what it covers.
func (s Shape) Turns() bool {
	return s.Sling > 0 || s.Wide || s.IsAimed()
}

// IsAimed reports whether its footprint lies one way, and not all round the caster.
func (s Shape) IsAimed() bool {
	switch s.Footprint {
	case Ring, Self, Diamond, Cross, Diagonals, Between:
		return false
	default:
		return s.Range > 0 || s.Footprint == Cone || s.Footprint == Drawn
	}
}

// IsLine reports whether it is a line, or the first body on one.
func (s Shape) IsLine() bool { return s.Footprint == Line || s.Footprint == First }

// NeedsRange reports whether a footprint covers nothing without one.
func (f Footprint) NeedsRange() bool {
	return slices.Contains([]Footprint{Line, First, Diamond, Cross, Diagonals, Quarters, Between}, f)
}

// Reach is how far ahead of the caster the shape is aimed.
func (s Shape) Reach() int {
	switch s.Footprint {
	case Cone:
		return 2
	case Ring, Self:
		return 1
	default:
	}
	reach := max(1, s.Range)
	if s.Range == 0 {
		for offset := range s.Drawing.Offsets() {
			reach = max(reach, offset.X)
		}
	}
	return reach
}

// Noun names the footprint, as in "plus".
func (s Shape) Noun() string {
	if s.Footprint == Drawn {
		return fmt.Sprintf("pattern of %d", len(s.Drawing)/2)
	}
	return string(s.Footprint)
}

// String describes the shape in a few words.
func (s Shape) String() string {
	words := s.footprintWords()
	if s.Wide {
		words = "wide " + words
	}
	if s.Sling > 0 {
		words += fmt.Sprintf(", slung up to %d", s.Sling)
	}
	if s.Chains && s.Footprint == Self {
		return "all that touch it"
	}
	if s.Chains {
		words += " and all that touch"
	}
	return words
}

func (s Shape) footprintWords() string {
	switch {
	case s.Footprint == Diamond || s.Footprint == Cross || s.Footprint == Diagonals:
		return fmt.Sprintf("%s of %d", s.Footprint, s.Range)
	case s.Footprint == Quarters:
		return "two opposite quarters"
	case s.Footprint == Between:
		return "box between two of them"
	case s.Footprint == Line:
		return fmt.Sprintf("line of %d", s.Range)
	case s.Footprint == First:
		return fmt.Sprintf("first body within %d", s.Range)
	case s.Footprint == Cone:
		return "cone of 2"
	case s.Thrown() && s.Range > 0:
		return fmt.Sprintf("%s on the first body within %d", s.Noun(), s.Range)
	}
	return s.Noun()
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

// StopsLines is false everywhere.
func (OpenGround) StopsLines(image.Point) bool { return false }
