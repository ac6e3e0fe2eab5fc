package progress

import (
	"iter"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// Tracker folds one run into a [Record].
type Tracker struct {
	record Record
	last   *view.View
	tally  tally
	grown  bool
}

// Track starts from a run's first view.
func Track(first *view.View) *Tracker {
	t := &Tracker{last: first}
	t.look(first)
	return t
}

// Turn takes in the events of the next action and the view after it, and reports whether the
// record has grown.
func (t *Tracker) Turn(events []view.Event, after *view.View) (grown bool) {
	t.grown = false
	t.look(after)
	for _, event := range events {
		t.meetBody(event.Subject) // it may have come and gone within the turn
	}
	if after.Yard != nil {
		for _, deed := range t.tally.turn(t.last, events, after) {
			t.count(deed)
		}
	}
	if rules := after.Rules.Campaign; after.Outcome == view.Won {
		t.add(Record{Won: map[string]int{rules.Bin: rules.MissedCount}})
	}
	t.last = after
	return t.grown
}

// Progress returns what the run has come to so far.
func (t *Tracker) Progress() Progress { return Progress{t.last.Rules.Campaign.ID(): t.record} }

func (t *Tracker) add(more Record) {
	t.record = t.record.With(more)
	t.grown = true
}

// Follow plays a stored run again, as far as it agrees with its record, and gives the tracker
// at the start and after each turn. It gives nothing for a run that cannot start.
func Follow(setup game.Setup, steps []runfile.Step) iter.Seq[*Tracker] {
	return func(yield func(*Tracker) bool) {
		g, err := game.New(setup)
		if err != nil {
			return
		}
		t := Track(g.View())
		for next := 0; yield(t) && next < len(steps); next++ {
			events, err := g.Do(steps[next].Action)
			if err != nil || g.Digest() != steps[next].Digest {
				return
			}
			t.Turn(events, g.View())
		}
	}
}

// Counts reports whether a run can add to a player's progress. One on a map of their own cannot.
func Counts(setup game.Setup) bool { return setup.Map == nil }
