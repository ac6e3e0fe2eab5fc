// Package tileset holds the tiles that exported maps are drawn with, and picks one
// for each place on a map. It has its own copy of the art, so that the toolkit
// needs nothing of the game and a game maker's repainted sheet keeps its layout.
package tileset

import (
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// The sheet's measures. Side is in pixels, and the others in tiles.
const (
	Side    = 16
	Columns = 16
	Rows    = 7
)

// ID numbers the sheet's tiles in reading order. Exported maps store these numbers,
// so new tiles go at the end.
type ID uint8

// Walls and stone have a row for each of two variants, and a column for each set of
// exposed sides. Floor and dirt have four variants of each set of shadows.
const (
	firstWall ID = iota * 2 * Columns
	firstStone
	firstFloor
	firstDirt = firstFloor + Columns
)

const (
	door ID = firstDirt + Columns + iota
	sideDoor
	ladder
	lampWall
	ventWall
	// TerrainCount is how many tiles are terrain. The rest are objects, for pictures.
	TerrainCount
)

const (
	start = TerrainCount + iota
	spawn
	chute
	otherObject
	count
)

// The bits of a block's column.
const (
	openNorth ID = 1 << iota
	openEast
	openSouth
	openWest
)

// The bits of a floor's column.
const (
	shadeNorth ID = 4 << iota
	shadeWest
)

// Cell returns the tile's column and row in the sheet.
func (id ID) Cell() image.Point { return image.Pt(int(id%Columns), int(id/Columns)) }

// Bounds returns the tile's pixels in the sheet.
func (id ID) Bounds() image.Rectangle {
	return image.Rect(0, 0, Side, Side).Add(id.Cell().Mul(Side))
}

// Terrain returns what a tile below TerrainCount stands for.
func (id ID) Terrain() dungeon.Tile {
	switch {
	case id < firstStone, id == lampWall, id == ventWall:
		return dungeon.Wall
	case id < firstFloor:
		return dungeon.Stone
	case id < door:
		return dungeon.Floor
	case id == ladder:
		return dungeon.Ladder
	}
	return dungeon.Door
}

// At picks the tile that suits p and its four neighbours.
func At(terrain *grid.Grid[dungeon.Tile], p image.Point) ID {
	var around [4]dungeon.Tile
	for i, way := range grid.Directions() {
		around[i] = terrain.At(way.Step(p))
	}
	north, east, south, west := around[0], around[1], around[2], around[3]
	variant := scatter(p)
	switch terrain.At(p) {
	case dungeon.Wall:
		open := sides(around, func(t dungeon.Tile) bool { return t != dungeon.Wall && t != dungeon.Door })
		if open == openNorth|openSouth && south.Clear() {
			if (p.X+p.Y)%4 == 0 {
				return lampWall
			} else if variant%8 == 0 {
				return ventWall
			}
		}
		return firstWall + variant%2*Columns + open
	case dungeon.Floor:
		id := firstFloor + variant%4
		if sides(around, func(t dungeon.Tile) bool { return t == dungeon.Stone }) != 0 {
			id += firstDirt - firstFloor
		}
		if !north.Clear() {
			id += shadeNorth
		}
		if !west.Clear() {
			id += shadeWest
		}
		return id
	case dungeon.Door:
		if east.Clear() || west.Clear() {
			return sideDoor
		}
		return door
	case dungeon.Ladder:
		return ladder
	default:
		return firstStone + variant%2*Columns + sides(around, dungeon.Tile.Clear)
	}
}

func sides(around [4]dungeon.Tile, counts func(dungeon.Tile) bool) (bits ID) {
	for i, tile := range around {
		if counts(tile) {
			bits |= 1 << i
		}
	}
	return bits
}

// scatter hashes a position, so that variants form no pattern.
func scatter(p image.Point) ID {
	hash := uint32(p.X)*0x9e3779b1 + uint32(p.Y)*0x85ebca6b
	return ID((hash ^ hash>>15) * 0x2c1b3c6d >> 24)
}

func objectTile(kind string) ID {
	switch kind {
	case dungeon.KindStart:
		return start
	case dungeon.KindSpawn:
		return spawn
	case dungeon.KindChute:
		return chute
	}
	return otherObject
}
