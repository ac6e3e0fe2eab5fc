package mapfile

import (
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// ObjectClass is a kind of object that someone editing a map in Tiled can place.
type ObjectClass struct {
	// Kind is the [dungeon.Object]'s kind, and its class in Tiled.
	Kind string
	// Picture is shrunk if it is larger than a tile, and may have up to 4096 pixels
	// a side. Without one, the class has the tileset's picture for any object.
	Picture image.Image
}

// ObjectClasses are up to 4096 of a game's enemies, items and so on. Its writers add a
// tile for each to the tileset, below the terrain. An object that is made from such a
// tile in Tiled has its class, and a map's objects of those kinds are written that way.
type ObjectClasses []ObjectClass

const (
	maxClasses     = 4096
	maxPictureSide = 4096
)

func (c ObjectClasses) check() error {
	if len(c) > maxClasses {
		return fmt.Errorf("there are %d classes of object, and the limit is %d", len(c), maxClasses)
	}
	taken := map[string]bool{}
	for i, class := range c {
		if err := class.check(taken); err != nil {
			return fmt.Errorf("classes[%d]: %w", i, err)
		}
		taken[class.Kind] = true
	}
	return nil
}

func (c ObjectClass) check(taken map[string]bool) error {
	if c.Kind == "" || taken[c.Kind] {
		return fmt.Errorf("the Kind %.40q is empty or taken", c.Kind)
	}
	if c.Picture != nil {
		size := c.Picture.Bounds().Size()
		if min(size.X, size.Y) < 1 || max(size.X, size.Y) > maxPictureSide {
			const message = "the Picture of %.40q is %dx%d, and each side must be from 1 to %d"
			return fmt.Errorf(message, c.Kind, size.X, size.Y, maxPictureSide)
		}
	}
	return checkPortable(c.Kind)
}

// WriteTileset is [WriteTilesetFor], with a row of tiles for every 16 classes.
func (c ObjectClasses) WriteTileset(w io.Writer, m *dungeon.Map) error {
	if err := checkTerrain(m); err != nil {
		return err
	}
	if err := c.check(); err != nil {
		return err
	}
	if len(c) == 0 {
		return png.Encode(w, tileset.Sheet(m))
	}
	var pictures []image.Image
	for _, class := range c {
		pictures = append(pictures, class.Picture)
	}
	return png.Encode(w, tileset.SheetWith(m, pictures))
}

// tiles returns the tile of each kind.
func (c ObjectClasses) tiles(m *dungeon.Map) map[string]tileset.ID {
	tiles := make(map[string]tileset.ID, len(c))
	for i, class := range c {
		tiles[class.Kind] = tileset.FirstClass(m) + tileset.ID(i)
	}
	return tiles
}
