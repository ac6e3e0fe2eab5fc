package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/render/scenery"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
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

// yardSeed is the same for as long as a yard lasts, and differs between yards.
func (f *floorPainter) yardSeed() int {
	seed := f.view.Floor
	for _, p := range f.view.Yard.Hatches {
		seed = paint.Noise(p.X, p.Y, seed) >> 8
	}
	return seed
}

// site returns where a yard is set, or nil if the floor is no yard or its look has no sites. Odd
// and even yards choose among different ones, so that no two in a row are alike.
func (f *floorPainter) site() *art.Site {
	if f.view.Yard == nil || len(f.look.Sites) == 0 {
		return nil
	}
	return &f.look.Sites[(2*f.yardSeed()+f.view.Floor)%len(f.look.Sites)]
}

func (f *floorPainter) drawSite(site *art.Site) {
	terrain := f.view.Terrain
	f.backdrop.Fit(scenery.Plan{Site: site, Size: terrain.Bounds().Size(), Seed: f.yardSeed()}, func(p image.Point) bool {
		base := terrain.At(p).Base
		return base != dungeon.Wall && base != dungeon.Stone
	})
	f.backdrop.Draw(f.Canvas, f.origin, f.clock)
}

// Terrain is drawn from what the hero has seen, so joins give nothing away.
func (f *floorPainter) drawTerrain() {
	for p := range grid.Points(f.tiles) {
		if !f.view.Seen.At(p) {
			continue
		}
		switch f.view.Terrain.At(p).Base {
		case dungeon.Stone:
			f.drawBlock(p, &f.look.Rock)
		case dungeon.Wall:
			f.drawBlock(p, &f.look.Wall)
			f.decorateWall(p)
		case dungeon.Floor, dungeon.Door, dungeon.Ladder:
			f.drawFloor(p)
		}
	}
}

// drawLandmarks draws those in sight, or the others, which are dim but keep their colours.
func (f *floorPainter) drawLandmarks(inSight bool) {
	dim := 3
	if inSight {
		dim = 0
	}
	f.drawOwnTiles(inSight, dim)
	if inSight {
		f.drawHatches()
	}
	landmarks := f.board.Things.In(things.Landmarks)
	for i := range landmarks {
		switch t := &landmarks[i]; {
		case !t.At.In(f.tiles) || f.view.Visible.At(t.At) != inSight:
		case t.Tile != nil && t.Tile.Own: // drawn above
		case t.Symbol == symbol.Door:
			f.Blit(f.door(t.At), f.corner(t.At), paint.Style{Dim: dim})
		default:
			f.drawPlain(t, dim)
		}
	}
}

// door returns a door as seen from the front, or edge on if it is in a side wall.
func (f *floorPainter) door(p image.Point) *art.Bitmap {
	if f.inSideWall(p) {
		return art.Named("door.side").Frame(0)
	}
	return art.Named("door").Frame(0)
}

func (f *floorPainter) inSideWall(p image.Point) bool {
	return f.view.Terrain.At(grid.East.Step(p)).Base.Clear() || f.view.Terrain.At(grid.West.Step(p)).Base.Clear()
}

func (f *floorPainter) pick(p image.Point, salt int) int {
	return paint.Noise(p.X, p.Y, f.view.Floor*saltCount+salt)
}

func (f *floorPainter) known(p image.Point, terrain dungeon.Tile) bool {
	return f.view.Seen.At(p) && f.view.Terrain.At(p).Base == terrain
}

func (f *floorPainter) solid(p image.Point) bool {
	return f.view.Seen.At(p) && !f.view.Terrain.At(p).Base.Clear()
}

func (f *floorPainter) drawFloor(p image.Point) {
	ground, at := f.look.Floor, f.corner(p)
	for _, way := range grid.Directions() {
		if f.known(way.Step(p), dungeon.Stone) {
			ground = f.look.Dirt
		}
	}
	f.Stamp(ground.Frame(f.pick(p, saltVariant)), at)
	if f.pick(p, saltDecor)%9 == 0 {
		f.drawDecor(f.look.OnFloor, p)
	}
	if f.solid(grid.North.Step(p)) {
		f.Tint(paint.Box(at.X, at.Y, tile, 2), art.Dim(1))
		f.Tint(paint.Box(at.X, at.Y, tile, 4), art.Dim(1))
	}
	if f.solid(grid.West.Step(p)) {
		f.Tint(paint.Box(at.X, at.Y, 2, tile), art.Dim(1))
	}
	f.fadeIntoUnknown(p, 1)
}

