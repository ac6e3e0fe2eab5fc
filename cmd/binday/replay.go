package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

const checkingTurns = "checking turns"

type replayCommand struct {
	File   string `arg:"" help:"A run file: one that pipe --record wrote, or one from the runs folder. Or a link to a run."`
	Verify bool   `help:"Check that every turn plays as recorded, with no display."`
	hostFlag
}

func (c *replayCommand) Help() string {
	return "Space pauses, left and right step, up and down set the speed, a click on the timeline seeks, " +
		"and Enter takes over as practice."
}

func (c *replayCommand) Run(std streams) error {
	replay, err := loadReplay(std, c.File)
	if err != nil {
		return err
	}
	if !c.Verify && holdsLink(c.File) {
		return c.openShared(c.File, std)
	}
	if !c.Verify {
		warnOfFault(std, c.File, replay)
		return c.open(screen.Config{Setup: replay.Setup(), Replay: replay}, std)
	}
	turns := narrate.Count(len(replay.Steps), "turn")
	if replay.Fault != nil {
		return fmt.Errorf("%s: %w; it verifies for %s", c.File, replay.Fault, turns)
	}
	_, err = fmt.Fprintf(std.out, "%s verifies: %s, %s\n", printable(nameOf(c.File)), turns, result(replay.Run))
	return err
}

// result says how a run stands, as in "lost on floor 3, score 120".
func result(run *play.Run) string {
	summary, outcome := run.Summary(), "lost"
	if summary.Won {
		outcome = "won"
	} else if !run.Over() {
		outcome = "unfinished"
	}
	if !run.Setup().Campaign.HasYards() {
		return fmt.Sprintf("%s on floor %d, score %d", outcome, summary.Floor, summary.Score)
	}
	if summary.Won {
		return fmt.Sprintf("won with %d HP", view.RankOf(summary.Score).HP)
	}
	return fmt.Sprintf("%s in yard %d", outcome, summary.Floor)
}

func loadReplay(std streams, path string) (*play.Replay, error) {
	file, err := readRun(path)
	if err != nil {
		return nil, err
	}
	bar := progressBar{std: std, doing: checkingTurns}
	defer bar.erase()
	replay, err := play.NewReplay(file, bar.meter())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return replay, nil
}

// holdsLink reports whether a run's argument is a link, and not a file that is named like one.
func holdsLink(arg string) bool {
	_, err := os.Stat(arg)
	return err != nil && runlink.IsLink(arg)
}

func nameOf(arg string) string {
	if holdsLink(arg) {
		return "The link"
	}
	return arg
}

// readRun reads a run from its file, or from a link.
func readRun(arg string) (*runfile.File, error) {
	if !holdsLink(arg) {
		return store.ReadRun(arg)
	}
	link, err := readLink(arg)
	if err == nil && link.Run == nil {
		err = errors.New("the link has no run in it; to play it, give it to binday play")
	}
	return link.Run, err
}

func warnOfFault(std streams, path string, replay *play.Replay) {
	if replay.Fault != nil {
		std.warn(fmt.Errorf("%s: %w; it is shown up to there", path, replay.Fault))
	}
}
