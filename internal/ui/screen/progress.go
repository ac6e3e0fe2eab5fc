package screen

import (
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// achieved is what the player has met and done.
type achieved struct{ all progress.Progress }

// of returns a campaign's record, with the run that is under way.
func (a *achieved) of(rules *campaign.Campaign) progress.Record { return a.all.Of(rules) }

// Progress returns what the player has met and done in a campaign, up to the latest turn.
func (a *App) Progress(rules *campaign.Campaign) progress.Record { return a.ui.progress.of(rules) }

// track returns a tracker for a run that has come by some steps, or nil if the run does not count.
func track(run *play.Run, steps []runfile.Step) (tracker *progress.Tracker) {
	setup := run.Setup()
	if !progress.Counts(setup) {
		return nil
	}
	if len(steps) == 0 || !setup.Campaign.HasYards() { // only yards have deeds to catch up with
		return progress.Track(run.View())
	}
	for latest := range progress.Follow(setup, steps) {
		tracker = latest
	}
	return tracker
}

// turn takes in one that has just been played.
func (a *achieved) turn(r *runScreen, events []view.Event) {
	if r.tracker != nil {
		r.tracker.Turn(events, r.session.View())
		a.all = a.all.With(r.tracker.Progress())
	}
}
