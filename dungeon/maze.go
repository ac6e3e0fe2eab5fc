package dungeon

import (
	"cmp"
	"image"

	"github.com/binday-game/binday/grid"
)

const maxPassageWidth = 10

// MazeOptions configures [Maze]. Zero fields take their defaults.
type MazeOptions struct {
	// Width and Height default to 80 and 50. Each is from 2*PassageWidth+3 to
	// [MaxSide]. What is left over after the last whole passage is stone.
	Width, Height int
	Seed          uint64
	// PassageWidth is from 1, the default, to 10. Walls are one tile thick.
	PassageWidth int
	// BranchPercent is the chance that digging goes on from a random passage and
	// not the newest. The default, 0, gives long winding ways, and 100 many short
	// dead ends.
	BranchPercent int
	// LoopPercent is each dead end's chance of being dug through, from 0 to 100.
	// At 0, the default, there is exactly one way between any two places.
	LoopPercent int
	// Watch, if set, is shown the unfinished map after each wall is dug through.
	// It must neither change the map nor keep it.
	Watch func(*Map)
}

// Maze generates a maze that fills the map. The start is at the top left, and the
// ladder on the floor farthest from it. The map has no Rooms.
func Maze(options MazeOptions) (*Map, error) {
	o := options
	o.Width, o.Height = sizeOrDefault(o.Width, o.Height)
	o.PassageWidth = cmp.Or(o.PassageWidth, 1)
	if err := cmp.Or(
		checkRange("PassageWidth", o.PassageWidth, 1, maxPassageWidth),
		checkSize(o.Width, o.Height, 2*o.PassageWidth+3),
		checkRange("BranchPercent", o.BranchPercent, 0, 100),
		checkRange("LoopPercent", o.LoopPercent, 0, 100),
	); err != nil {
		return nil, err
	}

	z := maze{builder: newBuilder(o.Width, o.Height, o.Seed, o.Watch), pitch: o.PassageWidth + 1}
	z.cells.Max = image.Pt(o.Width-1, o.Height-1).Div(z.pitch)
	z.fill(image.Rectangle{Max: z.cells.Max.Mul(z.pitch).Add(image.Pt(1, 1))}, Wall)
	z.grow(o.BranchPercent)
	if o.LoopPercent > 0 {
		z.braid(o.LoopPercent)
	}
	return z.finish(inPlace(z.Map), image.Pt(1, 1)), nil
}

// maze is a lattice of square cells with a wall between each two.
type maze struct {
	*builder
	cells image.Rectangle
	pitch int // the tiles from one cell to the next
}

func (z *maze) floorOf(cell image.Point) image.Rectangle {
	return image.Rect(1, 1, z.pitch, z.pitch).Add(cell.Mul(z.pitch))
}

func (z *maze) dug(cell image.Point) bool {
	return z.tiles[z.index(z.floorOf(cell).Min)] == Floor
}

// walled reports whether a wall stands between a cell and one beside it.
func (z *maze) walled(a, b image.Point) bool {
	later := image.Pt(max(a.X, b.X), max(a.Y, b.Y))
	across := later.Mul(2).Sub(a).Sub(b)
	return z.tiles[z.index(z.floorOf(later).Min.Sub(across))] == Wall
}

func (z *maze) link(a, b image.Point) {
	z.fill(z.floorOf(a).Union(z.floorOf(b)), Floor)
	z.showStep()
}

// grow digs a tree that reaches every cell.
func (z *maze) grow(branchPercent int) {
	growing := []image.Point{z.tileIn(z.cells)}
	for len(growing) > 0 {
		chosen, last := len(growing)-1, len(growing)-1
		if branchPercent > 0 && z.random.IntN(100) < branchPercent {
			chosen = z.random.IntN(len(growing))
		}
		cell := growing[chosen]
		fresh := make([]image.Point, 0, len(steps))
		for _, step := range steps {
			if next := cell.Add(step); next.In(z.cells) && !z.dug(next) {
				fresh = append(fresh, next)
			}
		}
		if len(fresh) == 0 {
			growing[chosen] = growing[last]
			growing = growing[:last]
			continue
		}
		next := fresh[z.random.IntN(len(fresh))]
		z.link(cell, next)
		growing = append(growing, next)
	}
}

// braid digs on from some of the dead ends.
func (z *maze) braid(percent int) {
	for cell := range grid.Points(z.cells) {
		shut, ways := make([]image.Point, 0, len(steps)), 0
		for _, step := range steps {
			switch next := cell.Add(step); {
			case !next.In(z.cells):
			case z.walled(cell, next):
				shut = append(shut, next)
			default:
				ways++
			}
		}
		if ways == 1 && z.random.IntN(100) < percent {
			z.link(cell, shut[z.random.IntN(len(shut))])
		}
	}
}
