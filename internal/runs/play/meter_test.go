package play_test

import (
	"bytes"
	"errors"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

// hoursInAChute returns a run of rides that last an hour, in which the bin turns round every so many frames.
func hoursInAChute(tb testing.TB, rides, turnEvery int) *runfile.File {
	tb.Helper()
	ride := &runfile.Ride{Stage: "#@ #>\n#####", Frames: runfile.MaxRideFrames}
	for frame := 0; frame < ride.Frames; frame += turnEvery {
		ride.Changes = append(ride.Changes, [2]int{frame, 1 + len(ride.Changes)%2})
	}
	run, err := play.Begin(gametest.BinDayOnMap(tb, "@:>"))
	if err != nil {
		tb.Fatal(err)
	}
	var saved runtest.Memory
	err = run.SaveTo(&saved, runfile.Label{}, nil)
	_, refused := run.Do(view.StepTo(grid.East), nil)
	for i := 0; i < rides && refused == nil; i++ {
		_, refused = run.Do(view.Action{Verb: view.Ride, Outcome: view.GaveUp}, ride)
	}
	file, unread := runfile.Read(bytes.NewReader(saved.Data))
	if err := errors.Join(err, refused, unread); err != nil {
		tb.Fatal(err)
	}
	return file
}

func TestVerifyingCanBeStoppedInTheMiddleOfARide(t *testing.T) {
	file, heard := hoursInAChute(t, 2, 100), 0
	_, err := play.Rebuild(file, func(done, total int) bool {
		if heard++; done > 1 || total != 3 {
			t.Fatalf("%d of %d turns are done", done, total)
		}
		return heard < 100
	})
	if !errors.Is(err, play.ErrStopped) || heard != 100 {
		t.Errorf("%v, after it was told %d times", err, heard)
	}
}

func BenchmarkVerifyAThousandHoursInAChute(b *testing.B) {
	file := hoursInAChute(b, 1000, runfile.MaxRideFrames)
	for b.Loop() {
		if rebuilt, err := play.Rebuild(file, nil); err != nil || rebuilt.Fault != nil {
			b.Fatal(err, rebuilt.Fault)
		}
	}
}
