package play

import (
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/chute"
	"github.com/binday-game/binday/internal/run"
	"github.com/binday-game/binday/internal/view"
	"github.com/binday-game/binday/platformer"
)

// Rebuilt is a stored run, played again as far as it agrees with its record.
type Rebuilt struct {
	*Course
	// Steps are those that agree.
	Steps []run.Step
	// Fault is why there are no more, if the file is damaged or a turn differs.
	Fault error
	// Arrivals has the turn on which each floor after the first was reached.
	Arrivals []int
}

// Rebuild replays a file. It fails only if the run cannot be started.
func Rebuild(file *run.File) (Rebuilt, error) {
	setup, err := SetupOf(file.Header)
	if err != nil {
		return Rebuilt{}, err
	}
	start, err := Begin(setup)
	if err != nil {
		return Rebuilt{}, err
	}
	r := start.branch().follow(file.Steps)
	switch fault := r.Fault; {
	case fault != nil:
		// The turn that differs has been played, so go again and stop before it.
		r = start.follow(r.Steps)
		r.Fault = fault
	case file.Damage != nil:
		r.Fault = fmt.Errorf("%w, at turn %d", file.Damage, len(r.Steps)+1)
	case file.Summary != nil && !r.endsAs(*file.Summary):
		r.Fault = fmt.Errorf("the ending differs from the record, after turn %d", len(r.Steps))
	}
	r.label = file.Label
	return r, nil
}

// endsAs leaves out the words, which a later release may put differently.
func (c *Course) endsAs(want run.Summary) bool {
	got := c.Summary()
	return c.Over() && got.Won == want.Won && got.Score == want.Score && got.Floor == want.Floor && got.Turns == want.Turns
}

func (c *Course) follow(steps []run.Step) Rebuilt {
	r := Rebuilt{Course: c, Steps: steps}
	for i, step := range steps {
		if err := c.agrees(step); err != nil {
			r.Steps, r.Fault = steps[:i], fmt.Errorf("turn %d differs from the record: %w", i+1, err)
			break
		}
		if _, floor, _ := c.game.Progress(); floor > len(r.Arrivals)+1 {
			r.Arrivals = append(r.Arrivals, i+1)
		}
	}
	return r
}

// agrees plays a step, and says how the result differs from the record.
func (c *Course) agrees(step run.Step) error {
	if step.Ride != nil {
		tape, err := loadTape(step.Ride)
		if err != nil {
			return err
		}
		state := tape.stage.Begin()
		for !tape.done() {
			tape.stage.Step(&state, tape.next())
		}
		if ended := (view.Action{Verb: view.Ride, Outcome: OutcomeOf(state)}); ended != step.Action {
			return fmt.Errorf("the ride comes to %q, not %q", ended, step.Action)
		}
	}
	if _, err := c.Do(step.Action, nil); err != nil {
		return fmt.Errorf("%q is not legal: %w", step.Action, err)
	}
	if c.game.Digest() != step.Digest {
		return fmt.Errorf("%q has another result", step.Action)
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

// tape reads out a ride's recording.
type tape struct {
	stage   *chute.Stage
	changes [][2]int
	frame   int
	frames  int
	buttons platformer.Buttons
}

func loadTape(ride *run.Ride) (*tape, error) {
	stage, err := chute.ReadWith(strings.NewReader(ride.Stage), platformer.Settings(ride.Physics))
	if err != nil {
		return nil, fmt.Errorf("its stage: %w", err)
	}
	return &tape{stage: stage, changes: ride.Changes, frames: ride.Frames}, nil
}

func (t *tape) done() bool { return t.frame >= t.frames }

func (t *tape) next() platformer.Buttons {
	for ; len(t.changes) > 0 && t.changes[0][0] <= t.frame; t.changes = t.changes[1:] {
		t.buttons = platformer.Buttons(t.changes[0][1])
	}
	t.frame++
	return t.buttons
}
