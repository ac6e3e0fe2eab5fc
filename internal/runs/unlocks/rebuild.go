package unlocks

import (
	"context"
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
		for i := 0; i < len(ids) && ctx.Err() == nil; i++ {
			time.Sleep(breath)
			select {
			case r.found <- progressOf(ctx, home, ids[i]):
			case <-ctx.Done():
			}
		}
	}()
	return r
}

// progressOf returns what the good part of a run comes to. History tells of any that is damaged.
func progressOf(ctx context.Context, home *store.Store, id string) progress.Progress {
	file, err := home.ReadRun(home.RunPath(id))
	if err != nil {
		return nil
	}
	setup, err := play.SetupOf(file.Header)
	if err != nil || !progress.Counts(setup) {
		return nil
	}
	var found progress.Progress
	began := time.Now()
	for tracker := range progress.Follow(setup, file.Steps) {
		found = tracker.Progress()
		if ctx.Err() != nil {
			break
		}
		if time.Since(began) > stint {
			time.Sleep(breath)
			began = time.Now()
		}
	}
	return found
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
		default:
			if !time.Now().Before(deadline) {
				return all, false
			}
			time.Sleep(breath)
		}
	}
}
