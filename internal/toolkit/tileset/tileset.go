// Package tileset holds the tiles that exported maps are drawn with, and picks one
// for each place on a map. It has its own copy of the art, so that the toolkit
// needs nothing of the game and a game maker's repainted sheet keeps its layout.
package tileset

import (
	"image"
	"iter"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// The sheet's measures. Side is in pixels, and the others in tiles. A map's own
// kinds of terrain add rows below these.
const (
	Side        = 16
	Columns     = 16
	builtInRows = 7
)

// ID numbers the sheet's tiles in reading order. Exported maps store these numbers,
// so new tiles go at the end.
type ID uint16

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
	// terrainCount is how many built-in tiles are terrain. The rest are objects, for pictures.
	terrainCount
)

const (
	start = terrainCount + iota
	spawn
	chute
	otherObject
	keyObject
	lockObject
	count
)

// Each of a map's own kinds has a row for each of two variants, and a column for
// each set of exposed sides.
const (
	firstOwn     ID = builtInRows * Columns
	tilesPerKind    = 2 * Columns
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

// Terrain returns what a tile that is not an object stands for.
func (id ID) Terrain() dungeon.Tile {
	switch {
	case id >= firstOwn:
		return dungeon.FirstOwnTile + dungeon.Tile((id-firstOwn)/tilesPerKind)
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

// StartsOwnKind reports whether it is the first tile of one of a map's own kinds.
func (id ID) StartsOwnKind() bool { return id >= firstOwn && (id-firstOwn)%tilesPerKind == 0 }

// Terrains yields the tiles of a map's sheet that are terrain, with the kind of each.
func Terrains(m *dungeon.Map) iter.Seq2[ID, dungeon.TileKind] {
	return func(yield func(ID, dungeon.TileKind) bool) {
		for id := range FirstClass(m) {
			if id >= terrainCount && id < firstOwn {
				continue
			}
			kind, _ := m.TileKind(id.Terrain())
			if !yield(id, kind) {
				return
			}
		}
	}
}

// Size returns the width and height of a map's sheet, in pixels.
func Size(m *dungeon.Map) image.Point {
	return image.Pt(Columns, builtInRows+len(m.TileKinds)*tilesPerKind/Columns).Mul(Side)
}

// At picks the tile that suits p and its four neighbours. The map must pass its
// CheckTerrain.
func At(m *dungeon.Map, p image.Point) ID {
	var around [4]dungeon.Tile
	for i, way := range grid.Directions() {
		around[i] = m.Terrain.At(way.Step(p))
	}
	tile, variant := m.Terrain.At(p), scatter(p)
	if tile >= dungeon.FirstOwnTile {
		return firstOwn + ID(tile-dungeon.FirstOwnTile)*tilesPerKind + variant%2*Columns + exposed(m, tile, around)
	}
	for i := range around {
		around[i] = standIn(m, around[i])
	}
	north, east, south, west := around[0], around[1], around[2], around[3]
	switch tile {
	case dungeon.Wall:
		open := sides(around, func(t dungeon.Tile) bool { return !JoinsWalls(m, t) })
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
	case dungeon.KindKey:
		return keyObject
	case dungeon.KindLock:
		return lockObject
	}
	return otherObject
}
