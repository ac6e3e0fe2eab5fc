package screen

import (
	"errors"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
)

const resumeFailure = "It cannot be continued"

// resumed is a stored run that has been played again, with all that follows a run caught up.
type resumed struct {
	play.Rebuilt
	screen *runScreen
}

// resume carries on a stored run, or offers what is good of a damaged one.
func (rs *runs) resume(id string) {
	if rs.holds(id) {
		rs.takeBack()
		rs.carryOn()
		return
	}
	journal, file, err := rs.store.Resume(id, rs.now())
	if err != nil {
		rs.ui.stack.push(problemPage(resumeFailure, err))
		return
	}
	var r resumed
	isWhole := func() bool { return r.Fault == nil && file.Size > 0 }
	rs.ui.errands.attempt("Continuing", resumeFailure, func(meter play.Meter) (err error) {
		if r, err = rs.catchUp(id, file, meter); err == nil && isWhole() {
			return nil
		}
		if err = errors.Join(err, journal.Close()); err == nil && file.Ended {
			err = errors.New("the run is over")
		}
		return err
	}, func() {
		if isWhole() {
			r.CarryOn(journal, file)
			rs.enterResumed(r, journal)
		} else {
			rs.offerRescue(id, file, r)
		}
	})
}

// catchUp plays a stored run again. Only one of the player's own adds to their progress.
func (rs *runs) catchUp(id string, file *runfile.File, meter play.Meter) (r resumed, err error) {
	passes := 1
	if file.Yards {
		passes = 3
	}
	if r.Rebuilt, err = play.Rebuild(file, meter.Part(1, passes)); err != nil {
		return r, err
	}
	r.screen = &runScreen{session: play.Resume(r.Run)}
	if stored, _ := rs.store.Record(id); stored.Standing == store.Own {
		r.screen.tracking = track(r.Run)
		if err := r.screen.tracking.catchUp(r.Setup(), r.Steps, meter.Part(min(2, passes), passes)); err != nil {
			return r, err
		}
	}
	return r, r.screen.catchUpRecap(meter.Part(passes, passes))
}

// offerRescue is for a file that cannot be added to.
func (rs *runs) offerRescue(id string, file *runfile.File, r resumed) {
	rescue := func() {
		label, fresh := file.Label, rs.store.Rescue(id, rs.now())
		label.Rescues = id
		if err := r.SaveTo(fresh, label, r.Steps); err != nil {
			rs.ui.stack.push(problemPage(resumeFailure, err))
			return
		}
		rs.enterResumed(r, fresh)
	}
	if r.Fault == nil {
		rescue() // it has only been saved in another encoding
		return
	}
	page := Page{Title: "The save is damaged", Wide: true}
	page.Subtitle = sentence(r.Fault) + " It is kept as it is."
	label := "Continue a copy, after " + length(file.Variant, len(r.Steps))
	rs.ui.stack.push(backMenu(&rs.ui.stack, page, action(label, rescue)))
}

func (rs *runs) enterResumed(r resumed, journal *store.Journal) {
	r.screen.journal = journal
	_ = r.Save() // a failure shows as the run's trouble
	rs.enter(r.screen)
	rs.carryOn()
}
