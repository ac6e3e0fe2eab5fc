package screen_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestADroppedRunIsAddedAndReplacesNone(t *testing.T) {
	there, here := newHome(t), newHome(t)
	there.walk("@.....>", 3)
	here.walk("@.....>", 1)
	theirs, _ := os.ReadFile(there.files()[0])
	ours, _ := os.ReadFile(here.files()[0])
	original, p := here.files()[0], here.later()
	for _, drop := range []struct {
		data   []byte
		notice string
		files  int
	}{
		{[]byte("shopping"), "not a Bin Day run file", 1},
		{new(runfile.Encoder).AppendHeader(nil, runfile.Header{Campaign: "nonsense"}), "Not imported", 1},
		{bytes.Replace(theirs, []byte("east"), []byte("west"), 1), "Imported, with a fault", 2},
		{theirs, "now in History", 3},
		{theirs, "here already", 3},
	} {
		p.ImportDropped(fstest.MapFS{"a.run": {Data: drop.data}})
		if got := p.Frame().Notice; !strings.Contains(got, drop.notice) || len(here.files()) != drop.files {
			t.Errorf("got %q and %d files, want %q and %d", got, len(here.files()), drop.notice, drop.files)
		}
	}
	if now, _ := os.ReadFile(original); !bytes.Equal(now, ours) {
		t.Error("the run that was here has changed")
	}
	p.sees("History", "1 of 3")
}

func TestAnImportDoesNotInterruptARun(t *testing.T) {
	there := newHome(t)
	there.walk("@..>", 1)
	theirs, _ := os.ReadFile(there.files()[0])
	p := newHome(t).launch(gametest.OnMap(t, "@..>"))
	p.choose("Play Classic")
	p.ImportRun(bytes.NewReader(theirs))
	p.move(grid.East, 1)
	p.sees("turn 1 at (1,0)")
}

func TestInABrowserImportHeadsHistoryEvenWithNoScores(t *testing.T) {
	h := newHome(t)
	h.walk("@..>", 1)
	p := launchWith(t, screen.Config{
		Host: screen.Browser, Store: store.At(h.folder), Now: time.Now, PickRun: func() error { return errors.New("not now") },
	})
	p.choose("History")
	p.sees("Import a run", "1 of 1")
	p.move(grid.East, 1)
	p.sees("No run is finished yet")
	p.press(input.Confirm)
	p.sees("It cannot be imported", "Not now")
}
