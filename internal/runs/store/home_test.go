package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
)

const today = "2026-01-31"

var classic = runfile.Variant{Title: "Classic"}

// home is a player's folder, and a copy of the game that has it open.
type home struct {
	*store.Store
	t      *testing.T
	folder string
	now    time.Time
}

// unopened is a folder that the game has yet to look at.
func unopened(t *testing.T) *home {
	t.Helper()
	h := &home{t: t, folder: t.TempDir(), now: time.Date(2026, 1, 31, 9, 0, 0, 0, time.UTC)}
	h.Store = store.At(h.folder)
	t.Cleanup(func() { h.Close() })
	return h
}

func newHome(t *testing.T) *home { t.Helper(); return unopened(t).relaunch() }

func (h *home) relaunch() *home {
	h.t.Helper()
	h.Close()
	h.Store = store.At(h.folder)
	must(h.t, h.Refresh())
	return h
}

// secondCopy has the same folder open.
func (h *home) secondCopy() *home {
	h.t.Helper()
	other := &home{Store: store.At(h.folder), t: h.t, folder: h.folder, now: h.now.Add(time.Second)}
	h.t.Cleanup(func() { other.Close() })
	must(h.t, other.Refresh())
	return other
}

// outcome is how a run ends, if it does.
type outcome int

const (
	unfinished outcome = iota
	lost
	won
)

// runText returns a file. Its score is its turns.
func runText(label runfile.Label, turns int, end outcome) []byte {
	var e runfile.Encoder
	text := e.AppendHeader(nil, runfile.Header{Label: label, Variant: classic})
	for range turns {
		text = e.AppendStep(text, runfile.Step{})
	}
	if end != unfinished {
		text = e.AppendSummary(text, runfile.Summary{Won: end == won, Score: turns, Turns: turns})
	}
	return text
}

// play stores a run a minute after the last, and returns its ID and its label.
func (h *home) play(daily string, turns int, end outcome) (string, runfile.Label) {
	h.t.Helper()
	h.now = h.now.Add(time.Minute)
	label, journal := h.NewLabel(h.now, daily), h.NewRun(h.now)
	must(h.t, errors.Join(journal.Append(runText(label, turns, end), false), journal.Close()))
	return store.RunID(journal.Path()), label
}

// put copies a file into the folder.
func (h *home) put(id string, text []byte) string {
	h.t.Helper()
	must(h.t, os.MkdirAll(filepath.Join(h.folder, "runs"), 0o777))
	must(h.t, os.WriteFile(h.RunPath(id), text, 0o644))
	return id
}

func (h *home) bringIn(text []byte) string {
	h.t.Helper()
	h.now = h.now.Add(time.Minute)
	r, err := h.ImportRun(bytes.NewReader(text), h.now, func(*runfile.File) error { return nil })
	must(h.t, err)
	return r.ID
}

func (h *home) list(q store.Query) store.Listing {
	h.t.Helper()
	must(h.t, h.Refresh())
	return h.List(q)
}

// has checks each run's turns and standing, in order, as in "3 own, 5 foreign".
func (h *home) has(q store.Query, want string) {
	h.t.Helper()
	names := map[store.Standing]string{store.Own: "own", store.Foreign: "foreign", store.Copy: "copy", store.SecondTry: "second"}
	var got []string
	for _, r := range h.list(q).Records(0, 100) {
		got = append(got, fmt.Sprint(r.Turns, " ", names[r.Standing]))
	}
	if strings.Join(got, ", ") != want {
		h.t.Errorf("it has %q, want %q", got, want)
	}
}

// tried checks the turns of today's try, with -1 for none, and returns it.
func (h *home) tried(turns int) store.Record {
	h.t.Helper()
	must(h.t, h.Refresh())
	try, taken := h.DailyTry(today, classic)
	if taken != (turns >= 0) || taken && try.Turns != turns {
		h.t.Errorf("the try is %+v, taken %t; want %d turns", try, taken, turns)
	}
	return try
}

func (h *home) tallies(want store.Tally) {
	h.t.Helper()
	if got := h.list(store.Query{}).Tally; got != want {
		h.t.Errorf("the tally is %+v, want %+v", got, want)
	}
}

func (h *home) continues(id string) {
	h.t.Helper()
	must(h.t, h.Refresh())
	if r, _ := h.Latest(); r.ID != id {
		h.t.Errorf("Continue has %q, want %q", r.ID, id)
	}
}

// released is the label of a run from before there were profiles.
func released(minute int, daily string) runfile.Label {
	return runfile.Label{Started: time.Date(2026, 1, 31, 1, minute, 0, 0, time.UTC), Daily: daily}
}

func friends(minute int, daily string) runfile.Label {
	label := released(minute, daily)
	label.Profile = "friend"
	return label
}
