package chute

import (
	"image"
	"math/bits"

	"github.com/binday-game/binday/grid"
)

// index finds the few things near the bin, so that a frame costs the same however
// many a stage has.
type index struct {
	goals, papers, cans, bags, compactors columns
	floating                              uint64 // bags
	// winds has a bit for each way that the gusts blow on a tile, the sky's included.
	winds *grid.Grid[uint8]
}

// skyRows is how far above a stage its gusts can reach.
const skyRows = 8

// columns has, for each column of tiles, a bit for each thing that can be in it.
type columns []uint64

// indexSet has a bit for each of some indexes.
type indexSet uint64

func (t indexSet) each(yield func(int) bool) {
	for t != 0 && yield(bits.TrailingZeros64(uint64(t))) {
		t &= t - 1
	}
}

// within returns the things that may touch some pixels.
func (c columns) within(area image.Rectangle) (found indexSet) {
	for x := max(0, area.Min.X/TileSize); x <= min(area.Max.X/TileSize, len(c)-1); x++ {
		found |= indexSet(c[x])
	}
	return found
}

func indexColumns[T any](width int, list []T, reach func(T) image.Rectangle) columns {
	c := make(columns, width)
	for i, thing := range list {
		for area := reach(thing); area.Min.X < area.Max.X; area.Min.X += TileSize {
			c[area.Min.X/TileSize] |= 1 << i
		}
	}
	return c
}

func (s *Stage) buildIndex() index {
	size := s.Tiles.Bounds().Size()
	bagReach := func(b Bag) image.Rectangle { return image.Rect(b.left, 0, b.left+b.stretch+TileSize, 1) }
	x := index{
		goals:      indexColumns(size.X, s.Goals, Area),
		papers:     indexColumns(size.X, s.Papers, Area),
		cans:       indexColumns(size.X, s.Cans, Area),
		bags:       indexColumns(size.X, s.Bags, bagReach),
		compactors: indexColumns(size.X, s.Compactors, func(c Compactor) image.Rectangle { return Area(c.Tile) }),
		winds:      grid.New[uint8](size.X, size.Y+skyRows),
	}
	for i, bag := range s.Bags {
		if bag.Floats {
			x.floating |= 1 << i
		}
	}
	for _, gust := range s.Gusts {
		for p := range grid.Points(gust.tiles().Add(image.Pt(0, skyRows))) {
			x.winds.Set(p, x.winds.At(p)|1<<gust.Way)
		}
	}
	return x
}

// blown returns a bit for each way that the gusts blow on a pixel.
func (x *index) blown(p image.Point) uint8 {
	return x.winds.At(p.Add(image.Pt(TileSize, (skyRows+1)*TileSize)).Div(TileSize).Sub(image.Pt(1, 1)))
}
