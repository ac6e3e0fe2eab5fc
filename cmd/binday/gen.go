package main

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
)

type genCommand struct {
	Algo string `default:"rooms" enum:"rooms,walker,cellular,maze,partition,loops" help:"The generator: rooms joined by corridors, a cave dug by a walker, a cellular cavern, a maze, a building made by partition, or halls joined in loops."`
	Size size   `default:"80x50" help:"Width x height in tiles, up to ${maxSide} a side."`
	seedFlag
	generatorFlags
	stepFlags
	Format   *string     `group:"Output" placeholder:"F" help:"text, json, png, gif, tmx, tmj, godot3, godot4, or dot for the graph of rooms. Follows the extension of -o if left out, or else is text."`
	Output   string      `group:"Output" short:"o" placeholder:"FILE" help:"Write to a file instead of standard output."`
	TileSize *numberFlag `group:"Output" placeholder:"PIXELS" help:"For png and gif: 16, 8, 4, 2 or 1. The largest that fits if left out."`
	Tileset  string      `group:"Output" placeholder:"PATH" help:"For Tiled and Godot: refer to this image, by its path from the map's folder, and write none."`
}

func (c *genCommand) Help() string {
	return `In a text map, space is stone, # wall, . floor, + door, > ladder, @ the start and * a spawn point.
Lines above it name any other terrain, and the locks and keys.

Examples:

    binday gen --algo walker --size 60x30 --seed 7
    binday gen -o floor.txt && binday --map floor.txt
    binday gen --algo cellular --lake water --locks 2 -o cave.png
    binday gen -o floor.tmx
    binday gen --format godot4 -o floor.tscn
    binday gen --max-room-side 14 -o digging.gif`
}

type size struct{ width, height int }

// UnmarshalText refuses zero, which the generators would take as their default.
func (s *size) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	var badWidth, badHeight error
	s.width, badWidth = strconv.Atoi(strings.TrimSpace(width))
	s.height, badHeight = strconv.Atoi(strings.TrimSpace(height))
	if badWidth != nil || badHeight != nil || s.width < 1 || s.height < 1 {
		const message = "%.40q is not a size such as 80x50: " +
			"the smallest is 9x9 for rooms, 11x11 for loops and 5x5 for the others, and the largest %[2]dx%[2]d"
		return fmt.Errorf(message, text, dungeon.MaxSide)
	}
	return nil
}

func (c *genCommand) Run(std streams) error {
	format, err := c.format()
	if err != nil {
		return err
	}
	job, err := c.plan(format, std.out)
	if err != nil {
		return err
	}
	job.origin = mapfile.Origin{Generator: c.Algo, Seed: c.seed()}
	if err := c.generate(&job, std); err != nil {
		return err
	}
	var content bytes.Buffer
	if err := format.write(&content, job); err != nil {
		return err
	}
	switch {
	case c.toStandardOutput():
		_, err = content.WriteTo(std.out)
		return err
	case job.tilesetFile != "":
		return writeWithTileset(c.Output, &content, job.tilesetFile, job.level)
	}
	return writeFile(c.Output, &content)
}

// generate gives a job its map, and the plan that made it.
func (c *genCommand) generate(job *exportJob, std streams) error {
	asked, err := c.recipe(job.origin.Seed)
	if err != nil {
		return err
	}
	if job.plan, err = asked.Plan(); err != nil {
		return err
	}
	if job.level, err = job.plan.Generate(nil); err != nil {
		return err
	}
	if c.Seed == nil {
		_, _ = fmt.Fprintln(std.err, "seed", job.origin.Seed)
	}
	if made := len(job.level.Rooms); made < job.plan.Rooms {
		std.warn(fmt.Errorf("only %d of the %d rooms fit in %dx%d", made, job.plan.Rooms, c.Size.width, c.Size.height))
	}
	for _, step := range job.plan.Steps {
		if err := step(job.level); err != nil {
			return err
		}
	}
	return nil
}

func (c *genCommand) toStandardOutput() bool { return c.Output == "" || c.Output == "-" }
