package runlink

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/platformer"
)

// packed is all that a link holds of a run.
type packed struct {
	edition, difficulty string
	start               campaign.Start
	noChutes            bool
	daily               string
	seed                uint64
	// steps have no digests, and their rides have no stages: the rules give both again.
	steps []runfile.Step
	// proof is a checksum of those digests.
	proof uint32
}

// shortActions are written as their place in this list, so it must never change. Any other
// action is spelledOut, and then its name.
var shortActions = []string{
	"north", "east", "south", "west",
	"wait", "wait north", "wait east", "wait south", "wait west",
	"counter", "counter north", "counter east", "counter south", "counter west",
	"rewind", "recycle", "chute quit", "chute through", "chute can",
	"yard 1", "yard 2", "yard 3", "lining 1", "lining 2", "lining 3",
	"prize 1", "prize 2", "prize 3", "prize 4", "prize 5",
}

const (
	spelledOut = 127
	allButtons = platformer.Left | platformer.Right | platformer.Jump
)

type writer []byte

func (w *writer) number(n int) { *w = binary.AppendUvarint(*w, uint64(n)) }

func (w *writer) flag(set bool) {
	if set {
		w.number(1)
	} else {
		w.number(0)
	}
}

func (w *writer) text(text string) {
	w.number(len(text))
	*w = append(*w, text...)
}

func (p packed) encode() []byte {
	var w writer
	w.text(p.edition)
	w.text(p.difficulty)
	w.text(p.start.Bin)
	w.number(p.start.Missed)
	w.flag(p.noChutes)
	w.text(p.daily)
	w = binary.AppendUvarint(w, p.seed)
	w = binary.AppendUvarint(w, uint64(p.proof))
	w.number(len(p.steps))
	for _, step := range p.steps {
		w.step(step)
	}
	return w
}

func (w *writer) step(step runfile.Step) {
	name := step.Action.String()
	if code := slices.Index(shortActions, name); code >= 0 {
		w.number(code)
	} else {
		w.number(spelledOut)
		w.text(name)
	}
	if step.Action.Verb != view.Ride {
		return
	}
	w.flag(step.Ride != nil)
	if step.Ride == nil {
		return
	}
	w.number(step.Ride.Frames)
	w.number(len(step.Ride.Changes))
	last := 0
	for _, change := range step.Ride.Changes {
		w.number(change[0] - last)
		w.number(change[1])
		last = change[0]
	}
}

// reader gives zeros after its first fault.
type reader struct {
	data  *bytes.Buffer
	fault error
}

func (r *reader) fail(fault error) {
	if r.fault == nil {
		r.fault = fault
	}
}

func (r *reader) wide() uint64 {
	n, err := binary.ReadUvarint(r.data)
	if err != nil {
		r.fail(ErrAltered)
	}
	if r.fault != nil {
		return 0
	}
	return n
}

// within reads a number, which is at fault if it is over the most that it may be.
func (r *reader) within(most int, fault error) int {
	n := r.wide()
	if n > uint64(most) {
		r.fail(fault)
		return 0
	}
	return int(n)
}

func (r *reader) number(most int) int { return r.within(most, ErrAltered) }

func (r *reader) flag() bool { return r.number(1) == 1 }

func (r *reader) text() string {
	const longest = 64
	return string(r.data.Next(r.number(longest)))
}

func decode(body []byte) (p packed, err error) {
	const mostMissed = 255
	r := reader{data: bytes.NewBuffer(body)}
	p.edition = r.text()
	p.difficulty = r.text()
	p.start.Bin = r.text()
	p.start.Missed = r.number(mostMissed)
	p.noChutes = r.flag()
	p.daily = r.text()
	p.seed = r.wide()
	p.proof = uint32(r.wide())
	for range r.within(maxTurns, overLimit(maxTurns, "turns")) {
		p.steps = append(p.steps, r.step())
	}
	if r.data.Len() > 0 {
		r.fail(ErrAltered)
	}
	return p, r.fault
}

func (r *reader) step() (step runfile.Step) {
	var name string
	if code := r.number(spelledOut); code == spelledOut {
		name = r.text()
	} else if code < len(shortActions) {
		name = shortActions[code]
	}
	action, known := view.ParseAction(name)
	if !known {
		r.fail(ErrAltered)
	}
	step.Action = action
	if action.Verb == view.Ride && r.flag() {
		step.Ride = r.ride()
	}
	return step
}

func (r *reader) ride() *runfile.Ride {
	ride := &runfile.Ride{Frames: r.within(runfile.MaxRideFrames, overLimit(runfile.MaxRideFrames, "frames in a ride"))}
	frame := 0
	for range r.number(r.data.Len()) {
		frame += r.number(ride.Frames - frame)
		ride.Changes = append(ride.Changes, [2]int{frame, r.number(int(allButtons))})
	}
	return ride
}
