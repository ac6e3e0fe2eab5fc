package main

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/internal/host/ending"
	"github.com/binday-game/binday/internal/runs/safefile"
	"github.com/binday-game/binday/internal/toolkit/export"
)

// outputFlags say where and how to write a map.
type outputFlags struct {
	Format   *string     `group:"Output" placeholder:"F" help:"text, json, png, gif, tmx, tmj, godot3, godot4, or dot for the graph of rooms. Follows the extension of -o if left out, or else is text."`
	Output   string      `group:"Output" short:"o" placeholder:"FILE" help:"Write to a file instead of standard output."`
	TileSize *numberFlag `group:"Output" placeholder:"PIXELS" help:"For png and gif: 16, 8, 4, 2 or 1. The largest that fits if left out."`
	Tileset  string      `group:"Output" placeholder:"PATH" help:"For Tiled and Godot: refer to this image, by its path from the map's folder, and write none."`
}

// prepare returns a job that lacks only its map.
func (f outputFlags) prepare(size image.Point, std streams) (export.Job, error) {
	format, err := export.Choose(f.Format, f.Output)
	if err != nil {
		return export.Job{}, err
	}
	if format.IsPicture() && f.toStandardOutput() && isTerminal(std.out) {
		return export.Job{}, fmt.Errorf("a %s would garble the terminal: add -o FILE", format.Name)
	}
	return format.Prepare(size, export.Request{
		Path: f.Output, Stream: f.toStandardOutput() || safefile.IsStream(f.Output),
		TileSize: (*string)(f.TileSize), Tileset: f.Tileset,
	})
}

func (f outputFlags) write(job export.Job, std streams) error {
	files, err := job.Files()
	if err != nil {
		return err
	}
	if f.toStandardOutput() {
		_, err = std.out.Write(files[0].Content)
		return err
	}
	ctx, stop := ending.Context()
	defer stop()
	if len(files) == 1 {
		return safefile.Write(ctx, files[0].Path, bytes.NewReader(files[0].Content))
	}
	var together []safefile.File
	for _, file := range slices.Backward(files) { // so that a map never comes before its tileset
		together = append(together, safefile.File{Path: file.Path, Content: bytes.NewReader(file.Content)})
	}
	return safefile.WriteTogether(ctx, together...)
}

func (f outputFlags) toStandardOutput() bool { return f.Output == "" || f.Output == "-" }
