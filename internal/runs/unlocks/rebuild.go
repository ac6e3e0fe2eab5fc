package unlocks

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/store"
)

// A browser has one thread, so the work is done in stints, with a breath for a frame after each.
const stint, breath = 8 * time.Millisecond, time.Millisecond

// rebuild plays stored runs again in the background. It only reads.
type rebuild struct {
	// found is closed after the last run's progress.
	found chan progress.Progress
	stop  context.CancelFunc
	// complete says that it had all the runs that there are. It is set before found is closed.
	complete bool
	// runs is how many it has to play, once that is known. So many have been collected.
	runs      atomic.Int32
	collected int
}

func startRebuild(home *store.Store) *rebuild {
	const ahead = 1000
	ctx, stop := context.WithCancel(context.Background())
	r := &rebuild{found: make(chan progress.Progress, ahead), stop: stop}
	go func() {
		defer close(r.found)
		defer stop()
		ids, err := home.OwnRuns(ctx.Done())
		r.complete = err == nil
		r.runs.Store(int32(len(ids)))
		for i := 0; i < len(ids) && ctx.Err() == nil; i++ {
			time.Sleep(breath)
			found, _ := progressOf(home, ids[i], inStints(ctx)) // the loop sees that it has been stopped
			select {
			case r.found <- found:
			case <-ctx.Done():
			}
		}
	}()
	return r
}

func inStints(ctx context.Context) play.Meter {
	began := time.Now()
	return func(int, int) bool {
		if time.Since(began) > stint {
			time.Sleep(breath)
			began = time.Now()
		}
		return ctx.Err() == nil
	}
}

// progressOf returns what the good part of a run comes to. History tells of any that is damaged.
// It fails only if the meter stops it, and then has what it had come to.
func progressOf(home *store.Store, id string, meter play.Meter) (found progress.Progress, stopped error) {
	file, unread := home.ReadRun(home.RunPath(id))
	if unread != nil {
		return found, stopped
	}
	setup, unusable := play.SetupOf(file.Header)
	if unusable != nil || !progress.Counts(setup) {
		return found, stopped
	}
	done := 0
	for tracker := range progress.Follow(setup, file.Steps) {
		found = tracker.Progress()
		if err := meter.Tell(done, len(file.Steps)); err != nil {
			return found, err
		}
		done++
	}
	return found, nil
}

// collect returns what has been found since it was last called, and waits up to some time for the rest.
func (r *rebuild) collect(patience time.Duration) (all progress.Progress, finished bool) {
	deadline := time.Now().Add(patience)
	for {
		select {
		case found, more := <-r.found:
			if !more {
				return all, true
			}
			all = all.With(found)
			r.collected++
		default:
			if !time.Now().Before(deadline) {
				return all, false
			}
			time.Sleep(breath)
		}
	}
}
