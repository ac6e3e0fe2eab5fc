package demo

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
)

// How long a watcher is given.
const (
	glide      = 120 * time.Millisecond
	firstLook  = 900 * time.Millisecond
	quietTurn  = 380 * time.Millisecond
	afterEvent = 650 * time.Millisecond
	beforeBeat = 500 * time.Millisecond
	lastLook   = 900 * time.Millisecond
	// perLetter is the least time for which a caption shows, for each of its letters.
	perLetter = 35 * time.Millisecond
)

// Reel shows some takes one after another, for ever. It rests at a stop before each take's first
// turn, and at one after every turn.
type Reel struct {
	takes []Take
	stops []stop
	at    int
	age   time.Duration
	// looped says that it has been all the way round.
	looped bool
}

// stop is a take after some of its steps.
type stop struct {
	take, played int
	length       time.Duration
}

// NewReel returns a reel at its start. There must be a take.
func NewReel(takes []Take) *Reel {
	r := &Reel{takes: takes}
	for index, take := range takes {
		r.stops = append(r.stops, stop{take: index, length: firstLook})
		shown := firstLook // the caption, so far
		for i, step := range take.Steps {
			length := timeToFollow(step)
			last := i+1 == len(take.Steps)
			if last {
				length += lastLook
			}
			shown += length
			if last || take.Steps[i+1].Caption != step.Caption {
				length += max(0, perLetter*time.Duration(len(step.Caption))-shown)
				shown = 0
			}
			r.stops = append(r.stops, stop{index, i + 1, length})
		}
	}
	return r
}

func timeToFollow(step Step) time.Duration {
	length := quietTurn
	if slices.ContainsFunc(step.Events, func(e view.Event) bool { return e.Type != view.Moved && e.Type != view.Waited }) {
		turn := turnOf(step)
		length = turn.Length() + afterEvent
	}
	if step.After.BeatIn == 1 {
		length += beforeBeat
	}
	return length
}

func turnOf(step Step) play.Turn {
	return play.Turn{Events: step.Events, Before: step.Before, Pace: glide}
}

// Pass lets time go by, and reports whether it has come to the next stop. It never skips one.
func (r *Reel) Pass(elapsed time.Duration) bool {
	r.age += elapsed
	if r.age < r.stops[r.at].length {
		return false
	}
	r.Advance()
	return true
}

// Age lets a turn's show play out, and goes no farther.
func (r *Reel) Age(elapsed time.Duration) { r.age += elapsed }

// Advance goes to the next stop.
func (r *Reel) Advance() {
	r.at = (r.at + 1) % len(r.stops)
	r.age = 0
	r.looped = r.looped || r.at == 0
}

// Looped reports whether all of it has been shown.
func (r *Reel) Looped() bool { return r.looped }

// Takes returns all of them.
func (r *Reel) Takes() []Take { return r.takes }

// Take returns the one on show, and how many of its steps have been played.
func (r *Reel) Take() (take *Take, played int) {
	now := r.stops[r.at]
	return &r.takes[now.take], now.played
}

// View returns how the yard stands.
func (r *Reel) View() *view.View {
	take, played := r.Take()
	if played == 0 {
		return take.Start
	}
	return take.Steps[played-1].After
}

// Turns returns the latest turn, for as long as it may still be animating.
func (r *Reel) Turns() []play.Turn {
	take, played := r.Take()
	if played == 0 {
		return nil
	}
	turn := turnOf(take.Steps[played-1])
	turn.Age = r.age
	if turn.FadedAt(r.age) {
		return nil
	}
	return []play.Turn{turn}
}
