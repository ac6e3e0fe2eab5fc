package mapfile

import (
	"cmp"
	"fmt"
	"image/png"
	"io"
	"strconv"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// ExportOptions configures the writers for Tiled and Godot.
type ExportOptions struct {
	// Tileset is the path, from the map's folder and with forward slashes, of the
	// image from [WriteTilesetFor] or of one laid out like it. Without one, a Tiled
	// map refers to "tileset.png", and a Godot scene holds the image itself.
	Tileset string
	// Origin becomes properties of the map, or metadata of the scene's root.
	Origin Origin
}

func (o ExportOptions) check(m *dungeon.Map) error {
	return cmp.Or(checkMap(m, checkPortable), checkPortable(o.Tileset), checkPortable(o.Origin.Generator))
}

func (o Origin) properties() map[string]string {
	if o == (Origin{}) {
		return nil
	}
	return map[string]string{"generator": o.Generator, "seed": strconv.FormatUint(o.Seed, 10)}
}

// markers gives a kind of terrain as objects, which engines can list by name.
func markers(m *dungeon.Map, tile dungeon.Tile, kind string) (objects []dungeon.Object) {
	for _, p := range find(m, tile) {
		objects = append(objects, dungeon.Object{Kind: kind, At: p})
	}
	return objects
}

func doorMarkers(m *dungeon.Map) []dungeon.Object { return markers(m, dungeon.Door, "door") }

func objectMarkers(m *dungeon.Map) []dungeon.Object {
	return append(markers(m, dungeon.Ladder, "exit"), m.Objects...)
}

// WriteTileset writes the PNG of 16-pixel tiles that exported maps are drawn with,
// if they have no TileKinds. A later release may redraw a tile or add one, but moves none.
func WriteTileset(w io.Writer) error { return png.Encode(w, tileset.Sheet(&dungeon.Map{})) }

// WriteTilesetFor writes the PNG of [WriteTileset], with two more rows of tiles for
// each of the map's TileKinds. Maps with the same TileKinds can share one.
func WriteTilesetFor(w io.Writer, m *dungeon.Map) error { return ObjectClasses{}.WriteTileset(w, m) }

// PNGOptions configures [WritePNG].
type PNGOptions struct {
	// TileSize is 16, 8, 4, 2 or 1 pixels; below 8, tiles are plain colours. The
	// default is the largest that fits.
	TileSize int
}

// WritePNG writes a picture of a map and its objects, with no more pixels than
// 4096x4096.
func WritePNG(w io.Writer, m *dungeon.Map, options PNGOptions) error {
	if err := checkMap(m, func(string) error { return nil }); err != nil {
		return err
	}
	largest := tileset.Fit(m.Terrain.Bounds().Size(), tileset.MaxPixels)
	side := cmp.Or(options.TileSize, largest)
	if side < 0 || largest%side != 0 {
		return fmt.Errorf("TileSize is %d, and for this map must be a power of two from 1 to %d", side, largest)
	}
	return png.Encode(w, tileset.Draw(m, side))
}
