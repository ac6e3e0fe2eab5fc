package anymap

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/tally"
	"github.com/binday-game/binday/mapfile"
)

// Playable returns the map as the game plays it, with exactly one start. A run stores
// its map as text, so every format goes through [File.Text]: what is played is then
// exactly what is replayed.
func (f *File) Playable() (*dungeon.Map, error) {
	text, err := f.Text()
	if err != nil {
		return nil, err
	}
	var level *dungeon.Map
	if err = f.checkStart(); err == nil {
		level, err = mapfile.ReadText(strings.NewReader(text), f.options)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	return level, nil
}

func (f *File) checkStart() error {
	var starts []image.Point
	for _, object := range f.Map.Objects {
		if object.Kind == dungeon.KindStart {
			starts = append(starts, object.At.Add(f.Corner))
		}
	}
	switch {
	case len(starts) == 1:
		return nil
	case f.format == Text: // its reader gives the line and column
		_, err := mapfile.ReadText(bytes.NewReader(f.typed.Bytes()), f.options)
		return err
	case f.format == JSON:
		return fmt.Errorf(`the map has %d objects of kind "start", and needs exactly one`, len(starts))
	case len(starts) == 0:
		return errors.New(`the map has no start: put an object of the class "start" on one floor tile`)
	}
	return fmt.Errorf("a second start at %v; the first is at %v", starts[1], starts[0])
}

// Text returns the map as rows of the built-in terrain and the legend's glyphs, with or
// without a start. What a Tiled map has beyond those and may lose is added to the notes.
func (f *File) Text() (string, error) {
	level, err := f.Map, f.checkNoLocks()
	if err == nil && f.format == Tiled {
		level, err = f.plain()
	}
	if err == nil {
		err = CheckTileKinds(level)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", f.name, err)
	}
	var text strings.Builder
	if err := mapfile.WriteVault(&text, level, f.options); err != nil {
		return "", fmt.Errorf("%s: the game plays only what a text map can hold: %w%s", f.name, err, f.cropped())
	}
	return text.String(), nil
}

const noLocks = "the game plays no locks or keys, which are for games of your own: " +
	"take them out, or generate the map without --locks"

// checkNoLocks passes a lock or a key that is one of the campaign's own things.
func (f *File) checkNoLocks() error {
	kinds := slices.Collect(maps.Values(f.options.Legend))
	for _, object := range f.Map.Objects {
		if isLockOrKey(object.Kind) && !slices.Contains(kinds, object.Kind) {
			return fmt.Errorf("the map has a %s at %v, and %s", object.Kind, object.At.Add(f.Corner), noLocks)
		}
	}
	return nil
}

func isLockOrKey(kind string) bool { return kind == dungeon.KindLock || kind == dungeon.KindKey }

func (f *File) cropped() string {
	if f.Corner == (image.Point{}) {
		return ""
	}
	return fmt.Sprintf(", counting from Tiled's %v", f.Corner)
}

// plain leaves out the properties, and the kinds of terrain that the tileset has and the map does not use.
func (f *File) plain() (*dungeon.Map, error) {
	level := &dungeon.Map{Terrain: f.Map.Terrain}
	for p := range grid.Points(level.Terrain.Bounds()) {
		if tile := level.Terrain.At(p); tile >= dungeon.FirstOwnTile {
			return nil, ownTerrainError(f.Map.TileKinds[tile-dungeon.FirstOwnTile])
		}
	}
	kinds := append([]string{dungeon.KindStart, dungeon.KindSpawn, dungeon.KindChute}, slices.Sorted(maps.Values(f.options.Legend))...)
	var notes tally.Notes
	for _, object := range f.Map.Objects {
		at := object.At.Add(f.Corner)
		if len(object.Properties) > 0 {
			notes.Of("played without its properties").Add(func() string { return fmt.Sprintf("%.40q at %v", object.Kind, at) })
		}
		// The objects of gen's vaults are named by their glyphs.
		if len(object.Kind) == 1 && !slices.Contains(kinds, object.Kind) {
			object.Kind = cmp.Or(f.Letters[rune(object.Kind[0])], object.Kind)
		}
		switch {
		case IsMarker(level, object):
		case slices.Contains(kinds, object.Kind):
			level.Objects = append(level.Objects, dungeon.Object{Kind: object.Kind, At: object.At})
		default:
			const message = "the object at %v has the class %.40q, which the campaign lacks: clear it, or use one of %.600s"
			return nil, fmt.Errorf(message, at, object.Kind, strings.Join(slices.Compact(kinds), ", "))
		}
	}
	f.Notes = append(f.Notes, notes.Lines()...)
	return level, nil
}

// IsMarker reports whether an object only gives properties to the door or ladder under it.
func IsMarker(m *dungeon.Map, object dungeon.Object) bool {
	under := m.Terrain.At(object.At)
	isOpening := under == dungeon.Door || under == dungeon.Ladder
	return isOpening && object.Kind == under.String() || under == dungeon.Ladder && object.Kind == "exit"
}

// CheckTileKinds refuses a map with terrain of its own: the rules know only the campaign's.
func CheckTileKinds(level *dungeon.Map) error {
	if len(level.TileKinds) == 0 {
		return nil
	}
	return ownTerrainError(level.TileKinds[0])
}

func ownTerrainError(kind dungeon.TileKind) error {
	// In text, gen shows them as terrain with names such as "lock 1".
	if isLockOrKey(strings.TrimRight(kind.Name, " 0123456789")) {
		return fmt.Errorf("the map has %q, and %s", kind.Name, noLocks)
	}
	const message = "the map declares terrain of its own (%q), which the game cannot play: " +
		"it takes stone, wall, floor, door and ladder"
	return fmt.Errorf(message, kind.Name)
}
