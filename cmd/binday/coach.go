package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/binday-game/binday/internal/players/coach"
)

type coachCommand struct {
	File string `arg:"" help:"A run file: one that pipe --record wrote, or one from the runs folder. Or a link to a run."`
	JSON bool   `help:"Print one line of JSON: the turn, which is null if it found no way out, and the actions."`
}

func (c *coachCommand) Help() string {
	return "It searches back from the end for the latest turn from which the yard could still be cleared. " +
		"After that many of the run's actions, the ones that it gives finish the yard alive."
}

// coaching is what coach --json prints.
type coaching struct {
	Turn    *int     `json:"turn"`
	Actions []string `json:"actions"`
	Why     string   `json:"why,omitempty"`
}

func (c *coachCommand) Run(std streams) error {
	replay, err := loadReplay(std, c.File)
	if err != nil {
		return err
	}
	if replay.Fault != nil {
		return fmt.Errorf("%s: %w; the coach needs the whole run", c.File, replay.Fault)
	}
	way, err := coach.New(replay.Setup(), replay.Steps).Finish()
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", nameOf(c.File), err)
	case c.JSON && way == nil:
		return json.NewEncoder(std.out).Encode(coaching{Actions: []string{}})
	case c.JSON:
		return json.NewEncoder(std.out).Encode(coaching{&way.Turn, way.Actions(), way.Why()})
	}
	lines := []string{replay.Summary().Cause, coach.NoneFound}
	if way != nil {
		lines = []string{
			replay.Summary().Cause, "There was a way out " + way.When() + ".", way.Why(), "",
			"What you did: " + strings.Join(way.PlayedActions(), ", "),
			"The way out:  " + strings.Join(way.Actions(), ", "), way.Upshot(),
		}
	}
	_, err = io.WriteString(std.out, printable(strings.Join(lines, "\n"))+"\n")
	return err
}
