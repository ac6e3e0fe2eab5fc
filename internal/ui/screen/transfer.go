package screen

import (
	"io"
	"io/fs"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// importChoices has the way to bring in a run, if the host can ask for a file.
func (a *App) importChoices() []choice {
	if a.config.PickRun == nil {
		return nil
	}
	return []choice{{label: "Import a run", note: "A .run file, from any platform.", do: func() {
		if err := a.config.PickRun(); err != nil {
			a.showProblem("It cannot be imported", err)
		}
	}}}
}

// ImportDropped imports the first of the files that were dropped on the game, if any.
func (a *App) ImportDropped(files fs.FS) {
	if files == nil {
		return
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return
	}
	file, err := files.Open(entries[0].Name())
	if err != nil {
		a.Notify("Not imported. " + sentence(err))
		return
	}
	a.ImportRun(file)
	_ = file.Close() // it was only read
}

// ImportRun adds a run file to History, and shows it there unless that would
// interrupt play. One that is damaged part of the way is kept, as a save would be.
func (a *App) ImportRun(from io.Reader) {
	if a.config.Store == nil || a.Done() {
		return
	}
	var fault error
	err := a.config.Store.ImportRun(from, a.config.Now(), func(file *runfile.File) error {
		rebuilt, err := play.Rebuild(file)
		if err == nil {
			fault = rebuilt.Fault
		}
		return err
	})
	if err != nil {
		a.Notify("Not imported. " + sentence(err))
		return
	}
	if bottom, isMenu := a.stack[0].(*menu); isMenu && bottom.scene == TitleScene {
		a.showHistory()
	}
	if a.Notify("The run is now in History."); fault != nil {
		a.Notify("Imported, with a fault. " + sentence(fault))
	}
}

func (a *App) exportRun(id string) {
	if name, err := a.config.Store.ExportRun(id); err != nil {
		a.showProblem("It cannot be exported", err)
	} else {
		a.Notify("Saved " + name)
	}
}
