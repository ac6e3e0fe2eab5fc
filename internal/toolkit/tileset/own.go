package tileset

import "github.com/binday-game/binday/dungeon"

// lookOf resolves the default look.
func lookOf(kind dungeon.TileKind) dungeon.Look {
	switch {
	case kind.Look != 0:
		return kind.Look
	case kind.Passable && kind.Transparent:
		return dungeon.LookGround
	case kind.Passable:
		return dungeon.LookPlants
	case kind.Transparent:
		return dungeon.LookLiquid
	}
	return dungeon.LookBlock
}

// ownLook returns the look of one of a map's own tiles, and 0 for a built-in one.
func ownLook(m *dungeon.Map, tile dungeon.Tile) dungeon.Look {
	if tile < dungeon.FirstOwnTile {
		return 0
	}
	return lookOf(m.TileKinds[tile-dungeon.FirstOwnTile])
}

// standIn returns the built-in tile that a tile's neighbours treat it as.
func standIn(m *dungeon.Map, tile dungeon.Tile) dungeon.Tile {
	switch ownLook(m, tile) {
	case 0:
		return tile
	case dungeon.LookBlock:
		return dungeon.Wall
	case dungeon.LookDoor:
		return dungeon.Door
	default:
		return dungeon.Floor
	}
}

// exposed returns the sides on which one of a map's own tiles shows an edge. What
// lies on the ground runs right up to a wall, and liquids run into each other.
func exposed(m *dungeon.Map, tile dungeon.Tile, around [4]dungeon.Tile) ID {
	look := ownLook(m, tile)
	return sides(around, func(other dungeon.Tile) bool {
		like := standIn(m, other)
		switch look {
		case dungeon.LookBlock:
			return !JoinsWalls(m, other)
		case dungeon.LookDoor:
			return like.Clear()
		default:
			return like.Passable() && other != tile && ownLook(m, other) != dungeon.LookLiquid
		}
	})
}
