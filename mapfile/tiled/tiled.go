// Package tiled reads orthogonal maps from the Tiled editor, as TMX or JSON, in any
// of its encodings and with any tileset. The mapfile package writes them.
//
// # Tiles
//
// A tile's class names its terrain: stone, wall, floor, door, ladder, or a kind of
// the game's own. Failing that, a tile with a collision shape, or on a layer named for
// walls, is a wall, and any other is floor. An empty cell is stone, and across layers
// a wall wins. An infinite map is cropped to its tiles.
//
// # Objects
//
// An object's class is its kind, and its properties become text. One of the class
// "room" becomes a room, and "door" or "exit" becomes that terrain. One with no class,
// or outside the map, is skipped.
//
// # Limits
//
// A map with its tilesets and templates may have 128 MiB in 1,000 files, and 1,048,576
// elements apart from tiles. Its layers together may have as many cells as eight of
// the largest map, or fewer under a lower MaxSide. Reading stops with an error past any
// of these. docs/tiled-rules.md has all the rules and limits.
//
// This is the only package of the toolkit that links more than the standard library
// and golang.org/x: it unpacks Zstandard with github.com/klauspost/compress.
package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tally"
	"github.com/binday-game/binday/mapfile"
)

// Options configures the readers. A class matches a name here in any letter case.
type Options struct {
	// TileKinds is the game's own terrain, which a tile's class may name. They come
	// first in the map's TileKinds, and prevail over the file's kinds of the same names.
	TileKinds []dungeon.TileKind
	// ObjectKinds may be painted as tiles, as well as placed: a tile of such a class
	// is an object on floor. A start, a spawn point and a chute always may.
	ObjectKinds []string
	// Empty is the terrain of a cell with no tile. The default is stone.
	Empty dungeon.Tile
	// MaxSide is the most rows or columns to read. The default, and the most,
	// is [dungeon.MaxSide].
	MaxSide int
}

// Report is what a file tells beside its map.
type Report struct {
	// Notes say what was assumed or skipped, a line for each reason. Their wording may
	// change. A map as mapfile wrote it has none.
	Notes []string
	// Corner is where Tiled shows the map's tile (0,0), which only cropping moves. Notes
	// and errors give positions as Tiled does.
	Corner image.Point
	// Origin comes from the map's properties "generator" and "seed".
	Origin mapfile.Origin
	// Files are the map and each tileset and template that was looked for, for a program that
	// reloads the map when one changes. They are given with an error too. [Read] gives none.
	Files []string
}

// Read reads a map that is whole in itself, and refuses one with an external tileset
// or a template. The text is UTF-8, or UTF-16 with a byte order mark, and its first
// character tells TMX from JSON. The map need not have a start.
func Read(r io.Reader, options Options) (*dungeon.Map, Report, error) {
	return read(r, &library{folder: noFolder{}}, "", options)
}

// ReadFS is [Read] for a map whose tilesets and templates are in the same file system.
// A path that leads out of it is refused. Every error starts with the name.
func ReadFS(files fs.FS, name string, options Options) (*dungeon.Map, Report, error) {
	return readFrom(closedFolder{files}, name, options)
}

// ReadFile is [ReadFS] for a map on disk, whose tilesets and templates may be anywhere.
// For a stranger's map, use ReadFS with the file system of an [os.Root].
func ReadFile(path string, options Options) (*dungeon.Map, Report, error) {
	return readFrom(disk{}, path, options)
}

func readFrom(from folder, name string, options Options) (m *dungeon.Map, report Report, err error) {
	files := &library{folder: from}
	file, err := files.open(name)
	if err == nil {
		m, report, err = read(file, files, name, options)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return nil, Report{Files: files.names}, fmt.Errorf("%s: %w", name, err)
	}
	report.Files = files.names
	return m, report, nil
}

