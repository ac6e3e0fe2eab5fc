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
	return []choice{action("See the ending", func() { m.showStoredEnding(record) })}
}

// showStoredEnding leaves any run that is under way as it is, and goes back to the screens that were open.
func (m *runMenus) showStoredEnding(record store.Record) {
	var r *runScreen
	m.ui.errands.attempt("Loading the ending", "It cannot be shown", func(meter play.Meter) (err error) {
		r, err = m.ui.outbox.lookBackOn(record, meter)
		return err
	}, func() {
		stack := &m.ui.stack
		path, below := m.runs.store.RunPath(record.ID), slices.Clone(stack.screens)
		r.daily = m.runs.dailyTryOf(r.session.Run(), path)
		m.openEnding(r, path, func() { stack.show(below...) })
	})
}

// lookBackOn returns the screen of a stored run that is over, which is only to be read.
func (o *outbox) lookBackOn(record store.Record, meter play.Meter) (*runScreen, error) {
	passes := 1
	if record.Yards {
		passes = 2
	}
	run, err := o.storedRun(record.ID, meter.Part(1, passes))
	if err != nil {
		return nil, err
	}
	r := &runScreen{session: play.Resume(run), watched: true}
	r.begin()
	return r, r.catchUpRecap(meter.Part(passes, passes))
}
