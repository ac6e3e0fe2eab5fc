package campaign

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// Plot is a yard that is being laid out: an outline, and the pieces on it so far. It never
// changes. Its tiles count from the corner of the wall that goes round it.
type Plot struct {
	Size image.Point
	// crowd is the most enemies that a wave may have.
	crowd int
	// open is on where a body can walk, plain where there is only floor, and free where that
	// floor is not part of a piece or beside one, so that each keeps its shape.
	open, plain, free perTile[bool]
	cells             []Cell
}

// perTile has a value for each tile of the largest yard, with its wall. It is an array because a
// check may try a piece in many thousands of places, each on a copy.
type perTile[T bool | int] [YardHeight + 2][YardWidth + 2]T

func (t *perTile[T]) at(p image.Point) T { return t[p.Y][p.X] }

func (t *perTile[T]) set(p image.Point, value T) { t[p.Y][p.X] = value }

// NewPlot returns an outline with nothing added.
func (c *Campaign) NewPlot(outline Sketch) Plot {
	corner := image.Pt(1, 1)
	p := Plot{Size: outline.Size.Add(corner.Mul(2)), crowd: int(c.Yards.MostEnemies)}
	p.cover(outline, corner)
	p.note(outline, corner)
	p.free = p.plain
	return p
}

func (p *Plot) cover(s Sketch, at image.Point) {
	for _, cell := range s.Cells {
		p.open.set(cell.At.Add(at), !cell.Blocks)
		p.plain.set(cell.At.Add(at), cell.IsPlain())
	}
}

// note adds to a list of cells that is this plot's own.
func (p *Plot) note(s Sketch, at image.Point) {
	p.cells = slices.Concat(p.cells, s.Cells)
	for i := len(p.cells) - len(s.Cells); i < len(p.cells); i++ {
		p.cells[i].At = p.cells[i].At.Add(at)
	}
}

// With returns the plot with a piece added at one of its Corners. It reports false if the piece
// is not all on free floor, or leaves the yard cramped.
func (p Plot) With(piece Sketch, at image.Point) (Plot, bool) {
	for _, cell := range piece.Cells {
		if tile := cell.At.Add(at); !p.plain.at(tile) || !cell.IsPlain() && !p.free.at(tile) {
			return Plot{}, false
		}
	}
	p.cover(piece, at)
	if !p.HasWaysRound() || !p.HasRoom() {
		return Plot{}, false
	}
	p.note(piece, at)
	for _, cell := range piece.Cells {
		p.free.set(cell.At.Add(at), false)
		for _, way := range grid.Directions() {
			if !cell.IsPlain() {
				p.free.set(way.Step(cell.At.Add(at)), false)
			}
		}
	}
	return p, true
}

// Corners returns everywhere that a piece's first tile could go with all of it inside the wall.
func (p Plot) Corners(piece Sketch) []image.Point {
	return slices.Collect(grid.Points(image.Rectangle{Min: image.Pt(1, 1), Max: p.Size.Sub(piece.Size)}))
}

// Plain returns the tiles that are only floor.
func (p Plot) Plain() []image.Point {
	tiles := make([]image.Point, 0, YardWidth*YardHeight)
	for tile := range grid.Points(image.Rectangle{Max: p.Size}) {
		if p.plain.at(tile) {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// Ring returns where the first wave may stand, if the hero starts on a tile.
func (p Plot) Ring(start image.Point) []image.Point {
	return slices.DeleteFunc(p.Plain(), func(tile image.Point) bool {
		gap := tile.Sub(start)
		steps := max(gap.X, -gap.X) + max(gap.Y, -gap.Y)
		return steps < nearestFoe || steps > farthestFoe
	})
}

// Suits reports whether there is room for the largest wave, if the hero starts on a tile.
func (p Plot) Suits(start image.Point) bool { return len(p.Ring(start)) >= p.crowd }

// HasRoom reports whether any start suits.
func (p Plot) HasRoom() bool { return slices.ContainsFunc(p.Plain(), p.Suits) }

// HasWaysRound reports whether the open ground is all joined, and would still be if any one
// tile of it were taken. So there is no doorway to fight from, and no dead end.
func (p Plot) HasWaysRound() bool {
	search := cutSearch{open: &p.open}
	parts := 0
	for tile := range grid.Points(image.Rectangle{Max: p.Size}) {
		if p.open.at(tile) && search.depths.at(tile) == 0 {
			parts++
			search.visit(tile, 1)
		}
		if parts > 1 || search.found {
			return false
		}
	}
	return parts == 1
}

// cutSearch is Hopcroft and Tarjan's search for a cut vertex.
type cutSearch struct {
	open   *perTile[bool]
	depths perTile[int]
	found  bool
}

// visit returns the least depth that a tile, or any found from it, is next to.
func (s *cutSearch) visit(tile image.Point, depth int) (highest int) {
	s.depths.set(tile, depth)
	highest = depth
	branches := 0
	for _, way := range grid.Directions() {
		switch next := way.Step(tile); {
		case s.found || !s.open.at(next):
		case s.depths.at(next) > 0:
			highest = min(highest, s.depths.at(next))
		default:
			reached := s.visit(next, depth+1)
			branches++
			s.found = s.found || depth > 1 && reached >= depth || depth == 1 && branches > 1
			highest = min(highest, reached)
		}
	}
	return highest
}

// Map returns it with a wall wherever floor has an edge, and with no start.
func (p Plot) Map() *dungeon.Map {
	m := &dungeon.Map{Terrain: grid.New[dungeon.Tile](p.Size.X, p.Size.Y)}
	for _, cell := range p.cells {
		for near := range grid.Points(image.Rectangle{Min: cell.At, Max: cell.At.Add(image.Pt(1, 1))}.Inset(-1)) {
			if !cell.Wall && m.Terrain.At(near) == dungeon.Stone {
				m.Terrain.Set(near, dungeon.Wall)
			}
		}
		m.Terrain.Set(cell.At, tileOf(cell))
		if cell.Kind != "" {
			m.Objects = append(m.Objects, dungeon.Object{Kind: cell.Object(), At: cell.At})
		}
	}
	return m
}
