package main

import (
	"errors"
	"fmt"

	"github.com/binday-game/binday/internal/ui/screen"
)

type playCommand struct {
	runFlags
	hostFlag
	Daily bool `help:"Play the run of the UTC date, which is the same for everyone."`
}

func (c *playCommand) Help() string {
	return `Move with the arrows, WASD, HJKL or the number pad, or click a tile. In the game, ? shows the keys.

Examples:

    binday
    binday --seed "wet tuesday" --difficulty easy
    binday --daily
    binday --terminal
    binday --describe
    binday --campaign classic
    binday --campaign crypt --cycle 5s
    binday --map my-floor.txt`
}

func (c *playCommand) Run(std streams) error {
	if c.Daily && (c.Seed != nil || c.Map != nil || c.Cycle != nil) {
		return errors.New("--daily is the same for everyone, so it cannot go with --seed, --map or --cycle")
	}
	setup, err := c.setup()
	if err != nil {
		return err
	}
	if setup.Map != nil {
		if fault := setup.Campaign.FaultOfMap(setup.Map); fault != "" {
			std.warn(fmt.Errorf("%s cannot be won: it %s", *c.Map, fault))
		}
	}
	config := screen.Config{Setup: setup, Fresh: c.given(), StartDaily: c.Daily}
	if c.Daily {
		config.Daily = setup.Campaign
	}
	return c.open(config, std)
}
