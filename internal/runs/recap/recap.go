// Package recap follows a run of yards, and keeps what is worth telling once it is over.
package recap

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// Recap is how a run went. What a rewind undid is left out.
type Recap struct {
	// Harm has the HP lost in each yard that was reached.
	Harm []int
	// Best is nil unless the hero lived through a Beat that hurt an enemy.
	Best *Beat
}

// Turn is an action, and what came of it.
type Turn struct {
	Action        view.Action
	Before, After *view.View
	Events        []view.Event
}

// Follower plays a run of yards again, a little at a time, so that its recap is ready as it ends.
type Follower struct {
	game *game.Game
	view *view.View
	done int
	// atCount is the recap as the latest count began, which is where a rewind goes back to.
	now, atCount Recap
	count        []Turn
}

// New returns a follower at the start of a run.
func New(setup game.Setup) (*Follower, error) {
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	return &Follower{game: g, view: g.View(), now: Recap{Harm: []int{0}}}, nil
}

// Follow takes in at most so many of the steps that it has not yet. It stops at one that is not legal.
func (f *Follower) Follow(steps []runfile.Step, most int) {
	for end := min(len(steps), f.done+most); f.done < end; f.done++ {
		action := steps[f.done].Action
		events, err := f.game.Do(action)
		if err != nil {
			return
		}
		turn := Turn{Action: action, Before: f.view, After: f.game.View(), Events: events}
		f.note(turn)
		f.view = turn.After
	}
}

// Recap returns that of the steps so far.
func (f *Follower) Recap() Recap { return Recap{Harm: slices.Clone(f.now.Harm), Best: f.now.Best} }

func (f *Follower) note(turn Turn) {
	before := turn.Before
	switch {
	case turn.Action.Verb == view.Rewind:
		f.now = f.atCount
		return
	case turn.After.Floor != before.Floor:
		f.now.Harm = append(f.now.Harm, 0)
		return
	case before.Choosing():
		return
	case before.BeatIn == before.CountLength:
		f.atCount = f.Recap()
		f.count = nil
	}
	f.count = append(f.count, turn)
	f.now.Harm[len(f.now.Harm)-1] += harmIn(turn)
	if before.BeatIn != 1 || turn.After.Outcome == view.Lost {
		return
	}
	if beat := beatOf(f.count); beat.Damage > 0 && (f.now.Best == nil || compare(beat, f.now.Best) >= 0) {
		f.now.Best = beat
	}
}
