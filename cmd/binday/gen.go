package main

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/toolkit/export"
	"github.com/binday-game/binday/internal/ui/placeable"
	"github.com/binday-game/binday/mapfile"
)

type genCommand struct {
	Algo string `default:"rooms" enum:"${algos}" help:"The generator: rooms joined by corridors, a cave dug by a walker, a cellular cavern, a maze, a building made by partition, or halls joined in loops."`
	Size size   `default:"80x50" help:"Width x height in tiles, up to ${maxSide} a side."`
	seedFlag
	generatorFlags
	stepFlags
	outputFlags
	Campaign *string `group:"Output" placeholder:"NAME|FILE" help:"For Tiled: the campaign whose enemies and items are ready to place. It is ${campaign} if left out, or with --tileset, none."`
}

func (c *genCommand) Help() string {
	return `In a text map, space is stone, # wall, . floor, + door, > ladder, @ the start and * a spawn point.
Lines above it name any other terrain, and the locks and keys.

Examples:

    binday gen --algo walker --size 60x30 --seed 7
    binday gen -o floor.txt && binday --map floor.txt
    binday gen --algo cellular --lake water --locks 2 -o cave.png
    binday gen --campaign crypt -o floor.tmx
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
	size := image.Pt(c.Size.width, c.Size.height)
	if max(size.X, size.Y) > dungeon.MaxSide {
		return fmt.Errorf("--size %dx%d is too large: the largest is %[3]dx%[3]d", size.X, size.Y, dungeon.MaxSide)
	}
	job, err := c.prepare(size, std)
	if err != nil {
		return err
	}
	if job.Classes, err = c.classes(job); err != nil {
		return err
	}
	if err := c.generate(&job, std); err != nil {
		return err
	}
	return c.write(job, std)
}

// classes gives none unasked with --tileset, since that image may have no tiles for them.
func (c *genCommand) classes(job export.Job) (mapfile.ObjectClasses, error) {
	name := campaign.Default
	switch {
	case c.Campaign != nil && !job.IsForTiled():
		return nil, errors.New("--campaign is only for tmx and tmj")
	case c.Campaign != nil:
		name = *c.Campaign
	case c.Tileset != "" || !job.IsForTiled():
		return nil, nil
	}
	rules, err := loadCampaign(name)
	if err != nil {
		return nil, err
	}
	return placeable.Classes(rules), nil
}

// generate gives a job its map, and the plan that made it.
func (c *genCommand) generate(job *export.Job, std streams) error {
	vaults, err := c.vaults(job.IsText(), std)
	if err != nil {
		return err
	}
	if job.Plan, err = c.recipe(c.seed(), vaults).Plan(); err != nil {
		return err
	}
	level, shortfall, err := job.Plan.Make()
	job.Level, job.Origin = level, job.Plan.Origin()
	if c.Seed == nil && level != nil {
		_, _ = fmt.Fprintln(std.err, "seed", job.Origin.Seed)
	}
	if shortfall != nil {
		std.warn(shortfall)
	}
	return err
}
