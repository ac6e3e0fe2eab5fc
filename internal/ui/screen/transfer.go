package screen

import (
	"bytes"
	"errors"
	"io"
	"time"

	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/runs/unlocks"
)

const exportFailure = "It cannot be exported"

// transfer moves files in and out of the store: runs, progress, mods and screenshots.
type transfer struct {
	stack       *stack
	notices     *notices
	progress    *achieved
	store       *store.Store // nil if nothing is kept
	now         func() time.Time
	pickRun     func() error // nil if the host cannot ask for a file
	showHistory func(id string)
	runs        *runs
	mods        *modList
	errands     *errands
}

// listChoices are those above History's runs: the way to bring one in, if the host can ask for a
// file, and the way to take out one that cannot be saved.
func (t *transfer) listChoices() []choice {
	choices := t.runs.exportChoices()
	for i := range choices {
		choices[i].label = "Export the unsaved run"
	}
	if t.pickRun == nil {
		return choices
	}
	return append(choices, choice{label: "Import a run", note: "A .run file, from any platform.", do: t.pick})
}

func (t *transfer) pick() {
	if err := t.pickRun(); err != nil {
		t.stack.push(problemPage("It cannot be imported", err))
	}
}

func (t *transfer) importFiles(files []mods.File, err error) {
	var first io.ReadCloser
	if err == nil && len(files) == 0 {
		err = errors.New("there is no file in it")
	}
	if err == nil {
		first, err = files[0].Open()
	}
	if err != nil {
		t.notices.post("Not imported. " + sentence(err))
		return
	}
	t.importFile(first, files)
	_ = first.Close() // it was only read
}

// importFile takes in progress, or a mod if that is what all of a drop looks like, or else a run.
func (t *transfer) importFile(from io.Reader, drop []mods.File) {
	if t.store == nil || t.stack.top() == nil {
		return
	}
	head, err := io.ReadAll(io.LimitReader(from, unlocks.MaxBytes+1))
	switch {
	case err != nil:
		t.notices.post("Not imported. " + sentence(err))
	case t.importProgress(head):
	case mods.AreMeant(drop):
		t.mods.add(drop)
	default:
		t.importRun(io.MultiReader(bytes.NewReader(head), from))
	}
}

// importRun has read all of the file by the time that it returns.
func (t *transfer) importRun(from io.Reader) {
	var imported store.Record
	var fault error
	t.errands.run("Importing the run", func(meter play.Meter) (err error) {
		imported, err = t.store.ImportRun(from, t.now(), func(file *runfile.File) error {
			rebuilt, err := play.Rebuild(file, meter)
			fault = rebuilt.Fault
			return err
		})
		return err
	}, func(err error) {
		if err != nil {
			t.notices.post("Not imported. " + sentence(err))
		} else {
			t.tellImported(imported.ID, fault)
		}
	})
}

func (t *transfer) tellImported(id string, fault error) {
	if t.stack.isAtTitle() && !t.errands.busy() {
		t.showHistory(id)
	}
	if fault != nil {
		t.notices.post("Imported, with a fault. " + sentence(fault))
	} else {
		t.notices.post("The run is now in History.")
	}
}

func (t *transfer) exportRun(id string) {
	if t.runs.holds(id) {
		t.runs.export() // the store may lack its last turns
		return
	}
	name, err := t.store.ExportRun(id, t.now())
	tellExported(t.stack, t.notices, name, err)
}

func tellExported(s *stack, n *notices, name string, err error) {
	if err != nil {
		s.push(problemPage(exportFailure, err))
	} else {
		n.post("Saved " + name)
	}
}

func (t *transfer) saveScreenshot(png []byte) {
	if t.store == nil {
		t.notices.post("There is nowhere to save a screenshot.")
	} else if path, err := t.store.SaveScreenshot(png, t.now()); err != nil {
		t.notices.post("The screenshot is not saved. " + sentence(err))
	} else {
		t.notices.post("Saved " + path)
	}
}
