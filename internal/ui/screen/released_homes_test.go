package screen_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/settings"
)

// releasedHome is a folder in testdata that a release's own binary filled, and what that showed
// of it. Such a folder is never made again or edited.
type releasedHome struct {
	folder string
	// runs are as History had them, the last played first.
	runs     []releasedRun
	settings func(*settings.Settings)
	// counter is the keys for that.
	counter []string
	// stages are the values in World One's list.
	stages []string
	// met are some of the Round's enemies that have been.
	met []string
}

type releasedRun struct {
	// id is the time in the file's name. The rest is in History's words.
	id, game, result, detail string
	seed                     uint64
	turns                    int
}

const (
	releasedDay = "2026-12-31"
	unfinished  = "unfinished"
)

var releasedHomes = []releasedHome{
	{
		folder: "release-1",
		runs: []releasedRun{
			{"081041", "Crypt, 5 s, own map", "won · 1550", "Ice shards, Slumber, Flame strike", 4, 110},
			{"080901", "Classic, own map", unfinished, "2 turns", 8, 2},
			{"080856", "Bin Day, daily, normal", unfinished, "13 turns", 20261231, 13},
			{"080852", "Crypt, 10 s", unfinished, "0:03", 7, 76},
			{"080847", "Bin Day, easy", unfinished, "13 turns", 6, 13},
			{"080843", "Classic", unfinished, "13 turns", 5, 13},
			{"080654", "Bin Day, hard", "lost · 20", "an archer's arrow on floor 1", 3, 73},
			{"080648", "Classic", "lost · 0", "a garbage bag on floor 1", 2, 32},
			{"080607", "Classic", "won · 1691", "Won in 705 turns", 3, 705},
		},
		settings: func(s *settings.Settings) {
			s.Music, s.Effects, s.Muted = 3, 10, true
			s.Zoom, s.ReducedMotion, s.ReducedFlashing, s.ColourBlind = true, true, true, true
			s.Hints = false
		},
		counter: []string{"q"},
		stages:  []string{"9/12 · 17.85 s", "4/12 · 19.05 s", "new"},
	},
	{
		folder: "release-2",
		runs: []releasedRun{
			{"082827", "Classic", unfinished, "2 turns", 23, 2},
			{"082825", "The Round, hard, pedal bin, 2 missed", unfinished, "after 4 turns", 22, 4},
			{"082704", "The Round, daily, normal", "lost", "a takeout bag in yard 1", 8357523021824156550, 15},
			{"082701", "The Round, normal", unfinished, "after 27 turns", 21, 27},
			{"082517", "The Round, normal", "lost", "an archer's shot in yard 1", 20, 8},
		},
		settings: func(s *settings.Settings) {
			s.Music, s.ColourBlind, s.Hints, s.OpenAll = 5, true, false, true
		},
		counter: []string{"c"},
		stages:  []string{"new"},
		met:     []string{"archer", "garbage bag", "gas bottle", "lobber", "takeout bag"},
	},
}

func (r releasedRun) file(folder string) string {
	return filepath.Join(folder, "runs", releasedDay+"-"+r.id+".run")
}

// isSelected reports whether History is on the run.
func (r releasedRun) isSelected(p player) bool {
	page := p.Frame().Page
	return strings.HasSuffix(page.Menu[page.Selected], r.game) && strings.Contains(p.text(), fmt.Sprint("Seed ", r.seed, " "))
}

// open launches the game, and checks all but the runs.
func (r releasedHome) open(h *home, change func(*settings.Settings)) player {
	t := h.t
	t.Helper()
	p := h.follow("campaign=round")
	if notice := p.Frame().Notice; notice != "" {
		t.Errorf("it opens with %q", notice)
	}
	want, got := settings.Defaults(), *p.Settings()
	r.settings(&want)
	change(&want)
	want.Bindings = got.Bindings
	if counter := got.Bindings.Names(input.ByKeys, input.Counter, 0); !reflect.DeepEqual(got, want) || !slices.Equal(counter, r.counter) {
		t.Errorf("the settings are %+v, with %v to counter", got, counter)
	}
	met := fmt.Sprint(p.Progress(gametest.Round(t, 0).Campaign))
	for _, enemy := range r.met {
		if !strings.Contains(met, enemy) {
			t.Errorf("no %s has been met: %s", enemy, met)
		}
	}
	p.choose("More games")
	p.choose("World One")
	for i, want := range r.stages {
		if got := p.Frame().Page.Values[i].Text; got != want {
			t.Errorf("stage %d has %q, not %q", i+1, got, want)
		}
	}
	p.press(input.Back)
	return p
}

