package play_test

import (
	"bytes"
	"errors"
	"testing"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

func hoursInAChute(tb testing.TB, rides, turnEvery int) *runfile.File {
	tb.Helper()
	data, err := runtest.HoursInAChute(gametest.BinDayOnMap(tb, "@:>"), rides, turnEvery)
	file, unread := runfile.Read(bytes.NewReader(data))
	if err := errors.Join(err, unread); err != nil {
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
