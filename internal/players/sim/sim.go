// Package sim has a bot play many runs, and sums them up.
package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// MaxRuns is the most that one trial plays.
const MaxRuns = 1_000_000

// A run is stopped after this many turns on one floor, or twenty minutes of real time.
const (
	turnsPerFloor     = 2000
	liveTurnsPerFloor = 24000
)

// Trial is some runs of a campaign, on seeds that count up.
type Trial struct {
	Rules *campaign.Campaign
	Bot   string
	Seed  uint64
	Runs  int
	// Journal, if set, says where to keep a seed's run.
	Journal func(seed uint64) play.Journal
	// Played, if set, is called after each run. Both are called from many goroutines.
	Played func()
}

// result is how one run went.
type result struct {
	seed         uint64
	outcome      view.Outcome
	floor, turns int
	cause        view.Cause
	// taken are the spells of the cans that were picked up, and bin those held at the end.
	taken, bin []string
	fights     Fights
	story      story
}

// Check returns why the trial cannot be played, if it cannot.
func (t Trial) Check() error {
	if t.Runs < 1 || t.Runs > MaxRuns {
		return fmt.Errorf("%d runs cannot be played: give from 1 to %d", t.Runs, MaxRuns)
	}
	_, err := bot.New(t.Bot, t.Rules, 0)
	return err
}

// Play plays on every core. Each run depends on its seed alone, so the report does
// not depend on how many there are.
func (t Trial) Play(ctx context.Context) (Report, error) {
	if err := t.Check(); err != nil {
		return Report{}, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	results := make([]result, t.Runs)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(t.Runs) && ctx.Err() == nil; i = next.Add(1) - 1 {
				var err error
				if results[i], err = t.playOne(ctx, t.Seed+uint64(i)); err != nil {
					stop(fmt.Errorf("seed %d: %w", t.Seed+uint64(i), err))
				} else if t.Played != nil {
					t.Played()
				}
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return Report{}, context.Cause(ctx)
	}
	return t.report(results), nil
}

func (t Trial) playOne(ctx context.Context, seed uint64) (r result, err error) {
	run, err := play.Begin(game.Setup{Campaign: t.Rules, Seed: seed})
	if err == nil && t.Journal != nil {
		err = cmp.Or(run.SaveTo(t.Journal(seed), runfile.Label{}, nil), run.Save())
	}
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, run.Close()) }()
	player, _ := bot.New(t.Bot, t.Rules, seed) // Check has tried the name
	limit := turnsPerFloor
	if t.Rules.Rules.RealTime {
		limit = liveTurnsPerFloor
	}
	v := run.View()
	for arrived := 0; v.Outcome == view.Playing && v.Turn-arrived < limit && ctx.Err() == nil; {
		action, floor := player.Act(v), v.Floor
		events, err := run.Do(action, nil)
		if err != nil {
			return r, fmt.Errorf("turn %d: %s tried to %v: %w", v.Turn+1, t.Bot, action, err)
		}
		r.fights.note(v, action, events)
		r.story.note(v, events)
		v = run.View()
		if v.Floor != floor {
			arrived = v.Turn
		}
		bin := run.Bin()
		takes := action.Verb == view.Take || action.Verb.IsChoice()
		for _, can := range bin {
			if takes && !slices.Contains(r.bin, can) && !slices.Contains(r.taken, can) {
				r.taken = append(r.taken, can)
			}
		}
		r.bin = bin
	}
	r.story.end(v)
	r.seed, r.outcome, r.floor, r.turns, r.cause = seed, v.Outcome, v.Floor, v.Turn, v.Cause
	return r, nil
}
