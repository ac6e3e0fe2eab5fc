package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/host/pipe"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
)

type pipeCommand struct {
	runFlags
	Record *string `xor:"file" placeholder:"FILE" help:"Save the run to a new file as it is played."`
	Resume *string `xor:"file" placeholder:"FILE" help:"Carry on the run in a file, and go on saving to it."`
	Rescue *string `placeholder:"NEW" help:"With --resume, leave that file alone, and carry on what is good of it in a new one."`
}

func (c *pipeCommand) Help() string {
	return `Prints the state as one line of JSON, and again after each line of input. The actions are north, south, east, west, wait, counter and take N; wait and counter may be followed by a direction to face. "preview ACTION" says what one would lead to, and takes no turn. It ends at the end of the input or of the run.

With --campaign round there is also rewind, and between yards there are yard N, prize SLOT, lining N, recycle,
keep N SLOT and order with each slot once. The state lists these in "legal", and describes them in "offers".

Example:

    printf 'east\nwait\n' | binday pipe --seed 7 --record first.run`
}

func (c *pipeCommand) Run(std streams) error {
	open := c.begin
	if c.Resume != nil {
		open = c.resume
	}
	run, journal, err := open(std)
	if err != nil {
		return err
	}
	if err := run.Save(); err != nil {
		_ = run.Close() // it would say the same again
		return err
	}
	if journal != nil && journal.Lockless() {
		std.warn(fmt.Errorf("%s: %w", journal.Path(), store.ErrNoLocks))
	}
	err = pipe.Play(run, std.in, std.out, func(err error) { std.warn(fmt.Errorf("the run is not being saved: %w", err)) })
	if unsaved := run.Close(); unsaved != nil {
		err = errors.Join(err, fmt.Errorf("the last turns are not saved: %w", unsaved))
	}
	return err
}

// begin returns no journal unless the run is recorded.
func (c *pipeCommand) begin(std streams) (*play.Run, *store.Journal, error) {
	if c.Rescue != nil {
		return nil, nil, errors.New("--rescue goes with --resume")
	}
	setup, err := c.setup(std)
	if err != nil {
		return nil, nil, err
	}
	run, err := play.Begin(setup)
	if err != nil || c.Record == nil {
		return run, nil, err
	}
	journal := store.NewJournal(*c.Record)
	return run, journal, run.SaveTo(journal, runfile.Label{Started: time.Now().UTC().Truncate(time.Second)}, nil)
}

func (c *pipeCommand) resume(std streams) (*play.Run, *store.Journal, error) {
	path := *c.Resume
	if c.given() {
		const message = "--resume takes the campaign, its options, the seed and any map from the file, so leave them out"
		return nil, nil, errors.New(message)
	}
	journal, file, err := store.OpenJournal(path)
	if err != nil {
		return nil, nil, err
	}
	bar := progressBar{std: std, doing: checkingTurns}
	rebuilt, err := play.Rebuild(file, bar.meter())
	bar.erase()
	const offer = "; the file is unchanged, and adding --rescue NEW.run carries on from turn %d in a new one"
	switch {
	case err != nil:
	case file.Ended && rebuilt.Fault != nil:
		err = fmt.Errorf("%w; the run is over, and binday replay shows it up to there", rebuilt.Fault)
	case c.Rescue != nil:
		file.Rescues = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		closing, fresh := journal.Close(), store.NewJournal(*c.Rescue)
		saving := rebuilt.SaveTo(fresh, file.Label, rebuilt.Steps)
		return rebuilt.Run, fresh, errors.Join(closing, saving)
	case rebuilt.Fault != nil:
		err = fmt.Errorf("%w"+offer, rebuilt.Fault, len(rebuilt.Steps))
	case file.Size == 0 && !file.Ended:
		err = fmt.Errorf("it has been saved again with a byte order mark"+offer, len(rebuilt.Steps))
	default:
		rebuilt.CarryOn(journal, file)
		if rebuilt.Over() {
			std.warn(fmt.Errorf("%s: the run is over, and can only be watched", path))
		}
		return rebuilt.Run, journal, nil
	}
	return nil, nil, errors.Join(fmt.Errorf("%s: %w", path, err), journal.Close())
}
