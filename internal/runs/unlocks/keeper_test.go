package unlocks_test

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

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/runs/unlocks"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

var (
	now   = time.Date(2026, 1, 31, 9, 0, 0, 0, time.UTC)
	round = &campaign.Campaign{Name: campaign.Round, Title: "The Round"}
)

type home struct {
	t      *testing.T
	folder string
}

func newHome(t *testing.T) home { t.Helper(); return home{t, t.TempDir()} }

func (h home) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// open waits for any rebuild.
func (h home) open() *unlocks.Keeper {
	k := unlocks.Open(store.At(h.folder))
	k.Settle(time.Hour)
	return k
}

func (h home) path() string { return filepath.Join(h.folder, store.ProgressName) }

func (h home) write(text []byte) { h.t.Helper(); h.must(os.WriteFile(h.path(), text, 0o644)) }

func (h home) read(path string) []byte {
	h.t.Helper()
	text, err := os.ReadFile(path)
	h.must(err)
	return text
}

// win stores a run that is won by shoving a bag down a drain, and returns its path.
func (h home) win(setup game.Setup) string {
	h.t.Helper()
	run, err := play.Begin(setup)
	h.must(err)
	journal := store.At(h.folder).NewRun(now)
	h.must(run.SaveTo(journal, runfile.Label{}, nil))
	_, err = run.Do(view.StepTo(grid.East), nil)
	h.must(errors.Join(err, run.Close()))
	return journal.Path()
}

func oneYard(t *testing.T) game.Setup {
	t.Helper()
	return gametest.RoundOfYards(t, 0, gametest.Yard{Map: "..@bO/....."})
}

func hasWon(k *unlocks.Keeper) bool { return len(k.Progress().Of(round).Won) > 0 }

func met(names ...string) progress.Progress {
	var record progress.Record
	record.Met[progress.Enemy] = names
	return progress.Progress{campaign.Round: record}
}

func told(k *unlocks.Keeper) string { return fmt.Sprint(k.TakeNews()) }

func sample(t *testing.T) []byte { t.Helper(); return newHome(t).read("testdata/progress-1.toml") }

func TestTheFirstVersionIsReadAndWrittenAsItWas(t *testing.T) {
	h := newHome(t)
	h.write(sample(t))
	k := h.open()
	record, steals := k.Progress().Of(round), progress.Measure{Deed: campaign.Steal, Within: campaign.OneRun}
	if !record.Has(progress.LargeCan, "fizz") || record.Best[steals] != 4 || record.Won["pedal"] != 1 ||
		k.Chosen(round) != (campaign.Start{Bin: "pedal", Missed: 2}) {
		t.Errorf("it reads %v and %v: %s", record, k.Chosen(round), told(k))
	}
	h.must(os.Remove(h.path()))
	k.Choose(round, campaign.Start{})
	k.Choose(round, campaign.Start{Bin: "pedal", Missed: 2})
	if got := h.read(h.path()); !bytes.Equal(got, sample(t)) {
		t.Errorf("it writes\n%s", got)
	}
}

