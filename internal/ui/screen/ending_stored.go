package screen

import (
	"slices"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
)

// storedChoices lead from a record in History to its run's ending, if it has one.
func (m *runMenus) storedChoices(record store.Record) []choice {
	if record.Summary == nil || record.Deleted {
		return nil
	}
	return []choice{action("See the ending", func() { m.showStoredEnding(record.ID) })}
}

// showStoredEnding leaves any run that is under way as it is, and goes back to the screens that were open.
func (m *runMenus) showStoredEnding(id string) {
	stack := &m.ui.stack
	run, err := m.ui.outbox.storedRun(id)
	if err != nil {
		stack.push(problemPage("It cannot be shown", err))
		return
	}
	r, path, below := lookBackOn(run), m.runs.store.RunPath(id), slices.Clone(stack.screens)
	r.daily = m.runs.dailyTryOf(run, path)
	m.openEnding(r, path, func() { stack.show(below...) })
}

// lookBackOn returns the screen of a run that is over, which is only to be read.
func lookBackOn(run *play.Run) *runScreen {
	r := &runScreen{session: play.Resume(run), watched: true}
	r.begin()
	return r
}
