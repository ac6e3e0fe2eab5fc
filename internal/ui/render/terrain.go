package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
)

// topHeight is how much of a wall's top shows above its face.
const topHeight = 6

// Salts keep the choices made for one tile independent.
const (
	saltVariant = iota
	saltDecor
	saltWhich
	saltCount
)

// Terrain is drawn from what the hero has seen, so joins give nothing away.
func (w *world) drawTerrain() {
	for p := range grid.Points(w.tiles) {
		if !w.view.Seen.At(p) {
			continue
		}
		switch w.view.Terrain.At(p) {
		case dungeon.Stone:
			w.drawBlock(p, &w.look.Rock)
		case dungeon.Wall:
			w.drawBlock(p, &w.look.Wall)
			w.decorateWall(p)
		case dungeon.Floor, dungeon.Door, dungeon.Ladder:
			w.drawFloor(p)
			w.drawLandmark(p, 0)
		}
	}
}

// drawLandmark draws a door, a ladder or a chute, which keep their colours out of sight.
func (w *world) drawLandmark(p image.Point, dim int) {
	switch w.view.Terrain.At(p) {
	case dungeon.Door:
		w.draw(w.door(p), w.corner(p), style{dim: dim})
	case dungeon.Ladder:
		ladder := art.Named("ladder")
		if w.view.LadderShut {
			ladder = art.Named("ladder.shut")
		}
		w.draw(ladder.Frame(0), w.corner(p), style{dim: dim})
	default:
		if _, there := w.view.ChuteAt(p); there {
			w.draw(art.Named("chute").Frame(beat(w.clock, idlePeriod)), w.corner(p), style{dim: dim})
		}
	}
}

// door returns a door as seen from the front, or edge on if it is in a side wall.
func (w *world) door(p image.Point) *art.Bitmap {
	if w.inSideWall(p) {
		return art.Named("door.side").Frame(0)
	}
	return art.Named("door").Frame(0)
}

func (w *world) inSideWall(p image.Point) bool {
	return w.view.Terrain.At(grid.East.Step(p)).Clear() || w.view.Terrain.At(grid.West.Step(p)).Clear()
}

func (w *world) pick(p image.Point, salt int) int {
	return noise(p.X, p.Y, w.view.Floor*saltCount+salt)
}

func (w *world) known(p image.Point, terrain dungeon.Tile) bool {
	return w.view.Seen.At(p) && w.view.Terrain.At(p) == terrain
}

func (w *world) solid(p image.Point) bool { return w.view.Seen.At(p) && !w.view.Terrain.At(p).Clear() }

func (w *world) drawFloor(p image.Point) {
	ground, at := w.look.Floor, w.corner(p)
	for _, way := range grid.Directions() {
		if w.known(way.Step(p), dungeon.Stone) {
			ground = w.look.Dirt
		}
	}
	w.stamp(ground.Frame(w.pick(p, saltVariant)), at)
	if w.pick(p, saltDecor)%9 == 0 {
		w.drawDecor(w.look.OnFloor, p)
	}
	if w.solid(grid.North.Step(p)) {
		w.tint(box(at.X, at.Y, tile, 2), art.Dim(1))
		w.tint(box(at.X, at.Y, tile, 4), art.Dim(1))
	}
	if w.solid(grid.West.Step(p)) {
		w.tint(box(at.X, at.Y, 2, tile), art.Dim(1))
	}
	w.fadeIntoUnknown(p, 1)
}

func (w *world) drawDecor(choices []art.Sprite, p image.Point) {
	which := w.pick(p, saltWhich)
	w.draw(choices[which%len(choices)].Frame(beat(w.clock, 260*time.Millisecond)+which/64), w.corner(p), style{})
}

// joins reports whether a block merges with a neighbour. Rock runs on into the
// unknown and up to walls; a wall joins only walls and doors.
func (w *world) joins(p, neighbour image.Point) bool {
	if w.view.Terrain.At(p) == dungeon.Stone {
		return !w.view.Terrain.At(neighbour).Clear()
	}
	return w.known(neighbour, dungeon.Wall) || w.known(neighbour, dungeon.Door)
}