// carryOn continues a run from History, and plays one more turn.
func (r releasedRun) carryOn(h *home, rows int) {
	h.t.Helper()
	p := h.follow("campaign=round")
	p.choose("History")
	for row := 0; row < rows && !r.isSelected(p); row++ {
		p.move(grid.South, 1)
	}
	p.press(input.Confirm)
	p.choose("Continue")
	switch v := p.Frame().Board.View; {
	case v.Turn != r.turns:
		h.t.Errorf("%s continues at turn %d", r.game, v.Turn)
	case v.Choosing():
		tour.For(p.App).Act(view.Action{Verb: view.Claim, Slot: 3})
	default:
		p.press(input.Wait)
	}
	if err := p.Close(); err != nil {
		h.t.Error(err)
	}
}

// verifies checks that a run's file still has all that was released, and plays as it says.
func (r releasedRun) verifies(h *home, released string) {
	h.t.Helper()
	before, _ := os.ReadFile(r.file(released))
	after, _ := os.ReadFile(r.file(h.folder))
	file, err := store.ReadRun(r.file(h.folder))
	if err != nil || !bytes.HasPrefix(after, before) {
		h.t.Fatalf("%s has been changed: %v", r.game, err)
	}
	rebuilt, err := play.Rebuild(file, nil)
	turns, over := r.turns, r.result != unfinished
	if !over {
		turns++
	}
	if err != nil || rebuilt.Fault != nil || len(rebuilt.Steps) != turns || rebuilt.Over() != over {
		h.t.Errorf("%s verifies for %d turns of %d: %v, %v", r.game, len(rebuilt.Steps), turns, err, rebuilt.Fault)
	}
}

func TestEachReleasesHomeOpensWholeAndLosesNothingToASave(t *testing.T) {
	for _, r := range releasedHomes {
		t.Run(r.folder, func(t *testing.T) {
			h, released := newHome(t), filepath.Join("testdata", r.folder)
			h.now = time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)
			if err := os.CopyFS(h.folder, os.DirFS(released)); err != nil {
				t.Fatal(err)
			}
			p := r.open(h, func(*settings.Settings) {})
			p.choose("History")
			for _, run := range r.runs {
				page := p.Frame().Page
				row := page.Menu[page.Selected] + " " + page.Values[page.Selected].Text
				if !run.isSelected(p) || !strings.HasPrefix(row, releasedDay) || !strings.Contains(row, run.result) {
					t.Errorf("%+v is listed as %s", run, p.text())
				}
				p.sees(run.detail)
				p.move(grid.South, 1)
			}

			// Every kind of file is now saved.
			p.SetFullScreen(true)
			if err := p.Close(); err != nil {
				t.Error(err)
			}
			if err := store.At(h.folder).Improve("1-4", store.Best{Frames: 600}); err != nil {
				t.Error(err)
			}
			for _, run := range r.runs {
				if run.result == unfinished {
					run.carryOn(h, len(r.runs))
				}
			}

			p = r.open(h, func(s *settings.Settings) { s.FullScreen = true })
			p.choose("History")
			p.sees(fmt.Sprint("All: 1 of ", len(r.runs), " "))
			for _, run := range r.runs {
				run.verifies(h, released)
			}
			if others := store.At(h.folder); others.Refresh() != nil || others.List(store.Query{}).Others {
				t.Error("some run no longer counts as the player's")
			}
		})
	}
}

func TestTheLessonsAreNotOfferedAgainInAReleasedHome(t *testing.T) {
	h := newHome(t)
	if err := os.CopyFS(h.folder, os.DirFS("testdata/release-2")); err != nil {
		t.Fatal(err)
	}
	p := h.follow("campaign=round", func(c *screen.Config) { c.OffersLessons = true })
	p.choose("Play")
	if strings.Contains(p.text(), "Learn by playing") {
		t.Error(p.text())
	}
}