func (f *floorPainter) drawDecor(choices []art.Sprite, p image.Point) {
	if len(choices) == 0 {
		return
	}
	which := f.pick(p, saltWhich)
	step := paint.Periods(f.clock, 260*time.Millisecond) + which/64
	f.Blit(choices[which%len(choices)].Frame(step), f.corner(p), paint.Style{})
}

// joins reports whether a block merges with a neighbour. Rock runs on into the
// unknown and up to walls; a wall joins only walls and doors.
func (f *floorPainter) joins(p, neighbour image.Point) bool {
	if f.view.Terrain.At(p).Base == dungeon.Stone {
		return !f.view.Terrain.At(neighbour).Base.Clear()
	}
	return f.known(neighbour, dungeon.Wall) || f.known(neighbour, dungeon.Door)
}

// showsFace reports whether the front of a block is exposed. A wall that runs
// south into the unknown is taken to go on.
func (f *floorPainter) showsFace(p image.Point) bool {
	south := grid.South.Step(p)
	joinsSideways := f.joins(p, grid.East.Step(p)) || f.joins(p, grid.West.Step(p))
	runsOn := !f.view.Seen.At(south) && f.joins(p, grid.North.Step(p)) && !joinsSideways
	return !f.joins(p, south) && !runsOn
}

func (f *floorPainter) drawBlock(p image.Point, block *art.Block) {
	at, variant, top := f.corner(p), f.pick(p, saltVariant), tile
	f.Stamp(block.Top.Frame(variant), at)
	if f.showsFace(p) {
		top = topHeight
		f.Stamp(block.Face.Frame(variant), at.Add(image.Pt(0, top)))
		f.Fill(paint.Box(at.X, at.Y+top-1, tile, 1), block.Rim)
		f.Tint(paint.Box(at.X, at.Y+top, tile, 1), art.Dim(2))
	}
	north := grid.North.Step(p)
	if !f.joins(p, north) {
		f.Fill(paint.Box(at.X, at.Y+1, tile, 1), block.Rim)
	}
	for _, side := range [...]struct {
		way           grid.Direction
		outline, edge int
	}{{grid.West, 0, 1}, {grid.East, tile - 1, tile - 2}} {
		// The side is exposed in full, or beside a neighbour's face, or not at all.
		from := 0
		if neighbour := side.way.Step(p); f.joins(p, neighbour) {
			from = topHeight
			if top == topHeight || !f.solid(neighbour) || f.known(neighbour, dungeon.Door) || !f.showsFace(neighbour) {
				continue
			}
		}
		f.Fill(paint.Box(at.X+side.edge, at.Y+from, 1, top-from), block.Rim)
		f.Fill(paint.Box(at.X+side.outline, at.Y+from, 1, tile-from), art.Ink)
	}
	if !f.joins(p, north) {
		f.Fill(paint.Box(at.X, at.Y, tile, 1), art.Ink)
	}
	if f.view.Terrain.At(p).Base == dungeon.Stone {
		f.fadeIntoUnknown(p, 2)
	}
}

// fadeIntoUnknown softens the edges of a tile that border on the unseen,
// by a level of light every so many pixels.
func (f *floorPainter) fadeIntoUnknown(p image.Point, pixels int) {
	for _, way := range grid.Directions() {
		if f.view.Seen.At(way.Step(p)) {
			continue
		}
		for depth := pixels; depth <= 4*pixels; depth += pixels {
			f.Tint(f.area(p).Intersect(f.area(p).Add(way.Step(image.Point{}).Mul(tile-depth))), art.Dim(1))
		}
		// The edge itself is ragged.
		for along := 0; along < tile; along += 2 {
			strip := f.area(p).Add(way.Step(image.Point{}).Mul(tile - paint.Noise(p.X, p.Y, along)%(2*pixels+1)))
			if way == grid.East || way == grid.West {
				strip = paint.Box(strip.Min.X, strip.Min.Y+along, tile, 2)
			} else {
				strip = paint.Box(strip.Min.X+along, strip.Min.Y, 2, tile)
			}
			f.Fill(strip.Intersect(f.area(p)), art.Void)
		}
	}
}

// decorateWall hangs a lamp or a fixture on some of the walls that face a floor.
func (f *floorPainter) decorateWall(p image.Point) {
	if !f.view.Terrain.At(grid.South.Step(p)).Base.Clear() {
		return
	}
	if (p.X+paint.Noise(0, p.Y, f.view.Floor))%4 == 0 {
		f.lamps = append(f.lamps, p)
		f.Blit(f.look.Lamp.Frame(0), f.corner(p), paint.Style{})
	} else if f.pick(p, saltDecor)%3 == 0 {
		f.drawDecor(f.look.OnWalls, p)
	}
}
