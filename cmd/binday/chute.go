package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/mapfile/tiled"
	"github.com/binday-game/binday/platformer"
)

type chuteCommand struct {
	File  *string `arg:"" optional:"" help:"A stage, in text or from Tiled. World One if left out."`
	Check bool    `help:"Say whether the goal can be reached, with no display."`
}

func (c *chuteCommand) Help() string {
	return `In a stage, # is solid, = a one-way platform, ^ broken glass, @ the start, > the goal, % paper, $ a can, ` +
		`b a bag, c and k compactors on and off the beat, and u, e and w fans that blow up, east and west.

The check exits with 0 if it finds a way, 1 if there is none, and 3 if it gives up.

Examples:

    binday chute
    binday chute my-stage.txt --check`
}

// errGaveUp has an exit status of its own.
var errGaveUp = errors.New("gave up")

func (c *chuteCommand) Run(std streams) error {
	levels, err := c.levels(std)
	if err != nil {
		return err
	}
	if c.Check {
		for _, level := range levels {
			err = errors.Join(err, check(level, std))
		}
		return err
	}
	rules, err := campaign.Builtin(campaign.Default)
	if err != nil {
		return err
	}
	return openWindow(screen.Config{Setup: game.Setup{Campaign: rules, Seed: play.RandomSeed()}, Levels: levels}, std)
}

func (c *chuteCommand) levels(std streams) ([]chute.Level, error) {
	if c.File == nil {
		return chute.WorldOne(), nil
	}
	stage, err := readStage(*c.File, std)
	if err != nil {
		return nil, err
	}
	return []chute.Level{{Title: filepath.Base(*c.File), Stage: stage}}, nil
}

// readStage reads a stage in text or from Tiled.
func readStage(path string, std streams) (stage *chute.Stage, err error) {
	source, err := anymap.OpenFile(path)
	if err != nil {
		return nil, err
	}
	if source.Format != anymap.Tiled {
		err = source.ReadWith(func(r io.Reader) (err error) {
			stage, err = chute.Read(r)
			return err
		})
		return stage, err
	}
	m, report, err := source.ReadTiled(tiled.Options{ObjectKinds: chute.Classes(), Empty: dungeon.Floor})
	if err != nil {
		return nil, err
	}
	std.warnOf(path, report.Notes)
	m.Objects = slices.DeleteFunc(m.Objects, func(object dungeon.Object) bool { return anymap.IsMarker(m, object) })
	if stage, err = chute.FromMap(m, report.Corner); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return stage, nil
}

func check(level chute.Level, std streams) error {
	walls := level.Stage.Walls()
	if walls.Fatal != nil {
		return fmt.Errorf("%q is impossible: %w", level.Title, walls.Fatal)
	}
	std.warnOf(level.Title, walls.Notes)
	solution := level.Stage.Solve()
	nearest := "the nearest that the bin stood to the goal was " + level.Stage.Place(solution.Nearest)
	if solution.Nearest == level.Stage.Start {
		nearest = "the bin stood nowhere nearer to the goal than its start"
	}
	switch solution.Verdict {
	case chute.Impossible:
		const message = "%q is impossible with buttons that change every %d frames: %s"
		return fmt.Errorf(message, level.Title, chute.HoldFrames, nearest)
	case chute.GaveUp:
		odds := "there may still be a way"
		if solution.Unlikely {
			odds = "a rough search found no way, so there is probably none"
		}
		return fmt.Errorf("%w on %q after %d positions; %s: %s", errGaveUp, level.Title, chute.MaxPositions, odds, nearest)
	default:
		seconds := float64(len(solution.Buttons)*chute.HoldFrames) / platformer.Rate
		_, err := fmt.Fprintf(std.out, "%q can be finished: the solver took %.1f s of play\n", level.Title, seconds)
		return err
	}
}
