package play

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/platformer"
)

// RideFrame is how long a frame of a chute lasts.
const RideFrame = time.Second / platformer.Rate

const (
	// mostFrames in one go makes a stall slow the game, instead of skipping it.
	mostFrames = 6
	// A camera looks this many frames of running ahead.
	lookAhead   = 26
	headroom    = 24 // pixels above the feet
	traceFrames = 60
)

// Ride is a side-view stage being played.
type Ride struct {
	stage  *chute.Stage
	run    chute.Run
	frames int
	owed   time.Duration

	held, tapped, last platformer.Buttons
	west               bool
	now, before        framing
	lead, ground       platformer.Fixed
	traces             []Trace

	changes  [][2]int
	playback *playback // if set, it gives the buttons
}

// framing is where the bin's feet and the middle of the camera are.
type framing struct{ feet, camera fixedPoint }

type fixedPoint struct{ x, y platformer.Fixed }

// Trace is something that happened, and may still be animating.
type Trace struct {
	Events chute.Events
	// At is where the bin's feet were, and Fall how many pixels a frame it was
	// falling just before.
	At   image.Point
	Fall int
	// Age is in frames.
	Age int
}

// RideView is all that there is to show of a ride. Points are the stage's pixels.
type RideView struct {
	Stage *chute.Stage
	Run   chute.Run
	// Feet and Camera move smoothly between frames. Camera is what to centre,
	// as far as the stage's edges allow.
	Feet, Camera image.Point
	FacesWest    bool
	// Frames counts all that have been played, for idle animation.
	Frames int
	// Traces are those of the last second, oldest first.
	Traces []Trace
}

// StartRide begins a stage.
func StartRide(stage *chute.Stage) *Ride {
	r := &Ride{stage: stage, run: stage.Begin()}
	r.cut()
	return r
}

// View is good until the next call that changes the ride.
func (r *Ride) View() RideView {
	between := func(from, to fixedPoint) image.Point {
		part, whole := platformer.Fixed(r.owed), platformer.Fixed(RideFrame)
		return image.Pt((from.x + (to.x-from.x)*part/whole).Round(), (from.y + (to.y-from.y)*part/whole).Round())
	}
	camera := between(r.before.camera, r.now.camera).Sub(image.Pt(0, headroom))
	return RideView{r.stage, r.run, between(r.before.feet, r.now.feet), camera, r.west, r.frames, r.traces}
}

// Recording returns all that has been played so far.
func (r *Ride) Recording() *runfile.Ride {
	physics := runfile.Physics(r.stage.Physics())
	return &runfile.Ride{Stage: r.stage.Text(), Physics: physics, Frames: r.frames, Changes: r.changes}
}

// Press notes that buttons went down. They count for a frame even if they are
// already up again.
func (r *Ride) Press(buttons platformer.Buttons) { r.tapped |= buttons }

// Hold says which buttons are down. Jump counts only once it has been pressed
// here, so the key that left a menu does not jump.
func (r *Ride) Hold(buttons platformer.Buttons) { r.held = buttons }

// Pass plays the frames that are due after some time, and calls played after each.
func (r *Ride) Pass(elapsed time.Duration, played func(chute.Events)) {
	for r.owed = min(r.owed+elapsed, mostFrames*RideFrame); r.owed >= RideFrame; r.owed -= RideFrame {
		if r.playback == nil {
			played(r.step(r.buttons()))
		} else if !r.playback.done() {
			played(r.step(r.playback.next()))
		}
	}
}

func (r *Ride) buttons() platformer.Buttons {
	const jump, ways = platformer.Jump, platformer.Left | platformer.Right
	buttons := r.held & (ways | r.last)
	if r.tapped&ways != 0 && r.tapped&buttons&ways == 0 {
		buttons = buttons&jump | r.tapped&ways
	}
	// A second press needs a frame with the button up before it, which must not cut
	// short a jump that is still rising.
	r.tapped &= jump
	if r.tapped&r.last != 0 && r.run.Body.VY > -platformer.Pixel {
		buttons &^= jump
	} else {
		buttons, r.tapped = buttons|r.tapped, 0
	}
	if buttons != r.last && r.frames <= runfile.MaxRideFrames {
		r.changes = append(r.changes, [2]int{r.frames, int(buttons)})
	}
	r.last = buttons
	return buttons
}

func (r *Ride) step(buttons platformer.Buttons) chute.Events {
	fall := max(0, r.run.Body.VY.Round())
	events := r.stage.Step(&r.run, buttons)
	r.frames++
	for i := range r.traces {
		r.traces[i].Age++
	}
	r.traces = slices.DeleteFunc(r.traces, func(t Trace) bool { return t.Age > traceFrames || events&chute.Reloaded != 0 })
	if events != 0 {
		feet := image.Pt(r.run.Body.X.Round(), r.run.Body.Y.Round())
		r.traces = append(r.traces, Trace{Events: events, At: feet, Fall: fall})
	}
	way := buttons &^ platformer.Jump
	steerable := r.run.Hurting == 0 && !r.run.Finished
	if steerable && (way == platformer.Left || way == platformer.Right) {
		r.west = way == platformer.Left
	}
	if events&chute.Reloaded != 0 {
		r.cut()
	} else {
		r.follow()
	}
	return events
}

// cut puts the camera on the bin at once.
func (r *Ride) cut() {
	feet := fixedPoint{r.run.Body.X, r.run.Body.Y}
	r.now = framing{feet, feet}
	r.lead, r.ground = 0, feet.y
	r.west = false
	r.before = r.now
}

// follow eases the camera ahead of the run. It keeps to the ground last stood on,
// so that jumps do not shake it, and looks below a fall.
func (r *Ride) follow() {
	const highest = 64 * platformer.Pixel
	b := r.run.Body
	if b.VX != 0 {
		r.lead += (lookAhead*b.VX - r.lead) / 32
	}
	below := platformer.Fixed(0)
	if b.Y > r.ground && !b.Grounded {
		below = 8 * b.VY
	}
	if b.Grounded {
		r.ground = b.Y
	}
	r.ground = max(b.Y, min(r.ground, b.Y+highest))
	r.before = r.now
	r.now.feet = fixedPoint{b.X, b.Y}
	r.now.camera = fixedPoint{b.X + r.lead, r.now.camera.y + (r.ground+below-r.now.camera.y)/10}
}
