package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/ui/screen"
)

type playCommand struct {
	runFlags
	hostFlag
	Daily bool    `help:"Play the run of the UTC date, which is the same for everyone."`
	Link  *string `placeholder:"LINK" help:"Open a link to a seed or a run, as it was pasted. It may also follow binday by itself."`
}

func (c *playCommand) Help() string {
	return `Move with the arrows, WASD, HJKL or the number pad, or click a tile. In the game, ? shows the keys.

By itself it offers the Round. With --seed, --difficulty, --daily or --map, and no --campaign, ` +
		`it offers binday, the dungeon.

While a campaign file or a map is being played, saving it begins the floor again, as practice.

Examples:

    binday
    binday --campaign round --seed "wet tuesday" --difficulty easy
    binday --campaign round --daily
    binday "binday?campaign=round@1&seed=123"
    binday --bin wheelie --missed 2
    binday --campaign binday
    binday --terminal
    binday --describe
    binday --campaign classic
    binday --campaign crypt --cycle 5s
    binday --map my-floor.txt`
}

func (c *playCommand) Run(std streams, line *kong.Context) error {
	if c.Link != nil {
		return c.openLink(std, line)
	}
	if !choosesRun(line) {
		c.Campaign = campaign.Round
	}
	if c.Daily && (c.Seed != nil || c.Map != nil || c.Cycle != nil) {
		return errors.New("--daily is the same for everyone, so it cannot go with --seed, --map or --cycle")
	}
	mod, err := c.readMod()
	if err != nil {
		return err
	}
	started, err := c.withStart(mod.Campaign)
	if err != nil {
		return err
	}
	start := started.Start()
	if c.Daily && start != (campaign.Start{}) {
		return errors.New("--daily is the same for everyone, so it cannot go with another --bin or with --missed")
	}
	setup := game.Setup{Campaign: mod.Campaign, Seed: c.seed(), Map: mod.Map}
	for _, warning := range mod.Warnings {
		std.warn(warning)
	}
	if setup.Map != nil && !setup.Campaign.HasYards() { // the rules refuse such a yard
		if fault := setup.Campaign.FaultOfMap(setup.Map); fault != "" {
			std.warn(fmt.Errorf("%s cannot be won: it %s", *c.Map, fault))
		}
	}
	config := screen.Config{Setup: setup, Fresh: choosesRun(line) && c.given(), StartDaily: c.Daily}
	config.Watch = c.watch(mod.Files)
	if c.Seed != nil {
		config.Seed = runlink.Seed(*c.Seed)
	}
	if c.Bin != nil || c.Missed != nil {
		config.Start, config.Fresh = &start, true
	}
	if c.Daily {
		config.Dailies = []*campaign.Campaign{setup.Campaign}
	}
	return c.open(config, std)
}

// choosesRun reports whether a command line has any flag besides a host's, --bin and --missed.
// If it has, and names no campaign, it means the dungeon, as it always has.
func choosesRun(line *kong.Context) bool {
	return slices.ContainsFunc(line.Path, func(part *kong.Path) bool {
		flag := part.Flag
		return flag != nil && !slices.Contains(flag.Xor, "host") && flag.Name != "bin" && flag.Name != "missed"
	})
}
