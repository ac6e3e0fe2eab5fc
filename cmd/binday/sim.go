package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/binday-game/binday/internal/players/sim"
	"github.com/binday-game/binday/internal/runs/play"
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
	// Better to hear of these now than after the runs.
	if c.Chart != "" && !strings.EqualFold(filepath.Ext(c.Chart), ".png") {
		return t, fmt.Errorf("--chart %s: the name must end in .png", c.Chart)
	} else if _, err := os.Stat(filepath.Dir(c.Chart)); err != nil {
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

func (c *simCommand) Run(std streams) error {
	trial, err := c.trial(std)
	if err != nil {
		return err
	}
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // a search makes much garbage, and keeps little
	bar := newProgressBar(std, trial.Runs, "playing")
	trial.Played = func() { _ = bar.Add(1) }
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	report, err := trial.Play(ctx)
	_, _ = fmt.Fprintln(std.err)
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
	return errors.Join(err, writeFile(c.Chart, &chart))
}

// newProgressBar shows on standard error. A bar that cannot be shown spoils nothing, so
// its errors go unheard.
func newProgressBar(std streams, steps int, doing string) *progressbar.ProgressBar {
	return progressbar.NewOptions(steps, progressbar.OptionSetWriter(std.err), progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(250*time.Millisecond), progressbar.OptionShowCount())
}