// showsFace reports whether the front of a block is exposed. A wall that runs
// south into the unknown is taken to go on.
func (w *world) showsFace(p image.Point) bool {
	south := grid.South.Step(p)
	runsOn := !w.view.Seen.At(south) && w.joins(p, grid.North.Step(p)) && !w.joins(p, grid.East.Step(p)) && !w.joins(p, grid.West.Step(p))
	return !w.joins(p, south) && !runsOn
}

func (w *world) drawBlock(p image.Point, block *art.Block) {
	at, variant, top := w.corner(p), w.pick(p, saltVariant), tile
	w.stamp(block.Top.Frame(variant), at)
	if w.showsFace(p) {
		top = topHeight
		w.stamp(block.Face.Frame(variant), at.Add(image.Pt(0, top)))
		w.fill(box(at.X, at.Y+top-1, tile, 1), block.Rim)
		w.tint(box(at.X, at.Y+top, tile, 1), art.Dim(2))
	}
	north := grid.North.Step(p)
	if !w.joins(p, north) {
		w.fill(box(at.X, at.Y+1, tile, 1), block.Rim)
	}
	for _, side := range [...]struct {
		way           grid.Direction
		outline, edge int
	}{{grid.West, 0, 1}, {grid.East, tile - 1, tile - 2}} {
		// The side is exposed in full, or beside a neighbour's face, or not at all.
		from := 0
		if neighbour := side.way.Step(p); w.joins(p, neighbour) {
			if from = topHeight; top == topHeight || !w.solid(neighbour) || w.known(neighbour, dungeon.Door) || !w.showsFace(neighbour) {
				continue
			}
		}
		w.fill(box(at.X+side.edge, at.Y+from, 1, top-from), block.Rim)
		w.fill(box(at.X+side.outline, at.Y+from, 1, tile-from), art.Ink)
	}
	if !w.joins(p, north) {
		w.fill(box(at.X, at.Y, tile, 1), art.Ink)
	}
	if w.view.Terrain.At(p) == dungeon.Stone {
		w.fadeIntoUnknown(p, 2)
	}
}

// fadeIntoUnknown softens the edges of a tile that border on the unseen,
// by a level of light every so many pixels.
func (w *world) fadeIntoUnknown(p image.Point, pixels int) {
	for _, way := range grid.Directions() {
		if w.view.Seen.At(way.Step(p)) {
			continue
		}
		for depth := pixels; depth <= 4*pixels; depth += pixels {
			w.tint(w.area(p).Intersect(w.area(p).Add(way.Step(image.Point{}).Mul(tile-depth))), art.Dim(1))
		}
		// The edge itself is ragged.
		for along := 0; along < tile; along += 2 {
			strip := w.area(p).Add(way.Step(image.Point{}).Mul(tile - noise(p.X, p.Y, along)%(2*pixels+1)))
			if way == grid.East || way == grid.West {
				strip = box(strip.Min.X, strip.Min.Y+along, tile, 2)
			} else {
				strip = box(strip.Min.X+along, strip.Min.Y, 2, tile)
			}
			w.fill(strip.Intersect(w.area(p)), art.Void)
		}
	}
}

// decorateWall hangs a lamp or a fixture on some of the walls that face a floor.
func (w *world) decorateWall(p image.Point) {
	if !w.view.Terrain.At(grid.South.Step(p)).Clear() {
		return
	}
	if (p.X+noise(0, p.Y, w.view.Floor))%4 == 0 {
		w.lamps = append(w.lamps, p)
		w.draw(w.look.Lamp.Frame(0), w.corner(p), style{})
	} else if w.pick(p, saltDecor)%3 == 0 {
		w.drawDecor(w.look.OnWalls, p)
	}
}
