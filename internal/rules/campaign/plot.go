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
	c    *Campaign
	Size image.Point
	// open is on where a body can walk, plain where there is only floor, and free where that
	// floor is not part of a piece or beside one, so that each keeps its shape.
	open, plain, free *grid.Mask
	cells             []Cell
}

// NewPlot returns an outline with nothing added.
func (c *Campaign) NewPlot(outline Sketch) Plot {
	size := outline.Size.Add(image.Pt(2, 2))
	p := Plot{c: c, Size: size}
	p.open = grid.NewMask(size.X, size.Y)
	p.plain = p.open.Clone()
	p.put(outline, image.Pt(1, 1))
	p.free = p.plain.Clone()
	return p
}

func (p *Plot) put(s Sketch, at image.Point) {
	for _, cell := range s.Cells {
		cell.At = cell.At.Add(at)
		p.open.Set(cell.At, !p.c.blocks(cell))
		p.plain.Set(cell.At, cell.IsPlain())
		p.cells = append(p.cells, cell)
	}
}

// With returns the plot with a piece added. It reports false if the piece is not all on free
// floor, or leaves the yard cramped.
func (p Plot) With(piece Sketch, at image.Point) (Plot, bool) {
	for _, cell := range piece.Cells {
		if tile := cell.At.Add(at); !p.plain.At(tile) || !cell.IsPlain() && !p.free.At(tile) {
			return p, false
		}
	}
	p.open, p.plain, p.free = p.open.Clone(), p.plain.Clone(), p.free.Clone()
	p.cells = slices.Clip(p.cells)
	p.put(piece, at)
	for _, cell := range piece.Cells {
		p.free.Set(cell.At.Add(at), false)
		for _, way := range grid.Directions() {
			if !cell.IsPlain() {
				p.free.Set(way.Step(cell.At.Add(at)), false)
			}
		}
	}
	return p, p.HasWaysRound() && p.HasRoom()
}

// Corners returns everywhere that a piece's first tile could go with all of it inside the wall.
func (p Plot) Corners(piece Sketch) []image.Point {
	return slices.Collect(grid.Points(image.Rectangle{Min: image.Pt(1, 1), Max: p.Size.Sub(piece.Size)}))
}

// Plain returns the tiles that are only floor.
func (p Plot) Plain() (tiles []image.Point) {
	for tile := range grid.Points(p.plain.Bounds()) {
		if p.plain.At(tile) {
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
func (p Plot) Suits(start image.Point) bool { return len(p.Ring(start)) >= int(p.c.Yards.MostEnemies) }

// HasRoom reports whether any start suits.
func (p Plot) HasRoom() bool { return slices.ContainsFunc(p.Plain(), p.Suits) }

// HasWaysRound reports whether the open ground is all joined, and would still be if any one
// tile of it were taken. So there is no doorway to fight from, and no dead end.
func (p Plot) HasWaysRound() bool {
	// This is Hopcroft and Tarjan's search for cut vertices.
	depths := grid.New[int](p.Size.X, p.Size.Y)
	cut := false
	var visit func(tile image.Point, depth int) (highest int)
	visit = func(tile image.Point, depth int) (highest int) {
		depths.Set(tile, depth)
		highest = depth
		branches := 0
		for _, way := range grid.Directions() {
			switch next := way.Step(tile); {
			case !p.open.At(next):
			case depths.At(next) > 0:
				highest = min(highest, depths.At(next))
			default:
				reached := visit(next, depth+1)
				branches++
				cut = cut || depth > 1 && reached >= depth || depth == 1 && branches > 1
				highest = min(highest, reached)
			}
		}
		return highest
	}
	parts := 0
	for tile := range grid.Points(p.open.Bounds()) {
		if p.open.At(tile) && depths.At(tile) == 0 {
			parts++
			visit(tile, 1)
		}
	}
	return parts == 1 && !cut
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
