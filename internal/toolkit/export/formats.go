// Package export is the table of formats in which the commands and the workshop write
// a map. It touches no files, and its errors name the gen command's flags.
package export

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tileset"
	"github.com/binday-game/binday/internal/toolkit/timelapse"
	"github.com/binday-game/binday/mapfile"
)

type tilesetUse int

const (
	noTileset tilesetUse = iota
	tilesetBeside
	tilesetInside
)

// Format is one of [Formats].
type Format struct {
	// Extension is empty if no file's name implies the format.
	Name, Extension string
	write           func(io.Writer, Job) error
	maxTiles        int // if fewer than in the largest map
	maxPixels       int // if it is a picture
	tileset         tilesetUse
}

// IsPicture reports whether the format's files are images.
func (f Format) IsPicture() bool { return f.maxPixels > 0 }

// Formats lists them all, the default first.
var Formats = []Format{
	{Name: "text", Extension: ".txt", write: writeText},
	{Name: "json", Extension: ".json", write: writeJSON},
	{Name: "png", Extension: ".png", write: writePNG, maxPixels: tileset.MaxPixels},
	{Name: "gif", Extension: ".gif", write: writeGIF, maxTiles: timelapse.MaxPixels, maxPixels: timelapse.MaxPixels},
	{Name: "tmx", Extension: ".tmx", write: forTiled(mapfile.ObjectClasses.WriteTMX), tileset: tilesetBeside},
	{Name: "tmj", Extension: ".tmj", write: forTiled(mapfile.ObjectClasses.WriteTMJ), tileset: tilesetBeside},
	godotFormat("godot3", mapfile.WriteGodot3),
	godotFormat("godot4", mapfile.WriteGodot4),
	{Name: "dot", write: writeDot},
}

// foreignExtensions promise a format that gen lacks, so text would be a surprise.
var foreignExtensions = strings.Fields(".bmp .csv .jpeg .jpg .mp4 .scn .svg .tres .tsx .webp .xml")

func writeJSON(w io.Writer, job Job) error {
	return mapfile.WriteJSON(w, job.Level, mapfile.JSONOptions{Origin: job.Origin})
}

func writePNG(w io.Writer, job Job) error {
	return mapfile.WritePNG(w, job.Level, mapfile.PNGOptions{TileSize: job.tileSize})
}

func writeGIF(w io.Writer, job Job) error {
	if job.Plan.Generate == nil {
		still := func(func(*dungeon.Map)) (*dungeon.Map, error) { return job.Level, nil }
		return timelapse.Write(w, still, nil, job.tileSize)
	}
	return timelapse.Write(w, job.Plan.Generate, job.Plan.Steps, job.tileSize)
}

// godotWriter writes a scene.
type godotWriter func(io.Writer, *dungeon.Map, mapfile.ExportOptions) error

func godotFormat(name string, write godotWriter) Format {
	return Format{
		Name: name, Extension: ".tscn", write: forGodot(write),
		tileset: tilesetInside, maxTiles: mapfile.MaxGodotTiles,
	}
}

func forGodot(write godotWriter) func(io.Writer, Job) error {
	return func(w io.Writer, job Job) error { return write(w, job.Level, job.options()) }
}

func forTiled(write func(mapfile.ObjectClasses, io.Writer, *dungeon.Map, mapfile.ExportOptions) error) func(io.Writer, Job) error {
	return func(w io.Writer, job Job) error { return write(job.Classes, w, job.Level, job.options()) }
}

// Choose returns the format with a name, or if that is nil, the one that a path implies.
func Choose(name *string, path string) (Format, error) {
	extension := strings.ToLower(filepath.Ext(path))
	var names []string
	var matches []Format
	for _, format := range Formats {
		names = append(names, format.Name)
		implied := format.Extension != "" && format.Extension == extension
		if name == nil && implied || name != nil && strings.EqualFold(*name, format.Name) {
			matches = append(matches, format)
		}
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		const message = "%s could be either of two formats: add --format %s or --format %s"
		return Format{}, fmt.Errorf(message, extension, matches[0].Name, matches[1].Name)
	case name != nil:
		return Format{}, fmt.Errorf("--format is %.40q, and must be one of %s", *name, strings.Join(names, ", "))
	case slices.Contains(foreignExtensions, extension):
		const message = "gen does not write %s: choose another name, or add --format with one of %s"
		return Format{}, fmt.Errorf(message, extension, strings.Join(names, ", "))
	}
	return Formats[0], nil
}
