package screen

import (
	"bytes"
	"io"
	"io/fs"
	"time"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/runs/unlocks"
)

// transfer moves files in and out of the store: runs, progress and screenshots.
type transfer struct {
	stack       *stack
	notices     *notices
	progress    *achieved
	store       *store.Store // nil if nothing is kept
	now         func() time.Time
	pickRun     func() error // nil if the host cannot ask for a file
	showHistory func(id string)
	runs        *runs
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

func (t *transfer) importDropped(files fs.FS) {
	if files == nil {
		return
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return
	}
	file, err := files.Open(entries[0].Name())
	if err != nil {
		t.notices.post("Not imported. " + sentence(err))
		return
	}
	t.importRun(file)
	_ = file.Close() // it was only read
}

func (t *transfer) importRun(from io.Reader) {
	if t.store == nil || t.stack.top() == nil {
		return
	}
	head, err := io.ReadAll(io.LimitReader(from, unlocks.MaxBytes+1))
	if err != nil {
		t.notices.post("Not imported. " + sentence(err))
		return
	}
	if t.importProgress(head) {
		return
	}
	var fault error
	imported, err := t.store.ImportRun(io.MultiReader(bytes.NewReader(head), from), t.now(), func(file *runfile.File) error {
		rebuilt, err := play.Rebuild(file)
		if err == nil {
			fault = rebuilt.Fault
		}
		return err
	})
	if err != nil {
		t.notices.post("Not imported. " + sentence(err))
		return
	}
	if bottom, isMenu := t.stack.bottom().(*menu); isMenu && bottom.scene == TitleScene {
		t.showHistory(imported.ID)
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
		s.push(problemPage("It cannot be exported", err))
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
