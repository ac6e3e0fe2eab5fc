package play

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// Replay shows a stored run, as far as it verifies, at the pace of someone who
// knows what to do.
type Replay struct {
	// Rebuilt is the run at its end.
	Rebuilt

	session *Session
	wait    time.Duration // until the next turn
	// The chute on show, and the turn that it leads to.
	ride     *Ride
	rideTurn int
}

// NewReplay verifies a file as [Rebuild] does, and starts at turn 0.
func NewReplay(file *runfile.File, meter Meter) (*Replay, error) {
	whole, err := Rebuild(file, meter)
	if err != nil {
		return nil, err
	}
	r := &Replay{Rebuilt: whole}
	r.Seek(0)
	return r, nil
}

// Session returns the run as it is shown now. Seek replaces it.
func (r *Replay) Session() *Session { return r.session }

// Ride returns the chute that is being shown, or nil.
func (r *Replay) Ride() *Ride { return r.ride }

// Turn is the latest that has been shown.
func (r *Replay) Turn() int { return r.session.view.Turn }

// AtEnd reports whether there is no more to show.
func (r *Replay) AtEnd() bool { return r.Turn() == len(r.Steps) }

// Seek goes to just after a turn, or the nearest that there is.
func (r *Replay) Seek(turn int) { _ = r.SeekWith(turn, nil) } // only a meter can stop it

// SeekWith is [Replay.Seek]. If the meter stops it, the replay stays where it was.
func (r *Replay) SeekWith(turn int, meter Meter) error {
	run, err := r.snapshots.after(r.Steps[:max(0, min(turn, len(r.Steps)))], meter)
	if err != nil {
		return err
	}
	r.session = newSession(run)
	r.wait = 6 * stepPace
	if r.session.view.Choosing() {
		r.wait = r.timeToChoose()
	}
	r.ride, r.rideTurn = nil, 0
	return nil
}

// Next returns the action that is played next. At the end it is a wait.
func (r *Replay) Next() view.Action {
	if r.AtEnd() {
		return view.Action{}
	}
	return r.Steps[r.Turn()].Action
}

// Arrival returns the nearest turn before or after this one on which a floor was reached, or
// else that end of the run.
func (r *Replay) Arrival(way int) int {
	starts := slices.Concat([]int{0}, r.Arrivals, []int{len(r.Steps)})
	if way > 0 {
		next, _ := slices.BinarySearch(starts, r.Turn()+1)
		return starts[min(next, len(starts)-1)]
	}
	// A replay plays on between two presses, so the floor that has only just begun is passed over.
	const justBegun = 2
	next, _ := slices.BinarySearch(starts, r.Turn()-justBegun)
	return starts[max(0, next-1)]
}

// Practice returns a session that plays on from here, and is not saved.
func (r *Replay) Practice() *Session { return Resume(r.session.run.Branch()) }

// Step shows the next turn at once, and skips any ride.
func (r *Replay) Step() Report {
	r.ride = nil
	if r.AtEnd() {
		return Report{}
	}
	s, pace := r.session, stepPace
	if s.realTime {
		pace = 0
	}
	s.timeline.settle()
	s.shownFor = 0
	s.play(r.Steps[r.Turn()].Action, pace)
	report := s.takeReport()
	r.wait = s.timeToFollow(&report.Turn)
	if s.view.Choosing() {
		r.wait = clearingTime(&report.Turn) + r.timeToChoose()
	}
	return report
}

// Animate lets time pass for the picture, but plays no turn.
func (r *Replay) Animate(elapsed time.Duration) {
	s := r.session
	s.timeline.Update(elapsed)
	s.shownFor = min(s.shownFor+elapsed, campaign.TurnTime)
}

// Pass lets time go by. It reports each turn, and each frame of a ride, as it is
// played. It plays no turn after last.
func (r *Replay) Pass(elapsed time.Duration, last int, turn func(Report), frame func(chute.Events)) {
	for last = min(last, len(r.Steps)); elapsed > 0; {
		if r.ride != nil && !r.ride.playback.done() {
			slice := min(elapsed, RideFrame)
			r.ride.Pass(slice, frame)
			elapsed -= slice
			continue
		}
		slice := elapsed
		if r.Turn() < last {
			slice = min(elapsed, r.wait)
		}
		r.Animate(slice)
		elapsed -= slice
		r.wait = max(0, r.wait-slice)
		if r.wait > 0 || r.Turn() >= last {
			continue
		}
		if next := r.Steps[r.Turn()]; next.Ride != nil && r.rideTurn <= r.Turn() {
			playback, _ := newPlayback(next.Ride) // it has verified
			r.ride, r.rideTurn = StartRide(playback.stage), r.Turn()+1
			r.ride.playback = playback
		} else {
			turn(r.Step())
		}
	}
}

// timeToChoose is how long a watcher needs to see what is chosen next between yards.
func (r *Replay) timeToChoose() time.Duration {
	const cans, yards = 2 * time.Second, 3 * time.Second
	if r.Next().Verb == view.Enter {
		return yards
	}
	return cans
}

// timeToFollow is how long a watcher needs for a turn.
func (s *Session) timeToFollow(turn *Turn) time.Duration {
	const blow, marks, arrival = 220 * time.Millisecond, 600 * time.Millisecond, 700 * time.Millisecond
	if s.realTime {
		return campaign.TurnTime
	}
	wait := stepPace
	for i, start := range turn.Timed {
		if what := turn.Events[i].Type; what == view.Descended {
			return arrival
		} else if what == view.Began || what == view.Rewound {
			return 2 * arrival
		} else if !slices.Contains([]view.EventType{view.Moved, view.Waited, view.Opened}, what) {
			wait = max(wait, start+2*blow)
		}
	}
	if len(s.view.Marks) > 0 {
		return wait + marks
	}
	if s.view.Threatened() {
		return max(wait, blow)
	}
	return wait
}
