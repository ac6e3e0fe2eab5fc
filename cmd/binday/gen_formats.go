package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/internal/toolkit/tileset"
	"github.com/binday-game/binday/internal/toolkit/timelapse"
	"github.com/binday-game/binday/mapfile"
)

// exportJob is everything that a format may need.
type exportJob struct {
	level    *dungeon.Map
	origin   mapfile.Origin
	plan     recipe.Plan
	tileSize int
	// tileset is the image as the map refers to it, and tilesetFile is where to
	// write it, if anywhere.
	tileset, tilesetFile string
}

type tilesetUse int

const (
	noTileset tilesetUse = iota
	tilesetBeside
	tilesetInside
)

type mapFormat struct {
	name, extension string
	write           func(io.Writer, exportJob) error
	maxTiles        int // if fewer than in the largest map
	maxPixels       int // if it is a picture
	tileset         tilesetUse
}

var mapFormats = []mapFormat{
	{name: "text", extension: ".txt", write: writeText},
	{name: "json", extension: ".json", write: writeJSON},
	{name: "png", extension: ".png", write: writePNG, maxPixels: tileset.MaxPixels},
	{name: "gif", extension: ".gif", write: writeGIF, maxTiles: timelapse.MaxPixels, maxPixels: timelapse.MaxPixels},
	{name: "tmx", extension: ".tmx", write: forEngine(mapfile.WriteTMX), tileset: tilesetBeside},
	{name: "tmj", extension: ".tmj", write: forEngine(mapfile.WriteTMJ), tileset: tilesetBeside},
	godotFormat("godot3", mapfile.WriteGodot3),
	godotFormat("godot4", mapfile.WriteGodot4),
	{name: "dot", write: writeDot},
}

// foreignExtensions promise a format that gen lacks, so text would be a surprise.
var foreignExtensions = strings.Fields(".bmp .csv .jpeg .jpg .mp4 .scn .svg .tres .tsx .webp .xml")

func writeJSON(w io.Writer, job exportJob) error {
	return mapfile.WriteJSON(w, job.level, mapfile.JSONOptions{Origin: job.origin})
}

func writePNG(w io.Writer, job exportJob) error {
	return mapfile.WritePNG(w, job.level, mapfile.PNGOptions{TileSize: job.tileSize})
}

func writeGIF(w io.Writer, job exportJob) error {
	return timelapse.Write(w, job.plan.Generate, job.plan.Steps, job.tileSize)
}

// engineWriter writes a map for Tiled or Godot.
type engineWriter func(io.Writer, *dungeon.Map, mapfile.ExportOptions) error

func godotFormat(name string, write engineWriter) mapFormat {
	return mapFormat{
		name: name, extension: ".tscn", write: forEngine(write),
		tileset: tilesetInside, maxTiles: mapfile.MaxGodotTiles,
	}
}

func forEngine(write engineWriter) func(io.Writer, exportJob) error {
	return func(w io.Writer, job exportJob) error {
		return write(w, job.level, mapfile.ExportOptions{Tileset: job.tileset, Origin: job.origin})
	}
}

func (c *genCommand) format() (mapFormat, error) {
	extension := strings.ToLower(filepath.Ext(c.Output))
	var names []string
	var matches []mapFormat
	for _, format := range mapFormats {
		names = append(names, format.name)
		implied := format.extension != "" && format.extension == extension
		if c.Format == nil && implied || c.Format != nil && strings.EqualFold(*c.Format, format.name) {
			matches = append(matches, format)
		}
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		const message = "%s could be either of two formats: add --format %s or --format %s"
		return mapFormat{}, fmt.Errorf(message, extension, matches[0].name, matches[1].name)
	case c.Format != nil:
		return mapFormat{}, fmt.Errorf("--format is %.40q, and must be one of %s", *c.Format, strings.Join(names, ", "))
	case slices.Contains(foreignExtensions, extension):
		const message = "gen does not write %s: choose another name, or add --format with one of %s"
		return mapFormat{}, fmt.Errorf(message, extension, strings.Join(names, ", "))
	}
	return mapFormats[0], nil
}

// plan refuses what the format cannot do, before any time goes on generating.
func (c *genCommand) plan(format mapFormat, stdout io.Writer) (job exportJob, err error) {
	size := image.Pt(c.Size.width, c.Size.height)
	switch {
	case max(size.X, size.Y) > dungeon.MaxSide:
		return job, fmt.Errorf("--size %dx%d is too large: the largest is %[3]dx%[3]d", size.X, size.Y, dungeon.MaxSide)
	case format.maxTiles > 0 && size.X*size.Y > format.maxTiles:
		const message = "--size %dx%d is too large for %s: the limit is %d tiles, as in 1024x1024"
		return job, fmt.Errorf(message, size.X, size.Y, format.name, format.maxTiles)
	case c.Tileset != "" && format.tileset == noTileset:
		return job, errors.New("--tileset is only for tmx, tmj, godot3 and godot4")
	case c.TileSize != nil && format.maxPixels == 0:
		return job, errors.New("--tile-size is only for png and gif")
	case format.maxPixels > 0 && c.toStandardOutput() && isTerminal(stdout):
		return job, fmt.Errorf("a %s would garble the terminal: add -o FILE", format.name)
	case format.maxPixels > 0:
		largest := tileset.Fit(size, format.maxPixels)
		side, err := c.TileSize.parse("tile-size", 1, largest)
		job.tileSize = cmp.Or(side, largest)
		if err != nil || largest%job.tileSize != 0 {
			const message = "--tile-size is %.40q, and for a %s of %dx%d must be a power of two from 1 to %d"
			return job, fmt.Errorf(message, *c.TileSize, format.name, size.X, size.Y, largest)
		}
	case format.tileset == tilesetBeside && c.Tileset == "":
		if info, err := os.Stat(c.Output); c.toStandardOutput() || err == nil && !info.Mode().IsRegular() {
			const message = "%s is two files, the map and its tileset: give -o FILE, naming an ordinary file"
			return job, fmt.Errorf(message, format.name)
		}
		job.tilesetFile = strings.TrimSuffix(c.Output, filepath.Ext(c.Output)) + ".tiles.png"
		job.tileset = filepath.Base(job.tilesetFile)
		if strings.Contains(job.tileset, ":") {
			job.tileset = "./" + job.tileset // or Tiled takes it for a URL
		}
	default:
		job.tileset = filepath.ToSlash(c.Tileset)
	}
	return job, nil
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&fs.ModeCharDevice != 0 && !os.SameFile(info, null)
}
