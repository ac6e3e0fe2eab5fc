package main

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/internal/toolkit/export"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/internal/ui/placeable"
	"github.com/binday-game/binday/mapfile"
)

type convertCommand struct {
	File     string  `arg:"" name:"in" help:"A text, JSON or Tiled map."`
	Campaign *string `placeholder:"NAME|FILE" help:"The campaign whose enemies and items a text map's letters stand for, and are ready to place in Tiled. Left out, it is ${campaign}."`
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
	rules, err := loadCampaign(*cmp.Or(c.Campaign, new(campaign.Default)))
	if err != nil {
		return err
	}
	file, err := c.read(rules)
	if err != nil {
		return err
	}
	if format.Name == "text" {
		file.Notes = append(file.Notes, fitToText(file, rules.Legend())...)
	}
	job, err := c.job(file, rules, std)
	if err == nil && c.wouldRepaint(job) {
		c.Tileset = "./" + filepath.Base(export.TilesetBeside(c.Output))
		job, err = c.job(file, rules, std)
	}
	if err != nil {
		return err
	}
	std.warnOf(c.File, file.Notes)
	return c.write(job, std)
}

// job gives no classes unasked with --tileset, as gen gives none.
func (c *convertCommand) job(file *anymap.File, rules *campaign.Campaign, std streams) (export.Job, error) {
	job, err := c.prepare(file.Map.Terrain.Bounds().Size(), std)
	job.Level, job.Origin = file.Map, file.Origin
	if job.IsForTiled() && (c.Tileset == "" || c.Campaign != nil) {
		job.Classes = placeable.Classes(rules)
	}
	return job, err
}

// read takes a letter that the campaign lacks as a kind of that name, as gen does in a vault.
func (c *convertCommand) read(rules *campaign.Campaign) (*anymap.File, error) {
	source, err := anymap.OpenFile(c.File)
	if err != nil {
		return nil, err
	}
	if source.Format != anymap.Text {
		return source.ReadMap(mapfile.TextOptions{Legend: rules.FullLegend()})
	}
	letters := recipe.OwnNames()
	maps.Copy(letters, rules.Legend())
	return source.ReadMap(mapfile.TextOptions{Legend: letters})
}

// wouldRepaint reports whether the job would change the picture of the Tiled map that
// is read, as from a.tmx to a.tmj.
func (c *convertCommand) wouldRepaint(job export.Job) bool {
	picture := export.TilesetBeside(c.Output)
	isTiled := strings.HasPrefix(strings.ToLower(filepath.Ext(c.File)), ".tm")
	if !isTiled || !job.IsForTiled() || c.Tileset != "" || !isSameFile(export.TilesetBeside(c.File), picture) {
		return false
	}
	var ours bytes.Buffer
	theirs, err := os.ReadFile(picture)
	return cmp.Or(err, job.Classes.WriteTileset(&ours, job.Level)) != nil || !bytes.Equal(ours.Bytes(), theirs)
}

func isSameFile(path, other string) bool {
	a, missingA := os.Stat(path)
	b, missingB := os.Stat(other)
	return missingA == nil && missingB == nil && a.Mode().IsRegular() && os.SameFile(a, b)
}
