package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
)

// mixed has a run from before the profile, one from after, and two of other people's.
func mixed(t *testing.T) *home {
	t.Helper()
	h := unopened(t)
	h.put("old", runText(released(1, ""), 1, won))
	h.relaunch().play(today, 2, unfinished)
	h.put("friend", runText(friends(3, today), 3, won))
	h.put("none", runText(released(4, ""), 4, won))
	h.relaunch().Close()
	return h
}

const mixedRuns = "2 own, 4 foreign, 3 foreign, 1 own"

func TestEitherFileMayBeSpoiltAndEveryRunKeepsItsStanding(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, spoil := range map[string]func([]byte) []byte{
		"missing":   nil,
		"empty":     func([]byte) []byte { return nil },
		"rubbish":   func([]byte) []byte { return []byte("\xff\xfe\x00shopping") },
		"cut short": func(text []byte) []byte { return text[:len(text)/2] },
		"altered":   func(text []byte) []byte { return bytes.ReplaceAll(text, []byte("o"), []byte("0")) },
		"re-saved": func(text []byte) []byte {
			text, _ = utf16.Bytes(bytes.ReplaceAll(text, []byte("\n"), []byte(" \r\n\r\n")))
			return text
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := mixed(t)
			// Each is mended from the other, so they can take turns.
			for _, file := range []string{"ledger.txt", "profile.txt", "ledger.txt"} {
				path := filepath.Join(h.folder, file)
				text, err := os.ReadFile(path)
				must(t, errors.Join(err, os.Remove(path)))
				if spoil != nil {
					must(t, os.WriteFile(path, spoil(text), 0o644))
				}
				h.relaunch().has(all, mixedRuns)
				h.tried(2)
			}
		})
	}
}

// The folder in testdata is never made again. It has a deleted daily run and a claim, which only its ledger knows of.
func TestAKeptProfileAndLedgerOpenWhole(t *testing.T) {
	without := func(file string) *home {
		h := unopened(t)
		must(t, errors.Join(os.CopyFS(h.folder, os.DirFS("testdata/version1")), os.Remove(filepath.Join(h.folder, file))))
		return h
	}
	without("ledger.txt").has(all, "5 own, 4 foreign, 3 foreign, 1 own")
	h := without("profile.txt")
	h.has(all, "5 own, 4 own, 3 foreign, 1 own")
	h.tallies(store.Tally{Runs: 3, Wins: 2, BestStreak: 2})
	h.tried(2)
}

func TestEitherFileAloneIsReadWithAnyLineEnds(t *testing.T) {
	for kept, lost := range map[string]string{"ledger.txt": "profile.txt", "profile.txt": "ledger.txt"} {
		for _, lineEnd := range []string{"\r\n", "\r"} {
			h := mixed(t)
			path := filepath.Join(h.folder, kept)
			text, err := os.ReadFile(path)
			must(t, errors.Join(err, os.Remove(filepath.Join(h.folder, lost))))
			must(t, os.WriteFile(path, bytes.ReplaceAll(text, []byte("\n"), []byte(lineEnd)), 0o644))
			h.relaunch().has(all, mixedRuns)
		}
	}
}

func TestAFileThatCannotBeUsedIsLeftAloneAndPlayGoesOn(t *testing.T) {
	for _, kind := range []string{"ledger", "profile"} {
		for _, newer := range []bool{true, false} {
			h := mixed(t)
			path, text := filepath.Join(h.folder, kind+".txt"), "binday "+kind+" 2\nsomething new\n"
			must(t, os.Remove(path))
			if newer {
				must(t, os.WriteFile(path, []byte(text), 0o644))
			} else {
				must(t, os.Mkdir(path, 0o777))
			}
			id, _ := h.relaunch().play("", 5, won)
			h.relaunch().has(all, "5 own, "+mixedRuns)
			if err := h.DeleteRun(id); (err != nil) != (kind == "ledger") {
				t.Errorf("deleting without the %s: %v", kind, err)
			}
			h.relaunch().tallies(store.Tally{Runs: 2, Wins: 2, Streak: 2, BestStreak: 2})
			if now, _ := os.ReadFile(path); newer && string(now) != text {
				t.Errorf("the %s is now %q", kind, now)
			}
		}
	}
}

