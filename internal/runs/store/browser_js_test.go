package store_test

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"syscall/js"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
)

// These tests need a page, which internal/tools/site's give them.
func inBrowser(t *testing.T) *store.Store {
	t.Helper()
	if !js.Global().Get("indexedDB").Truthy() {
		t.Skip("there is no IndexedDB")
	}
	return store.InBrowser(nil)
}

func TestInABrowserTwoCopiesLoseNoTime(t *testing.T) {
	var copies sync.WaitGroup
	for id := range 2 {
		home := inBrowser(t)
		if _, err := home.BestTimes(); err != nil {
			t.Fatal(err)
		}
		copies.Go(func() {
			if err := home.Improve(strconv.Itoa(id), store.Best{Frames: 1}); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	if got, err := inBrowser(t).BestTimes(); len(got) != 2 {
		t.Error(got, err)
	}
}

func TestInABrowserALongRunIsWholeAndATornRecordIsDropped(t *testing.T) {
	const steps = 250 // more than are kept as pieces
	home, now := inBrowser(t), time.Now()
	first, second := home.NewRun(now), inBrowser(t).NewRun(now)
	var e runfile.Encoder
	must(t, first.Append(e.AppendHeader(nil, runfile.Header{}), true))
	must(t, errors.Join(second.Append([]byte("another"), false), second.Close()))
	for range steps {
		must(t, first.Append(e.AppendStep(nil, runfile.Step{}), false))
	}
	must(t, errors.Join(first.Append([]byte("0123 a long torn record, longer than the next"), false), first.Close()))

	again, file, err := home.OpenJournal(first.Path())
	must(t, err)
	must(t, again.Append(file.Encoder.AppendStep(nil, runfile.Step{}), false))
	file, err = home.ReadRun(first.Path())
	must(t, errors.Join(err, again.Close()))
	if len(file.Steps) != steps+1 || file.Damage != nil || first.Path() == second.Path() {
		t.Errorf("%s has %d steps, %v", first.Path(), len(file.Steps), file.Damage)
	}
}

func TestInABrowserTheLedgerKeepsWhatIsDeleted(t *testing.T) {
	const runs = 70 // enough for its pieces to be joined
	home, now := inBrowser(t), time.Now()
	defer home.Close()
	for range runs {
		journal := home.NewRun(now)
		must(t, errors.Join(journal.Append(runText(home.NewLabel(now, ""), 1, unfinished), false), journal.Close()))
		again, file, err := home.Resume(store.RunID(journal.Path()), now)
		must(t, err)
		must(t, errors.Join(again.Append(file.Encoder.AppendSummary(nil, runfile.Summary{Won: true}), false), again.Close()))
		must(t, home.DeleteRun(store.RunID(journal.Path())))
	}
	if list := inBrowser(t).List(store.Query{Campaign: classic.Title}); list.Len() > 0 || list.Tally.Streak != runs {
		t.Error(list.Len(), list.Tally)
	}
}

// Clearing a site's data closes the connection, and can abort the request for the next.
func TestInABrowserAWriteOutlastsAnAbortedConnection(t *testing.T) {
	home := inBrowser(t)
	must(t, home.SaveSettings([]byte("before")))
	js.Global().Call("eval", `{
		const transaction = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...args) {
			IDBDatabase.prototype.transaction = transaction;
			this.close();
			return this.transaction(...args);
		};
		indexedDB.open = () => {
			delete indexedDB.open;
			const request = { error: new DOMException("The connection was closed.", "AbortError") };
			setTimeout(() => request.onerror());
			return request;
		};
	}`)
	must(t, home.SaveSettings([]byte("after")))
	if text, err := home.Settings(100); string(text) != "after" {
		t.Error(string(text), err)
	}
}

// It comes last, since it leaves the database unusable.
func TestInABrowserALaterLayoutIsLeftAlone(t *testing.T) {
	home := inBrowser(t)
	must(t, home.SaveSettings([]byte("version = 1")))
	upgraded := make(chan struct{})
	js.Global().Get("indexedDB").Call("open", "binday", 2).Set("onsuccess", js.FuncOf(func(js.Value, []js.Value) any { close(upgraded); return nil }))
	<-upgraded
	if err := home.SaveSettings(nil); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Error(err)
	}
}