func TestAnEditorsEncodingAndLineEndsAreRead(t *testing.T) {
	crlf := bytes.ReplaceAll(sample(t), []byte("\n"), []byte("\r\n"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	for i, text := range [][]byte{crlf, wide, append([]byte("\ufeff"), sample(t)...)} {
		h := newHome(t)
		h.write(text)
		if k := h.open(); !hasWon(k) {
			t.Errorf("variant %d: %s", i, told(k))
		}
	}
}

func TestAWinThatClaimsTooMuchDoesNotDamageTheFile(t *testing.T) {
	h := newHome(t)
	k := h.open()
	k.Add(met("rat"))
	k.Add(progress.Progress{campaign.Round: {Won: map[string]int{"": 2_000_000_000}}})
	k = h.open()
	if news := told(k); news != "[]" || !k.Progress().Of(round).Has(progress.Enemy, "rat") {
		t.Errorf("it has %v, and says %s", k.Progress(), news)
	}
}

func TestANewPlayerLeavesNoProgressFile(t *testing.T) {
	h := newHome(t)
	h.open().Close()
	if files, _ := filepath.Glob(filepath.Join(h.folder, "progress*")); len(files) > 0 {
		t.Errorf("there is %v", files)
	}
}

func TestAMissingFileIsRebuiltAndOutlastsTheRuns(t *testing.T) {
	h := newHome(t)
	run := h.win(oneYard(t))
	if k := h.open(); !hasWon(k) || !k.Progress().Of(round).Has(progress.Terrain, "drain") || told(k) != "[]" {
		t.Fatalf("it rebuilds %v", k.Progress())
	}
	h.must(os.Remove(run))
	if !hasWon(h.open()) {
		t.Error("deleting the run loses the win")
	}
}

func TestAWholeFileSparesTheRunsAndOneCutShortDoesNot(t *testing.T) {
	h := newHome(t)
	h.open().Add(met("rat"))
	h.win(oneYard(t))
	if hasWon(h.open()) {
		t.Error("the runs were played again")
	}
	cut, _, _ := bytes.Cut(h.read(h.path()), []byte("[runs]"))
	h.write(cut)
	if k := h.open(); !hasWon(k) || !k.Progress().Of(round).Has(progress.Enemy, "rat") {
		t.Errorf("it has %v", k.Progress())
	}
}

func TestARebuildThatIsStoppedIsFinishedLater(t *testing.T) {
	h := newHome(t)
	h.win(oneYard(t))
	k := unlocks.Open(store.At(h.folder))
	k.Add(met("rat"))
	k.Close()
	k = h.open()
	if !hasWon(k) || !k.Progress().Of(round).Has(progress.Enemy, "rat") {
		t.Errorf("it has %v", k.Progress())
	}
}

func TestMapsImportsAndRubbishRebuildNothing(t *testing.T) {
	h := newHome(t)
	h.win(gametest.RoundOnMap(t, "..@bO/....."))
	theirs := h.read(newHome(t).win(oneYard(t)))
	_, err := store.At(h.folder).ImportRun(bytes.NewReader(theirs), now, func(*runfile.File) error { return nil })
	h.must(err)
	h.must(os.WriteFile(store.At(h.folder).RunPath("rubbish"), theirs[:200], 0o644))
	if got := h.open().Progress(); len(got) > 0 {
		t.Errorf("it has %v", got)
	}
}

func TestADamagedFileIsKeptReportedAndRebuilt(t *testing.T) {
	for old, damaged := range map[string]string{
		"count = 4": "count = -4", "missed = 1": "missed = 'x'", "version = 1": "", "tabs": "tabz",
		"binday progress": "shopping", "[runs]": "[ru\x00",
	} {
		h, text := newHome(t), []byte(strings.Replace(string(sample(t)), old, damaged, 1))
		h.win(oneYard(t))
		h.write(text)
		k := h.open()
		kept, _ := filepath.Glob(filepath.Join(h.folder, "progress-damaged-*"))
		if len(kept) != 1 || !bytes.Equal(h.read(kept[0]), text) || !strings.Contains(told(k), filepath.Base(kept[0])) {
			t.Errorf("%q: it keeps %v", damaged, kept)
		}
		if again := h.open(); !hasWon(again) || told(again) != "[]" {
			t.Errorf("%q: it is not mended", damaged)
		}
	}
}

func TestANewerOrHugeFileIsLeftAloneAndTheRunsStandIn(t *testing.T) {
	for want, text := range map[string][]byte{
		"newer version": []byte("format = 'binday progress'\nversion = 2\ncampaigns = 'otherwise'\n"),
		"limit":         bytes.Repeat([]byte("x"), unlocks.MaxBytes+9),
	} {
		h := newHome(t)
		h.win(oneYard(t))
		h.write(text)
		k := h.open()
		k.Add(met("rat"))
		k.Close()
		if news := told(k); strings.Count(news, want) != 1 || !hasWon(k) || !bytes.Equal(h.read(h.path()), text) {
			t.Errorf("%s: it says %s", want, news)
		}
	}
}

func TestTwoCopiesOfTheGameLoseNothing(t *testing.T) {
	h := newHome(t)
	first, second := h.open(), h.open()
	first.Choose(round, campaign.Start{Missed: 1})
	var both sync.WaitGroup
	both.Go(func() { first.Add(met("gull")); first.Add(met("fox")) })
	both.Go(func() { second.Add(met("rat")); second.Add(met("gum")) })
	both.Wait()
	first.Refresh()
	if k := h.open(); !k.Progress().Equal(met("fox", "gull", "gum", "rat")) || !first.Progress().Equal(k.Progress()) ||
		k.Chosen(round).Missed != 1 {
		t.Errorf("it has %v and %v", k.Progress(), k.Chosen(round))
	}
}

func TestWhatCannotBeSavedIsToldOnceAndCatchesUp(t *testing.T) {
	h := newHome(t)
	inner := home{t, filepath.Join(h.folder, "inner")}
	k := inner.open()
	h.must(os.RemoveAll(inner.folder))
	h.must(os.WriteFile(inner.folder, nil, 0o644)) // where the folder should be
	k.Add(met("rat"))
	k.Add(met("gum"))
	if news := told(k); strings.Count(news, "not saved") != 1 {
		t.Errorf("it says %s", news)
	}
	h.must(os.Remove(inner.folder))
	k.Close()
	if got := inner.open().Progress(); !got.Equal(met("gum", "rat")) {
		t.Errorf("it has %v", got)
	}
}

func TestAnImportAddsAndTakesNothingAway(t *testing.T) {
	there, here := newHome(t), newHome(t)
	there.write(sample(t))
	path, err := there.open().Export(now)
	there.must(err)
	k := here.open()
	k.Add(met("zebra"))
	for _, want := range []bool{true, false} {
		if grown, err := k.Import(there.read(path)); grown != want || err != nil {
			t.Errorf("grown is %t: %v", grown, err)
		}
	}
	if want := there.open().Progress().With(met("zebra")); !here.open().Progress().Equal(want) {
		t.Errorf("it has %v", k.Progress())
	}
	if _, err := k.Import([]byte("version = 1\nmusic = 3\n")); !errors.Is(err, unlocks.ErrNotProgress) {
		t.Errorf("the settings give %v", err)
	}
}

func FuzzImport(f *testing.F) {
	text, err := os.ReadFile("testdata/progress-1.toml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		var k unlocks.Keeper
		if _, err := k.Import(text); err != nil && len(k.Progress()) > 0 {
			t.Errorf("it keeps some of a file that it refuses: %v", err)
		}
		if grown, _ := k.Import(text); grown {
			t.Error("it grows by the same file twice")
		}
	})
}