func TestRunsThatCannotBeListedAtTheFirstLaunchAreThePlayersOnceTheyCanBe(t *testing.T) {
	h := unopened(t)
	obstacle := filepath.Join(h.folder, "runs")
	must(t, os.WriteFile(obstacle, nil, 0o644))
	if h.Refresh() == nil {
		t.Fatal("they are listed")
	}
	h.Close()
	must(t, os.Remove(obstacle))
	h.put("old", runText(released(1, ""), 1, won))
	h.relaunch().has(all, "1 own")
}

func TestWhatIsClearedAwayInPlayIsPutBack(t *testing.T) {
	h := mixed(t).relaunch()
	must(t, errors.Join(os.Remove(filepath.Join(h.folder, "ledger.txt")), os.Remove(filepath.Join(h.folder, "profile.txt"))))
	h.play("", 5, won)
	h.relaunch().has(all, "5 own, "+mixedRuns)
}

func TestCopiesOfTheGameThatStartTogetherLoseNothing(t *testing.T) {
	const copies, each = 4, 5
	h := unopened(t)
	var playing sync.WaitGroup
	for range copies {
		playing.Go(func() {
			home := store.At(h.folder)
			defer home.Close()
			for range each {
				journal := home.NewRun(h.now)
				err := errors.Join(journal.Append(runText(home.NewLabel(h.now, ""), 1, won), false), journal.Close())
				if err = errors.Join(err, home.DeleteRun(store.RunID(journal.Path()))); err != nil {
					t.Error(err)
				}
			}
		})
	}
	playing.Wait()
	const runs = copies * each
	h.relaunch().tallies(store.Tally{Runs: runs, Wins: runs, Streak: runs, BestStreak: runs})
}

func TestManyRunsAreListedBeforeTheyAreReadAndAreReadOnlyOnce(t *testing.T) {
	const runs = 120
	h := unopened(t)
	for i := range runs {
		label := released(i, map[int]string{0: today}[i])
		h.put(label.Started.Format("2006-01-02-150405"), runText(label, i, won))
	}
	list := h.relaunch().List(all)
	if first, last := list.Records(0, 1)[0], list.Records(runs-2, 5); first.Turns != runs-1 || last[0].Turns != 1 || len(last) != 2 {
		t.Errorf("it goes from %+v to %+v", first, last)
	}
	h.tried(0)
	if ids, err := h.OwnRuns(nil); len(ids) != runs || h.Unread() > 0 {
		t.Fatal(len(ids), err)
	}
	if h.relaunch().Unread() > 0 {
		t.Error("they are read again")
	}
	h.tallies(store.Tally{Runs: runs, Wins: runs, Streak: runs, BestStreak: runs})
}

func TestAnyTextInARunSurvivesTheLedgerAndCannotSwellIt(t *testing.T) {
	h := newHome(t)
	odd := "a\tb\n\"c\" \\ é -"
	header := runfile.Header{
		Label: runfile.Label{Daily: odd, Profile: odd}, Seed: 1<<64 - 1,
		Variant: runfile.Variant{Title: odd, BinTitle: strings.Repeat("x", 1<<20)},
	}
	var e runfile.Encoder
	id := h.put("a b", e.AppendSummary(e.AppendHeader(nil, header), runfile.Summary{Score: -1, Cause: odd, Cans: []string{odd}}))
	read, _ := h.Record(id)
	loaded := h.relaunch().List(all).Records(0, 1)[0]
	if describe := func(r store.Record) string {
		return fmt.Sprint(r.Label, r.Variant, r.Seed, *r.Summary)
	}; describe(read) != describe(loaded) || loaded.Title != odd {
		t.Errorf("%+v became %+v", read, loaded)
	}
	if text, _ := os.ReadFile(filepath.Join(h.folder, "ledger.txt")); len(text) > 1000 {
		t.Error("the ledger has", len(text), "bytes")
	}
}

func TestAnExportHasTheTurnsThatCouldNotBeSaved(t *testing.T) {
	h := newHome(t)
	id, label := h.play("", 2, unfinished)
	journal, file, err := h.Resume(id, h.now)
	must(t, errors.Join(err, os.Remove(h.RunPath(id)), os.Mkdir(h.RunPath(id), 0o777)))
	if journal.Append(file.Encoder.AppendStep(nil, runfile.Step{}), false) == nil {
		t.Fatal("it is saved")
	}
	for range 2 { // the second finds its name taken
		path, err := h.ExportPlayed(journal, h.now.Add(time.Second))
		if text, _ := os.ReadFile(path); err != nil || !bytes.Equal(text, runText(label, 3, unfinished)) {
			t.Errorf("%s, %v", text, err)
		}
	}
	must(t, journal.Close())
}
