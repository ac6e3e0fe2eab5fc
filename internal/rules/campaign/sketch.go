package campaign

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/toolkit/pasted"
)

// Sketch is the map of an outline or a piece.
type Sketch struct {
	Size  image.Point
	Cells []Cell
}

// Cell is a tile of a sketch. It is a wall, or floor that may have something on it.
type Cell struct {
	At   image.Point
	Wall bool
	// Blocks says that nobody can walk onto it as it is.
	Blocks bool
	// Kind is the name of a tile, a trap or a prop, and Way is how a tile with arrows points.
	Kind string
	Way  grid.Direction
}

// IsPlain reports whether it is floor with nothing on it.
func (c Cell) IsPlain() bool { return !c.Wall && c.Kind == "" }

// Object returns what a map calls the thing on it.
func (c Cell) Object() string { return pointedName(c.Kind, c.Way) }

// ReadSketch reads rows in which a dot is floor, # is a wall, - is no part of it, and anything
// else is the glyph of a tile, a trap or a prop. Spaces and blank rows mean nothing.
func (c *Campaign) ReadSketch(text string) (s Sketch, err error) {
	cells := c.sketchGlyphs()
	for number, line := range strings.Split(text, "\n") {
		row := []rune(strings.Join(strings.Fields(line), ""))
		switch {
		case len(row) == 0:
			continue
		case len(row) > YardWidth || s.Size.Y == YardHeight:
			return s, fmt.Errorf("row %d: it does not fit a yard, which is %d by %d tiles", number+1, YardWidth, YardHeight)
		}
		for x, glyph := range row {
			cell, known := cells[glyph]
			if known {
				cell.At = image.Pt(x, s.Size.Y)
				s.Cells = append(s.Cells, cell)
			} else if glyph != '-' {
				const advice = "use a dot, #, -, or the glyph of a tile, a trap or a prop"
				return s, fmt.Errorf("row %d: %s means nothing here: %s", number+1, pasted.Quoted(glyph), advice)
			}
		}
		if s.Size.Y > 0 && len(row) != s.Size.X {
			return s, fmt.Errorf("row %d: it has %d tiles, and the first row %d", number+1, len(row), s.Size.X)
		}
		s.Size = image.Pt(len(row), s.Size.Y+1)
	}
	if len(s.Cells) == 0 {
		return s, errors.New("it has no tiles")
	}
	return s, nil
}

func (c *Campaign) sketchGlyphs() map[rune]Cell {
	cells := map[rune]Cell{'.': {}, '#': {Wall: true, Blocks: true}}
	for _, tile := range c.Tiles {
		for _, kind := range tile.Kinds() {
			if kind.Glyph != "" {
				cells[rune(kind.Glyph[0])] = Cell{Kind: tile.Name, Way: kind.Way, Blocks: !tile.Walk}
			}
		}
	}
	for _, enemy := range c.Enemies {
		if enemy.Glyph != "" && enemy.IsScenery() {
			cells[rune(enemy.Glyph[0])] = Cell{Kind: enemy.Name, Blocks: enemy.Brain == Prop}
		}
	}
	return cells
}

// Turned returns it a quarter turn clockwise.
func (s Sketch) Turned() Sketch {
	turn := func(p image.Point) image.Point { return image.Pt(-p.Y, p.X) }
	return s.moved(turn, image.Pt(s.Size.Y-1, 0), image.Pt(s.Size.Y, s.Size.X))
}

// Mirrored returns it with east and west swapped.
func (s Sketch) Mirrored() Sketch {
	mirror := func(p image.Point) image.Point { return image.Pt(-p.X, p.Y) }
	return s.moved(mirror, image.Pt(s.Size.X-1, 0), s.Size)
}

func (s Sketch) moved(move func(image.Point) image.Point, shift, size image.Point) Sketch {
	cells := slices.Clone(s.Cells)
	for i, cell := range s.Cells {
		cells[i].At = move(cell.At).Add(shift)
		if cell.Way != 0 {
			cells[i].Way = spell.Towards(image.Point{}, move(cell.Way.Step(image.Point{})), cell.Way)
		}
	}
	return Sketch{size, cells}
}

// Poses returns it in each of the eight ways that it can be turned and mirrored.
func (s Sketch) Poses() (poses []Sketch) {
	for range 4 {
		poses = append(poses, s, s.Mirrored())
		s = s.Turned()
	}
	return poses
}

// tileOf returns the terrain of a cell.
func tileOf(cell Cell) dungeon.Tile {
	if cell.Wall {
		return dungeon.Wall
	}
	return dungeon.Floor
}
