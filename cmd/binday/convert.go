package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/internal/toolkit/export"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/internal/ui/placeable"
	"github.com/binday-game/binday/mapfile"
)

type convertCommand struct {
	File     string `arg:"" name:"in" help:"A text, JSON or Tiled map."`
	Campaign string `default:"${campaign}" placeholder:"NAME|FILE" help:"The campaign whose enemies and items the letters of a text map stand for, and a Tiled map has ready to place. Left out, it is ${campaign}."`
	outputFlags
}

func (c *convertCommand) Help() string {
	return `A map needs no start. Whatever is assumed or skipped is said on standard error.

Examples:

    binday convert floor.tmx -o floor.txt
    binday convert floor.txt -o floor.tmx --campaign classic
    binday convert floor.tmj --format godot4 -o floor.tscn`
}

func (c *convertCommand) Run(std streams) error {
	format, err := export.Choose(c.Format, c.Output)
	if err != nil {
		return err
	}
	if isSameFile(c.File, c.Output) {
		return fmt.Errorf("%s would be replaced, and lose all that is not converted: give -o another name", c.File)
	}
	rules, err := loadCampaign(c.Campaign)
	if err != nil {
		return err
	}
	file, err := c.read(rules.Legend())
	if err != nil {
		return err
	}
	switch format.Name {
	case "text":
		file.Notes = append(file.Notes, fitToText(file, rules.Legend())...)
	case "tmx", "tmj":
		c.keepTileset()
	}
	job, err := c.prepare(file.Map.Terrain.Bounds().Size(), std)
	if err != nil {
		return err
	}
	job.Level, job.Origin = file.Map, file.Origin
	if c.Tileset == "" {
		job.Classes = placeable.Classes(rules)
	}
	std.warnOf(c.File, file.Notes)
	return c.write(job, std)
}

// read takes a letter that the campaign lacks as a kind of that name, as gen does in a vault.
func (c *convertCommand) read(legend mapfile.Legend) (*anymap.File, error) {
	source, err := anymap.OpenFile(c.File)
	if err != nil {
		return nil, err
	}
	if source.Format != anymap.Text {
		return source.ReadMap(mapfile.TextOptions{Legend: legend})
	}
	letters := recipe.OwnNames()
	maps.Copy(letters, legend)
	return source.ReadMap(mapfile.TextOptions{Legend: letters})
}

// keepTileset spares the picture of the map that is read, as in a.tmx to a.tmj. It may have been repainted.
func (c *convertCommand) keepTileset() {
	picture := export.TilesetBeside(c.Output)
	isTiled := strings.HasPrefix(strings.ToLower(filepath.Ext(c.File)), ".tm")
	if c.Tileset == "" && isTiled && isSameFile(export.TilesetBeside(c.File), picture) {
		c.Tileset = "./" + filepath.Base(picture)
	}
}

func isSameFile(path, other string) bool {
	a, missingA := os.Stat(path)
	b, missingB := os.Stat(other)
	return missingA == nil && missingB == nil && a.Mode().IsRegular() && os.SameFile(a, b)
}
