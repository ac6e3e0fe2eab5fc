package play

import (
	"errors"
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/platformer"
)

// Rebuilt is a stored run, played again as far as it agrees with its record.
type Rebuilt struct {
	*Run
	// Steps are those that agree.
	Steps []runfile.Step
	// Fault is why there are no more, if the file is damaged or a turn differs.
	Fault error
	// Arrivals has the turn on which each floor after the first was reached.
	Arrivals []int

	snapshots snapshots
}

// Rebuild replays a file. It fails only if the run cannot be started, or the meter stops it.
func Rebuild(file *runfile.File, meter Meter) (Rebuilt, error) {
	setup, err := SetupOf(file.Header)
	if err != nil {
		return Rebuilt{}, err
	}
	start, err := Begin(setup)
	if err != nil {
		return Rebuilt{}, err
	}
	r := start.follow(file.Steps, meter)
	switch {
	case errors.Is(r.Fault, ErrStopped):
		return Rebuilt{}, ErrStopped
	case r.Fault != nil:
		// The turn that differs has been played, so go again and stop before it.
		if r.Run, err = r.snapshots.after(r.Steps, meter.At(len(r.Steps), len(file.Steps))); err != nil {
			return Rebuilt{}, err
		}
	case file.Damage != nil:
		r.Fault = fmt.Errorf("%w, at turn %d", file.Damage, len(r.Steps)+1)
	case file.Summary != nil && !r.endsAs(*file.Summary):
		r.Fault = fmt.Errorf("the ending differs from the record, after turn %d", len(r.Steps))
	}
	r.label = file.Label
	return r, nil
}

// endsAs leaves out the words, which a later release may put differently.
func (r *Run) endsAs(want runfile.Summary) bool {
	got := r.Summary()
	return r.Over() && got.Won == want.Won && got.Score == want.Score && got.Floor == want.Floor && got.Turns == want.Turns
}

func (r *Run) follow(steps []runfile.Step, meter Meter) Rebuilt {
	rebuilt := Rebuilt{Run: r, Steps: steps, snapshots: newSnapshots(len(steps))}
	rebuilt.snapshots.offer(r, 0)
	for i, step := range steps {
		if err := r.retrace(step, meter.At(i, len(steps))); err != nil {
			rebuilt.Steps, rebuilt.Fault = steps[:i], fmt.Errorf("turn %d differs from the record: %w", i+1, err)
			break
		}
		rebuilt.snapshots.offer(r, i+1)
		if _, floor, _ := r.game.Progress(); floor > len(rebuilt.Arrivals)+1 {
			rebuilt.Arrivals = append(rebuilt.Arrivals, i+1)
		}
	}
	return rebuilt
}

// Retrace plays a stored step, and says how the result differs from the record.
func (r *Run) Retrace(step runfile.Step) error { return r.retrace(step, nil) }

func (r *Run) retrace(step runfile.Step, meter Meter) error {
	if err := CheckRide(step, meter); err != nil {
		return err
	}
	if _, err := r.Do(step.Action, step.Ride); err != nil {
		return fmt.Errorf("%q is not legal: %w", step.Action, err)
	}
	if r.game.Digest() != step.Digest {
		return fmt.Errorf("%q has another result", step.Action)
	}
	return nil
}

// CheckRide fails if a step has a recording that does not come to its outcome. The meter
// hears of any step at least once.
func CheckRide(step runfile.Step, meter Meter) error {
	if err := meter.Tell(0, 1); err != nil || step.Ride == nil {
		return err
	}
	playback, err := newPlayback(step.Ride)
	if err != nil {
		return err
	}
	state, err := playback.playOut(meter)
	if err != nil {
		return err
	}
	if ended := (view.Action{Verb: view.Ride, Outcome: OutcomeOf(state)}); ended != step.Action {
		return fmt.Errorf("the ride comes to %q, not %q", ended, step.Action)
	}
	return nil
}

// OutcomeOf returns what the rules are told of a stage that is left in some state.
func OutcomeOf(state chute.Run) view.ChuteOutcome {
	switch {
	case !state.Finished:
		return view.GaveUp
	case state.HasCan:
		return view.WithCan
	}
	return view.Through
}

// playback reads out a ride's recording.
type playback struct {
	stage   *chute.Stage
	changes [][2]int
	frame   int
	frames  int
	buttons platformer.Buttons
}

func newPlayback(ride *runfile.Ride) (*playback, error) {
	stage, err := chute.ReadWith(strings.NewReader(ride.Stage), platformer.Settings(ride.Physics))
	if err != nil {
		return nil, fmt.Errorf("its stage: %w", err)
	}
	return &playback{stage: stage, changes: ride.Changes, frames: ride.Frames}, nil
}

func (p *playback) done() bool { return p.frame >= p.frames }

func (p *playback) next() platformer.Buttons {
	for ; len(p.changes) > 0 && p.changes[0][0] <= p.frame; p.changes = p.changes[1:] {
		p.buttons = platformer.Buttons(p.changes[0][1])
	}
	p.frame++
	return p.buttons
}

// playOut returns the state that the whole recording comes to.
func (p *playback) playOut(meter Meter) (chute.Run, error) {
	const framesPerTell = 1024
	state := p.stage.Begin()
	for due := framesPerTell; !p.done() && !state.Finished; {
		if p.frame >= due {
			if err := meter.Tell(p.frame, p.frames); err != nil {
				return state, err
			}
			due = p.frame + framesPerTell
		}
		from := p.frame
		buttons := p.next()
		p.frame = p.frames
		if len(p.changes) > 0 {
			p.frame = min(p.frames, p.changes[0][0])
		}
		p.stage.Hold(&state, buttons, p.frame-from)
	}
	return state, nil
}
