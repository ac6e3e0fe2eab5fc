package screen_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// countedProgress keeps a later launch from rebuilding the unlocks.
const countedProgress = "format = 'binday progress'\nversion = 1\n[runs]\ncounted = true\n"

// BenchmarkHistory has copies of a run of 35 kB, each of its own minute. A first launch
// has no ledger yet.
func BenchmarkHistory(b *testing.B) {
	for _, runs := range []int{100, 10_000} {
		folder := b.TempDir()
		config := screen.Config{Setup: gametest.Round(b, 1), Now: time.Now}
		if err := errors.Join(config.OfferBuiltins(), fill(folder, runs)); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(runs, "/first"), func(b *testing.B) {
			timeWaits(b, config, folder, "ledger.txt", "profile.txt", store.ProgressName)
		})
		home, began := store.At(folder), time.Now()
		if ids, _ := home.OwnRuns(nil); len(ids) != runs {
			b.Fatal("there are", len(ids))
		}
		b.Log("the rest are read in", time.Since(began))
		if err := home.SaveProgress([]byte(countedProgress)); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(runs, "/later"), func(b *testing.B) { timeWaits(b, config, folder) })
	}
}

// timeWaits launches the game without some files, and reports each wait for a screen.
func timeWaits(b *testing.B, config screen.Config, folder string, without ...string) {
	b.Helper()
	var p player
	spent := map[string]time.Duration{}
	timed := func(name string, do func()) {
		began := time.Now()
		do()
		p.Frame()
		spent[name] += time.Since(began)
	}
	click := func(label string) {
		choice := input.Target{Kind: input.Choice, Index: slices.Index(p.Frame().Page.Menu, label)}
		if p.Handle(input.Intent{Command: input.Click, Target: choice}); p.Frame().Page.Title != label {
			b.Fatal("it shows", p.text())
		}
	}
	for b.Loop() {
		for _, name := range without {
			_ = os.Remove(filepath.Join(folder, name)) // if there is one
		}
		config.Store = store.At(folder)
		timed("title", func() {
			var err error
			if p.App, err = screen.New(config); err != nil {
				b.Fatal(err)
			}
		})
		timed("daily", func() { click("Daily run") })
		p.press(input.Back)
		timed("history", func() { click("History") })
		timed("end", func() { p.press(input.Last) })
		_ = p.Close()
	}
	for name, total := range spent {
		b.ReportMetric(total.Seconds()*1000/float64(b.N), name+"-ms")
	}
}

func fill(folder string, runs int) error {
	file, err := store.ReadRun("../../runs/play/testdata/binday-lost.run")
	if err != nil {
		return err
	}
	err = os.Mkdir(filepath.Join(folder, "runs"), 0o777)
	for i := 0; i < runs && err == nil; i++ {
		file.Started = time.Date(2026, 1, 1, 0, i, 0, 0, time.UTC)
		var e runfile.Encoder
		text := e.AppendHeader(nil, file.Header)
		for _, step := range file.Steps {
			text = e.AppendStep(text, step)
		}
		path := store.At(folder).RunPath(file.Started.Format("2006-01-02-150405"))
		err = os.WriteFile(path, e.AppendSummary(text, *file.Summary), 0o644)
	}
	return err
}
