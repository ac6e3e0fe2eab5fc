package dungeon

import (
	"fmt"
	"image"

	"github.com/binday-game/binday/grid"
)

// MaxSide is the largest width or height of a map.
const MaxSide = 4096

// Tile is a kind of terrain. The zero Tile, and so everything off a map, is
// stone. Its methods know only the five built-in tiles; those of [Map] know the
// map's own as well.
type Tile uint8

// The kinds of terrain. A door is closed; an open one is floor. The ladder is
// the exit.
const (
	Stone Tile = iota
	Wall
	Floor
	Door
	Ladder
)

// Clear reports whether the tile lets movement and sight through.
func (t Tile) Clear() bool { return t == Floor || t == Ladder }

// Passable reports whether the tile is clear, or will be once opened.
func (t Tile) Passable() bool { return t.Clear() || t == Door }

// String returns "stone", "wall", "floor", "door" or "ladder", and for any other
// tile its number, as in "Tile(77)". [Map.TileKind] names a map's own tiles.
func (t Tile) String() string {
	if t > Ladder {
		return fmt.Sprintf("Tile(%d)", t)
	}
	return builtInKinds[t].Name
}

// The kinds of object that generators and map files know. A game adds its own.
const (
	KindStart = "start"
	KindSpawn = "spawn"
	KindChute = "chute"
)

// Object is something placed on a map. Objects may share a tile.
type Object struct {
	Kind       string
	At         image.Point
	Properties map[string]string
}

// Map is terrain and the objects on it. It goes through encoding/json and
// encoding/gob whole, and so does a struct that embeds it. [Map.CheckTerrain] vets
// one that has been loaded.
type Map struct {
	// Terrain must not be nil: the methods that read it would panic.
	Terrain *grid.Grid[Tile]
	Objects []Object
	// Rooms are the floors of a generated map's rooms, without their walls, in
	// the order that they were made.
	Rooms []image.Rectangle
	// TileKinds are the game's own kinds of terrain: the tile of TileKinds[i] is
	// [FirstOwnTile] + i. Set them all at once, or add one with [Map.Declare].
	TileKinds []TileKind
}

// Start returns the position of the first start object, if there is one.
func (m *Map) Start() (image.Point, bool) {
	for _, object := range m.Objects {
		if object.Kind == KindStart {
			return object.At, true
		}
	}
	return image.Point{}, false
}

// Exit returns the first ladder in reading order, if there is one.
func (m *Map) Exit() (image.Point, bool) {
	for p := range grid.Points(m.Terrain.Bounds()) {
		if m.Terrain.At(p) == Ladder {
			return p, true
		}
	}
	return image.Point{}, false
}
