package pathfind

import (
	"image"

	"github.com/binday-game/binday/grid"
)

// layout numbers the tiles of a map and of a closed border around it, which
// spares searches any test for the edge.
type layout struct{ width, height int }

func (l layout) bounds() image.Rectangle { return image.Rect(0, 0, l.width, l.height) }

func (l layout) stride() int { return l.width + 2 }

func (l layout) size() int { return l.stride() * (l.height + 2) }

func (l layout) index(p image.Point) int { return (p.Y+1)*l.stride() + p.X + 1 }

// offset is how far a step moves an index.
func (l layout) offset(way grid.Direction) int {
	step := way.Step(image.Point{})
	return step.Y*l.stride() + step.X
}

func (l layout) contains(p image.Point) bool {
	return uint(p.X) < uint(l.width) && uint(p.Y) < uint(l.height)
}

// around returns the tiles of the map that are at most a step from p.
func (l layout) around(p image.Point) image.Rectangle {
	return image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2).Intersect(l.bounds())
}

// A wave has about two tiles in each row. Stored row by row, those of a large
// map lie on thousands of pages of memory, and a tile takes twice as long.
// So a Field cuts a large map, border included, into upright strips, and stores
// them one after another. A step east or west may then cross between strips,
// which is why small maps are better off without.
const (
	stripWidth  = 8
	stripedSide = 600 // the least width and height of a map that is cut
)

func (l layout) striped() bool { return min(l.width, l.height) >= stripedSide }

func (l layout) stripSize() int { return stripWidth * (l.height + 2) }

// cells is size, for a Field.
func (l layout) cells() int {
	if l.striped() {
		return (l.stride() + stripWidth - 1) / stripWidth * l.stripSize()
	}
	return l.size()
}

// cell is index, for a Field.
func (l layout) cell(p image.Point) int {
	if l.striped() {
		x := uint(p.X + 1)
		return int(x/stripWidth)*l.stripSize() + (p.Y+1)*stripWidth + int(x%stripWidth)
	}
	return l.index(p)
}

// cellSteps holds how far a step moves a cell. Steps west and east depend on
// the cell's remainder by stripWidth.
type cellSteps struct {
	striped  bool
	south    int
	sideways [stripWidth]struct{ west, east int32 }
}

func (l layout) cellSteps() cellSteps {
	steps := cellSteps{striped: l.striped(), south: l.stride()}
	for x := range steps.sideways {
		steps.sideways[x].west, steps.sideways[x].east = -1, 1
	}
	if l.striped() {
		across := int32(l.stripSize() - (stripWidth - 1))
		steps.south = stripWidth
		steps.sideways[0].west, steps.sideways[stripWidth-1].east = -across, across
	}
	return steps
}

// beside returns the cells to the west and east of one.
func (s *cellSteps) beside(at int32) (west, east int) {
	step := s.sideways[uint32(at)%stripWidth]
	return int(at + step.west), int(at + step.east)
}
