package export

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/internal/toolkit/tileset"
	"github.com/binday-game/binday/mapfile"
)

// Request is how a map is to be written, as it was typed.
type Request struct {
	// Path names the map's file, after which any others are named.
	Path string
	// Stream says that Path is no ordinary file, so nothing can go beside it.
	Stream bool
	// TileSize is nil for the largest that fits.
	TileSize *string
	// Tileset is an image to refer to in place of ours.
	Tileset string
}

// Job is a request that has been checked. The caller fills in the map.
type Job struct {
	Level  *dungeon.Map
	Origin mapfile.Origin
	// Plan made the level, if anything did. Without it a GIF has one frame.
	Plan recipe.Plan
	// Classes are ready to place in a map for Tiled. Other formats ignore them.
	Classes mapfile.ObjectClasses

	format   Format
	path     string
	tileSize int
	// tileset is the image as the map refers to it, and tilesetFile is where to
	// write it, if anywhere.
	tileset, tilesetFile string
}

// Prepare refuses what the format cannot do for a map of some size, before any time
// goes on making the map.
func (f Format) Prepare(size image.Point, r Request) (job Job, err error) {
	job = Job{format: f, path: r.Path}
	switch {
	case f.maxTiles > 0 && size.X*size.Y > f.maxTiles:
		const message = "a map of %dx%d is too large for %s: the limit is %d tiles, as in 1024x1024"
		return job, fmt.Errorf(message, size.X, size.Y, f.Name, f.maxTiles)
	case r.Tileset != "" && f.tileset == noTileset:
		return job, errors.New("--tileset is only for tmx, tmj, godot3 and godot4")
	case r.TileSize != nil && !f.IsPicture():
		return job, errors.New("--tile-size is only for png and gif")
	case f.IsPicture():
		job.tileSize, err = f.tileSize(size, r.TileSize)
	case f.tileset == tilesetBeside && r.Tileset == "":
		if r.Stream {
			return job, fmt.Errorf("%s is two files, the map and its tileset: give -o FILE, naming an ordinary file", f.Name)
		}
		job.tilesetFile = TilesetBeside(r.Path)
		job.tileset = filepath.Base(job.tilesetFile)
		if strings.Contains(job.tileset, ":") {
			job.tileset = "./" + job.tileset // or Tiled takes it for a URL
		}
	default:
		job.tileset = filepath.ToSlash(r.Tileset)
	}
	return job, err
}

// TilesetBeside returns the path of the picture that goes with a Tiled map.
func TilesetBeside(path string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + ".tiles.png"
}

func (f Format) tileSize(size image.Point, typed *string) (int, error) {
	largest := tileset.Fit(size, f.maxPixels)
	if typed == nil {
		return largest, nil
	}
	side, err := recipe.Whole("tile-size", *typed, 1, largest)
	if err != nil || largest%side != 0 {
		const message = "--tile-size is %.40q, and for a %s of %dx%d must be a power of two from 1 to %d"
		return 0, fmt.Errorf(message, *typed, f.Name, size.X, size.Y, largest)
	}
	return side, nil
}

// IsText reports whether the job writes a text map.
func (j Job) IsText() bool { return j.format.Name == "text" }

// IsForTiled reports whether the job has a use for Classes.
func (j Job) IsForTiled() bool { return j.format.tileset == tilesetBeside }

func (j Job) options() mapfile.ExportOptions {
	return mapfile.ExportOptions{Tileset: j.tileset, Origin: j.Origin}
}

// File is a path, and what to write there.
type File struct {
	Path    string
	Content []byte
}

// Files returns the map's file, and then any that go beside it.
func (j Job) Files() ([]File, error) {
	var content, sheet bytes.Buffer
	if err := j.format.write(&content, j); err != nil {
		return nil, err
	}
	files := []File{{j.path, content.Bytes()}}
	if j.tilesetFile == "" {
		return files, nil
	}
	if err := j.Classes.WriteTileset(&sheet, j.Level); err != nil {
		return nil, err
	}
	return append(files, File{j.tilesetFile, sheet.Bytes()}), nil
}
