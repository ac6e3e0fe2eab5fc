package screen

import (
	"errors"
	"slices"

	"github.com/binday-game/binday/internal/runs/unlocks"
)

// showUnlocks opens the settings' page for what is unlocked.
func (t *transfer) showUnlocks(u *ui) {
	page := Page{Title: "Unlocks"}
	var moves []choice
	if t.store != nil {
		moves = append(moves, choice{label: "Export", note: "A file of all that you have unlocked.", do: t.exportProgress})
	}
	if t.store != nil && t.pickRun != nil {
		moves = append(moves, choice{label: "Import", note: "Add those of an exported file.", do: t.pick})
	}
	choices := func() []choice {
		return slices.Concat(options(u, "open_all"), moves, []choice{action("Back", u.stack.pop)})
	}
	u.stack.push(&menu{page: page, back: u.stack.pop, choices: choices})
}

func (t *transfer) exportProgress() {
	keeper := t.progress.keeper
	keeper.Refresh()
	t.errands.attempt(countingUnlocks, exportFailure, keeper.Await, func() {
		name, err := keeper.Export(t.now())
		tellExported(t.stack, t.notices, name, err)
	})
}

// importProgress takes in the start of a file, and reports whether it is one of progress.
func (t *transfer) importProgress(head []byte) bool {
	switch grown, err := t.progress.keeper.Import(head); {
	case errors.Is(err, unlocks.ErrNotProgress):
		return false
	case err != nil:
		t.notices.post("Not imported. " + sentence(err))
	case grown:
		t.notices.post("Its unlocks are added to yours.")
	default:
		t.notices.post("You have all its unlocks already.")
	}
	t.progress.tell()
	return true
}
