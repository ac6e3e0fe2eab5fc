package screen

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/unlocks"
)

const countingUnlocks = "Counting unlocks"

// achieved is what the player has met and done, and tells them of what that opens.
type achieved struct {
	keeper  *unlocks.Keeper
	lineup  *lineup
	notices *notices
	now     func() time.Time
}

// of returns a campaign's record, with the run that is under way.
func (a *achieved) of(rules *campaign.Campaign) progress.Record { return a.keeper.Progress().Of(rules) }

// refresh is for a screen that is about to show progress. It takes up that of other copies of the game,
// and waits a moment for any rebuild.
func (a *achieved) refresh() {
	a.keeper.Refresh()
	if a.keeper.Await(a.forAMoment()) != nil {
		a.notices.post("Your unlocks are still being counted from your runs.")
	}
	a.tell()
}

// forAMoment stops work that would hold up the game.
func (a *achieved) forAMoment() play.Meter {
	var began time.Time
	return func(int, int) bool {
		began = cmp.Or(began, a.now())
		return a.now().Sub(began) < atOnce
	}
}

// update takes up what a rebuild has found.
func (a *achieved) update() {
	if a.keeper.Settle(0) {
		a.notices.changed()
	}
	a.tell()
}

// news says what has gone wrong with the file since it was last asked.
func (a *achieved) news() string {
	var said []string
	for _, news := range a.keeper.TakeNews() {
		said = append(said, news.Text, sentence(news.Why))
	}
	return strings.Join(said, " ")
}

func (a *achieved) tell() {
	if news := a.news(); news != "" {
		a.notices.post(news)
	}
}

// tracking follows a run that counts towards the player's progress.
type tracking struct {
	tracker *progress.Tracker
	// counted says that a turn has been played. A run that is only opened adds nothing.
	counted bool
	// opened is what the run has opened.
	opened []opening
	// told is how many of those have had a notice, and notice is the latest.
	told   int
	notice string
}

// opening is a bin or a missed collection that has been opened, and any feat that did it.
type opening struct{ name, feat string }

// String gives the feat too, since a bin can be played before it is opened.
func (o opening) String() string {
	if o.feat == "" {
		return o.name
	}
	return o.name + " (feat done: " + strings.ToLower(strings.TrimSuffix(o.feat, ".")) + ")"
}

// listOpenings joins the words for each.
func listOpenings(opened []opening, words func(opening) string) string {
	var all []string
	for _, o := range opened {
		all = append(all, words(o))
	}
	return strings.Join(all, ", ")
}

// track follows a run from where it stands. It returns nil if the run does not count.
func track(run *play.Run) *tracking {
	if !progress.Counts(run.Setup()) {
		return nil
	}
	return &tracking{tracker: progress.Track(run.View())}
}

// catchUp takes in the steps that the run has come by. It may be asked of nil.
func (t *tracking) catchUp(setup game.Setup, steps []runfile.Step, meter play.Meter) error {
	if t == nil || !setup.Campaign.HasYards() { // only yards have deeds to catch up with
		return nil
	}
	done := 0
	for t.tracker = range progress.Follow(setup, steps) {
		if err := meter.Tell(done, len(steps)); err != nil {
			return err
		}
		done++
	}
	return nil
}

// turn takes in one that has just been played, and returns what that has opened.
func (a *achieved) turn(t *tracking, events []view.Event, after *view.View) (opened []opening) {
	if t == nil {
		return nil
	}
	if grown := t.tracker.Turn(events, after); grown || !t.counted {
		opened = a.count(t, after)
	}
	// A notice would cover part of a fight, so it waits until that is over. The ending tells for itself.
	switch {
	case !after.Choosing():
		a.notices.withdraw(t.notice)
	case t.told < len(t.opened):
		t.notice = unlockedNews(t.opened[t.told:])
		t.told = len(t.opened)
		a.notices.post(t.notice)
	}
	a.tell()
	return opened
}

func unlockedNews(opened []opening) string {
	return "Unlocked for your next run: " + listOpenings(opened, func(o opening) string { return o.name }) + "."
}

// count adds a run's progress to the player's, and returns what that has opened.
func (a *achieved) count(t *tracking, after *view.View) []opening {
	t.counted = true
	rules := a.lineup.named(after.Rules.Campaign)
	before := a.of(rules)
	a.keeper.Add(t.tracker.Progress())
	// Saving also takes up what other copies of the game have opened, which is not this run's doing.
	opened := newlyOpen(rules, before, before.With(t.tracker.Progress().Of(rules)))
	t.opened = append(t.opened, opened...)
	return opened
}

// newlyOpen returns what one record opens and an earlier did not.
func newlyOpen(rules *campaign.Campaign, before, now progress.Record) (opened []opening) {
	for _, bin := range rules.Bins {
		if now.IsOpen(bin) && !before.IsOpen(bin) {
			opened = append(opened, opening{bin.Title, bin.Feat.String()})
		}
	}
	if open := now.MissedOpen(rules); open > before.MissedOpen(rules) {
		name := fmt.Sprintf("Missed collection %d (a harder run)", open)
		opened = append(opened, opening{name: name})
	}
	return opened
}
