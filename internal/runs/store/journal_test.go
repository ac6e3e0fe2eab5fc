package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOneRunHasOneWriterAndATornRecordIsDropped(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.run")
	var e runfile.Encoder
	first := store.NewJournal(path)
	must(t, first.Append(append(e.AppendHeader(nil, runfile.Header{}), "0123 a long torn record, longer than the next"...), true))
	if _, _, err := store.OpenJournal(path); !errors.Is(err, store.ErrInUse) {
		t.Errorf("a second writer: %v", err)
	}
	if err := store.NewJournal(path).Append([]byte("x"), false); err == nil || !strings.Contains(err.Error(), "never overwritten") {
		t.Errorf("a second run of that name: %v", err)
	}
	must(t, first.Close())

	second, file, err := store.OpenJournal(path)
	must(t, err)
	must(t, errors.Join(second.Append(file.Encoder.AppendStep(nil, runfile.Step{}), false), second.Close()))
	if text, _ := os.ReadFile(path); !strings.HasSuffix(string(text), " turn 00000000 wait\n") || strings.Contains(string(text), "0123") {
		t.Error(string(text))
	}
}

func TestRunsOfTheSameSecondGetTheirOwnFilesAndAnUnplayedOneNone(t *testing.T) {
	home, now := store.At(t.TempDir()), time.Now()
	must(t, home.NewRun(now).Close())
	for seed := range uint64(3) {
		journal := home.NewRun(now)
		must(t, errors.Join(journal.Append(new(runfile.Encoder).AppendHeader(nil, runfile.Header{Seed: seed}), false), journal.Close()))
	}
	must(t, os.WriteFile(home.RunPath("notes"), []byte("shopping"), 0o644))
	err := home.Refresh()
	records := home.List(store.Query{}).Records(0, 10)
	seeds := map[uint64]bool{}
	for _, r := range records {
		if r.Resumable {
			seeds[r.Seed] = true
		} else if r.Fault.Error() != runfile.ErrNotARun.Error() {
			t.Errorf("%+v", r)
		}
	}
	if err != nil || len(records) != 4 || len(seeds) != 3 {
		t.Errorf("%+v, %v", records, err)
	}
}

func TestAFileThatIsRemovedInPlayIsPutBackAndAnotherIsNotOverwritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "runs", "a.run")
	must(t, os.Mkdir(filepath.Dir(path), 0o777))
	journal := store.NewJournal(path)
	replace := func(text string) { must(t, errors.Join(os.Remove(path), os.WriteFile(path, []byte(text), 0o644))) }
	must(t, journal.Append([]byte("a"), false))
	must(t, os.RemoveAll(filepath.Dir(path)))
	must(t, journal.Append([]byte("b"), false))
	replace("ab")
	must(t, journal.Append([]byte("c"), false))
	replace("other")
	err := journal.Append([]byte("d"), false)
	if text, _ := os.ReadFile(path); err == nil || string(text) != "other" {
		t.Error("another file is added to")
	}
	must(t, errors.Join(os.Remove(path), journal.Close()))
	if text, _ := os.ReadFile(path); string(text) != "abc" {
		t.Errorf("it holds %q", text)
	}
}

func TestAReencodedFileIsNeverAddedTo(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "a.run"), new(runfile.Encoder).AppendHeader([]byte("\ufeff"), runfile.Header{})
	must(t, os.WriteFile(path, text, 0o644))
	journal, _, err := store.OpenJournal(path)
	must(t, err)
	err = journal.Append([]byte("x"), false)
	must(t, journal.Close())
	if now, _ := os.ReadFile(path); err == nil || string(now) != string(text) {
		t.Errorf("error %v, and it holds %q", err, now)
	}
}

func TestANamedRunIsNeverSeenWithoutItsFirstRecords(t *testing.T) {
	path, records := filepath.Join(t.TempDir(), "rescued.run"), make([]byte, 4<<20)
	journal, done := store.NewJournal(path), make(chan error, 1)
	go func() { done <- journal.Append(records, false) }()
	info, missing := os.Stat(path)
	for over := false; missing != nil && !over; info, missing = os.Stat(path) {
		over = len(done) > 0
	}
	if err := errors.Join(missing, <-done, journal.Close()); err != nil {
		t.Fatal(err)
	}
	if info.Size() != int64(len(records)) {
		t.Errorf("it was first seen with %d bytes of %d", info.Size(), len(records))
	}
}
