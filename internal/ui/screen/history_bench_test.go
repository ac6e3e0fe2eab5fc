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
		launch := func() player {
			config.Store = store.At(folder)
			app, err := screen.New(config)
			if err != nil {
				b.Fatal(err)
			}
			app.Frame()
			return player{App: app}
		}
		click := func(p player, label string) {
			p.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Choice, Index: slices.Index(p.Frame().Page.Menu, label)}})
			if p.Frame().Page.Title != label {
				b.Fatal("it shows", p.text())
			}
		}
		for _, when := range []string{"first", "later"} {
			b.Run(fmt.Sprint(runs, "/", when), func(b *testing.B) {
				spent := map[string]time.Duration{}
				timed := func(name string, do func()) { began := time.Now(); do(); spent[name] += time.Since(began) }
				for b.Loop() {
					for _, name := range []string{"ledger.txt", "profile.txt", store.ProgressName} {
						if when == "first" {
							_ = os.Remove(filepath.Join(folder, name)) // if there is one
						}
					}
					var p player
					timed("title", func() { p = launch() })
					timed("daily", func() { click(p, "Daily run") })
					p.press(input.Back)
					timed("history", func() { click(p, "History") })
					timed("end", func() { p.press(input.Last); p.Frame() })
					_ = p.Close()
				}
				for name, total := range spent {
					b.ReportMetric(total.Seconds()*1000/float64(b.N), name+"-ms")
				}
			})
			home := store.At(folder)
			began := time.Now()
			if ids, _ := home.OwnRuns(nil); len(ids) != runs {
				b.Fatal("there are", len(ids))
			}
			b.Log("the rest are read in", time.Since(began))
			if err := home.SaveProgress([]byte(countedProgress)); err != nil {
				b.Fatal(err)
			}
		}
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