// reader holds a map as it is read.
type reader struct {
	options Options
	files   *library
	// name is the map's file.
	name  string
	level *dungeon.Map
	notes tally.Notes
	// tileSize is in pixels.
	tileSize vector
	// bounds are the map's tiles, as Tiled numbers them.
	bounds image.Rectangle
	// objectKinds gives each known kind of object by its folded name.
	objectKinds map[string]string
	tilesets    tilesets
	// external and templates are by file.
	external  map[string]*tileset
	templates map[string]object
	// propertyBytes is the size of all classes and properties so far, with every inherited copy.
	propertyBytes int
}

func read(r io.Reader, files *library, name string, options Options) (*dungeon.Map, Report, error) {
	in, err := newReader(files, name, options)
	if err != nil {
		return nil, Report{}, err
	}
	root, err := files.parse(r, "map")
	if err != nil {
		return nil, Report{}, err
	}
	if err := in.readMap(root); err != nil {
		return nil, Report{}, err
	}
	properties, err := in.properties(root)
	if err != nil {
		return nil, Report{}, err
	}
	return in.level, Report{Notes: in.notes.Lines(), Corner: in.bounds.Min, Origin: originOf(properties)}, nil
}

func newReader(files *library, name string, options Options) (*reader, error) {
	if options.MaxSide < 0 || options.MaxSide > dungeon.MaxSide {
		return nil, fmt.Errorf("MaxSide is %d, and must be from 1 to %d", options.MaxSide, dungeon.MaxSide)
	}
	options.MaxSide = cmp.Or(options.MaxSide, dungeon.MaxSide)
	r := &reader{
		options: options, files: files, name: name, level: &dungeon.Map{},
		objectKinds: map[string]string{}, external: map[string]*tileset{}, templates: map[string]object{},
	}
	for i, kind := range options.TileKinds {
		if _, err := r.level.Declare(kind); err != nil {
			return nil, fmt.Errorf("TileKinds[%d]: %w", i, err)
		}
	}
	if _, known := r.level.TileKind(options.Empty); !known {
		return nil, fmt.Errorf("the option Empty is %d, which is not a kind of tile", options.Empty)
	}
	for _, kind := range append([]string{dungeon.KindStart, dungeon.KindSpawn, dungeon.KindChute}, options.ObjectKinds...) {
		r.objectKinds[fold(kind)] = kind
	}
	return r, nil
}

func (r *reader) readMap(root *element) error {
	f := fields{element: root}
	if orientation := cmp.Or(f.text("orientation"), "orthogonal"); fold(orientation) != "orthogonal" {
		return fmt.Errorf("the map's orientation is %.40q, and only an orthogonal map can be read", orientation)
	}
	r.tileSize = vector{f.number("tilewidth"), f.number("tileheight")}
	size, infinite := image.Pt(f.whole("width"), f.whole("height")), f.flag("infinite", false)
	if f.err != nil {
		return f.err
	}
	if !infinite {
		r.bounds = image.Rectangle{Max: size}
		if err := r.checkSize(); err != nil {
			return err
		}
	}
	if r.tileSize.x < 1 || r.tileSize.y < 1 {
		return errors.New("the map needs a tilewidth and a tileheight of at least 1")
	}
	var err error
	if r.tilesets, err = r.readTilesets(root, r.name); err != nil {
		return err
	}
	layers, err := r.layersIn(root, layer{}, nil)
	if err != nil {
		return err
	}
	ground, err := r.readTerrain(layers, infinite)
	if err != nil {
		return err
	}
	return r.readObjects(layers, ground)
}

func (r *reader) checkSize() error {
	size := r.bounds.Size()
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > r.options.MaxSide {
		return fmt.Errorf("the map is %dx%d, and each side must be from 1 to %d", size.X, size.Y, r.options.MaxSide)
	}
	return nil
}

// originOf ignores a seed that is no number, since another game may have its own use for the name.
func originOf(properties map[string]string) mapfile.Origin {
	seed, err := strconv.ParseUint(properties["seed"], 10, 64)
	if err != nil {
		return mapfile.Origin{}
	}
	return mapfile.Origin{Generator: properties["generator"], Seed: seed}
}

// fold drops what a typist does not mean: letter case and outer spaces.
func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
