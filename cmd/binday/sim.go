package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/binday-game/binday/internal/host/ending"
	"github.com/binday-game/binday/internal/players/sim"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/safefile"
	"github.com/binday-game/binday/internal/runs/store"
)

type simCommand struct {
	rulesFlags
	Bot  string `default:"casual" placeholder:"NAME" help:"Who plays: ${bots}."`
	Runs int    `default:"100" placeholder:"N" help:"How many seeds to play, counting up from the first."`
	seedFlag
	Cans      []string `placeholder:"A,B,C" help:"Start with these cans in place of the campaign's."`
	Hold      []string `placeholder:"A,B" help:"Start with these tabs or linings too."`
	JSON      bool     `name:"json" help:"Print one JSON object in place of the table."`
	Chart     string   `placeholder:"FILE" help:"Draw the report as a .png too."`
	RecordDir string   `placeholder:"DIR" help:"Keep each run there, as SEED.run."`
}

func (c *simCommand) Help() string {
	return `A tab from --hold goes on the first bare place that it changes.

Examples:

    binday sim --bot expert --seed 0
    binday sim --campaign mine.toml --runs 500 --chart mine.png
    binday sim --cans hook,spray,burst --json
    binday sim --campaign round --bin pedal --missed 2 --hold straw`
}

func (c *simCommand) trial(std streams) (t sim.Trial, err error) {
	t = sim.Trial{Bot: strings.ToLower(strings.TrimSpace(c.Bot)), Seed: c.seed(), Runs: c.Runs}
	if t.Rules, err = c.rules(std); err == nil && c.Cans != nil {
		t.Rules, err = t.Rules.WithCans(c.Cans)
	}
	for i := 0; i < len(c.Hold) && err == nil; i++ {
		t.Rules, err = sim.Holding(t.Rules, c.Hold[i])
	}
	if err == nil {
		err = t.Check()
	}
	if err != nil {
		return t, err
	}
	if err := c.checkChart(); err != nil {
		return t, fmt.Errorf("--chart: %w", err)
	}
	if c.RecordDir != "" {
		t.Journal = func(seed uint64) play.Journal {
			return store.NewJournal(filepath.Join(c.RecordDir, fmt.Sprint(seed, ".run")))
		}
		err = os.MkdirAll(c.RecordDir, 0o777)
	}
	return t, err
}

// checkChart is called first, since it is better to hear of a fault then than after the runs.
func (c *simCommand) checkChart() error {
	if c.Chart == "" {
		return nil
	}
	if !strings.EqualFold(filepath.Ext(c.Chart), ".png") {
		return fmt.Errorf("%s: the name must end in .png", c.Chart)
	}
	return safefile.Check(c.Chart)
}

func (c *simCommand) Run(std streams) error {
	trial, err := c.trial(std)
	if err != nil {
		return err
	}
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // a search makes much garbage, and keeps little
	bar := progressBar{std: std, doing: "playing"}
	trial.Played = func() { bar.step(trial.Runs) }
	ctx, stop := ending.Context()
	defer stop()
	report, err := trial.Play(ctx)
	bar.end()
	if err != nil {
		return err
	}
	if c.JSON {
		err = json.NewEncoder(std.out).Encode(report)
	} else {
		_, err = io.WriteString(std.out, report.Table())
	}
	if c.Chart == "" {
		return err
	}
	var chart bytes.Buffer
	if err := report.Chart(&chart); err != nil {
		return err
	}
	return errors.Join(err, safefile.Write(ctx, c.Chart, &chart))
}
