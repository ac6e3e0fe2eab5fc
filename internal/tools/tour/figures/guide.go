package main

import (
	"errors"
	"image"
	"slices"
	"strconv"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/pathfind"
)

const side = 15 // of a tile, in pixels

// cell is how one tile is drawn.
type cell struct {
	text      string
	ink, back art.Shade
}

// drawGuide draws the dungeon that examples/tiny makes, for docs/guide.md.
func drawGuide(to folder) error {
	level, err := dungeon.Rooms(dungeon.RoomsOptions{Width: 40, Height: 20, Rooms: 6, Seed: 1})
	if err != nil {
		return err
	}
	start, _ := level.Start()
	ladder, _ := level.Exit()
	plain := func(p image.Point) cell {
		tile := level.Terrain.At(p)
		c := [...]cell{
			dungeon.Stone:  {back: art.Void},
			dungeon.Wall:   {ink: art.Tan, back: art.Umber},
			dungeon.Floor:  {ink: art.Ash, back: art.Slate},
			dungeon.Door:   {ink: art.Ink, back: art.Tan},
			dungeon.Ladder: {ink: art.Ink, back: art.Yellow},
		}[tile]
		c.text = string(mapfile.Glyph(tile))
		if p == start {
			c = cell{"@", art.White, art.Cobalt}
		}
		return c
	}
	var sight fov.View
	sight.Compute(level.Terrain.Mask(dungeon.Tile.Passable), start, 7)
	var distances pathfind.Field
	finder := pathfind.New(level.Terrain.Mask(dungeon.Tile.Passable), pathfind.Four)
	finder.Fill(&distances, start)
	path, _ := finder.AppendPath(nil, start, ladder)

	draw := func(name string, change func(image.Point, *cell)) error {
		return to.savePNG("guide-"+name, drawCells(level.Terrain.Bounds(), func(p image.Point) cell {
			c := plain(p)
			change(p, &c)
			return c
		}))
	}
	return errors.Join(
		draw("map", func(image.Point, *cell) {}),
		draw("sight", func(p image.Point, c *cell) {
			if !sight.Visible(p) {
				c.ink, c.back = c.ink.Dim(6), c.back.Dim(6)
			}
		}),
		draw("path", func(p image.Point, c *cell) {
			if slices.Contains(path, p) && c.text == "." {
				*c = cell{"*", art.Lime, art.Moss}
			}
		}),
		draw("distances", func(p image.Point, c *cell) {
			if steps, _ := distances.At(p); steps > 0 {
				*c = cell{strconv.Itoa(steps), art.White, art.Blue.Dim(1 + steps/8)}
			}
		}),
	)
}

func drawCells(tiles image.Rectangle, cellAt func(image.Point) cell) image.Image {
	size := tiles.Size().Mul(side)
	shades := make([]art.Shade, size.X*size.Y)
	for tile := range grid.Points(tiles) {
		c, corner := cellAt(tile), tile.Mul(side)
		for p := range grid.Points(image.Rect(0, 0, side, side).Add(corner)) {
			shades[p.Y*size.X+p.X] = c.back
		}
		at := corner.Add(image.Pt((side-art.TextWidth(c.text))/2, (side-art.CapHeight)/2))
		for _, character := range c.text {
			glyph := art.Glyph(character)
			for i, pixel := range glyph.Pix {
				if pixel != art.Transparent {
					shades[(at.Y+i/glyph.Size.X)*size.X+at.X+i%glyph.Size.X] = c.ink
				}
			}
			at.X += glyph.Size.X + 1
		}
	}
	return render.Enlarge(shades, size, 2)
}
