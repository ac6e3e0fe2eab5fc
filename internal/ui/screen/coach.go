package screen

import (
	"slices"

	"github.com/binday-game/binday/internal/players/coach"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
)

const (
	coachQuestion = "Was there a way out?"
	coachFailure  = "The coach cannot look at it"
)

// coaching is what the coach's screens share.
type coaching struct {
	runs  *runs
	rules *campaign.Campaign
	// below is the screens that the coach was opened from. They may speak of the run that was
	// open then, so once practice has taken that run's place, reopen makes them afresh.
	below  []screen
	reopen func()
}

func (c *coaching) leave(u *ui) {
	if c.below == nil {
		c.reopen()
		return
	}
	u.stack.show(c.below...)
}

// askCoach starts the search of a lost run of yards.
func (rs *runs) askCoach(setup game.Setup, steps []runfile.Step, reopen func()) {
	c := &coaching{runs: rs, rules: setup.Campaign, below: slices.Clone(rs.ui.stack.screens), reopen: reopen}
	rs.ui.stack.show(&searcher{coaching: c, search: coach.New(setup, steps)})
}

// coachChoices has the way to the coach from the ending of a run that it can look at.
func (rs *runs) coachChoices(r *runScreen, showEnding func()) []choice {
	if !r.isRound() || r.session.View().Outcome != view.Lost {
		return nil
	}
	reopen := func() {
		rs.leave()
		rs.current = r
		showEnding()
	}
	return []choice{action(coachQuestion, func() { rs.askCoach(r.session.Setup(), r.session.Run().Played(), reopen) })}
}

// storedCoachChoices is coachChoices for a run in History.
func (rs *runs) storedCoachChoices(record store.Record, reopen func()) []choice {
	if !record.Yards || record.Summary == nil || record.Summary.Won {
		return nil
	}
	return []choice{action(coachQuestion, func() {
		file, err := rs.store.ReadRun(rs.store.RunPath(record.ID))
		var setup game.Setup
		if err == nil {
			setup, err = play.SetupOf(file.Header)
		}
		if err == nil {
			err = file.Damage
		}
		if err != nil {
			rs.ui.stack.push(problemPage(coachFailure, err))
			return
		}
		rs.askCoach(setup, file.Steps, reopen)
	})}
}
