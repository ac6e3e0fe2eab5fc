package tileset

import (
	"image"

	"github.com/binday-game/binday/dungeon"
)

// Sides is a set of a tile's sides: north is 1, east 2, south 4 and west 8.
type Sides uint8

// AllSides is the largest set.
const AllSides = Sides(openNorth | openEast | openSouth | openWest)

// Has reports whether the set holds a side, counted clockwise from 0 at the north.
func (s Sides) Has(side int) bool { return s&(1<<side) != 0 }

// Exposed returns the sides on which a tile of terrain joins nothing.
func (id ID) Exposed() Sides {
	switch {
	case id < firstFloor, id >= firstOwn:
		return Sides(id % Columns)
	case id == sideDoor:
		return Sides(openEast | openWest)
	case id == door, id == lampWall, id == ventWall:
		return Sides(openNorth | openSouth)
	}
	return AllSides
}

// Core returns the pixels of a tile less a margin along its exposed flanks. The end of
// a wall has none, since it may butt against stone.
func (s Sides) Core() image.Rectangle {
	const margin = 5
	var inset [4]int
	for side := range inset {
		isEnd := s.Has((side+1)%4) && s.Has((side+3)%4)
		if s.Has(side) && !isEnd {
			inset[side] = margin
		}
	}
	return image.Rect(inset[3], inset[0], Side-inset[1], Side-inset[2])
}

// JoinsWalls reports whether a wall runs on into a terrain, as it does into a door.
func JoinsWalls(m *dungeon.Map, tile dungeon.Tile) bool {
	like := standIn(m, tile)
	return like == dungeon.Wall || like == dungeon.Door
}

// IsDoor reports whether one of a map's own kinds is drawn as a door.
func IsDoor(kind dungeon.TileKind) bool { return lookOf(kind) == dungeon.LookDoor }

// NeedsContext reports whether more than its exposed sides must be known to choose a
// tile: it is a door, a wall's fitting, dirt, or floor in shadow.
func (id ID) NeedsContext() bool { return id >= firstFloor+shadeNorth && id < terrainCount }

// Sample returns a tile that shows well what wall, stone, floor or an own kind looks like.
func Sample(tile dungeon.Tile) ID {
	switch tile {
	case dungeon.Floor:
		return firstFloor
	case dungeon.Wall:
		return firstWall + ID(AllSides)
	case dungeon.Stone:
		return firstStone + ID(AllSides)
	default:
		return firstOwn + ID(tile-dungeon.FirstOwnTile)*tilesPerKind + ID(AllSides)
	}
}
