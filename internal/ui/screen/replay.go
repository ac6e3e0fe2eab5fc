package screen

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16}

// yardKeys seek by yard with a gamepad's shoulders, since it has no Shift.
var yardKeys = map[input.Command]int{input.Examine: -1, input.Explore: 1}

// longestFrame keeps a stall from skipping part of a replay.
const longestFrame = 100 * time.Millisecond

// viewer is the screen on which a replay is watched.
type viewer struct {
	runs   *runs
	run    *runScreen // the replay as it now stands
	replay *play.Replay
	exit   func()
	// ended, if set, is called a little after it has played to its end.
	ended  func()
	speed  float64
	paused bool
	// film, if set, has no controls.
	film     *Film
	sinceEnd time.Duration
	chute    *stage
}

// Film says what a movie shows of a replay.
type Film struct {
	From, To    int
	Speed       float64
	NoHUD, Zoom bool
}

// show puts the replay on screen, in place of any run.
func (v *viewer) show(u *ui) {
	if v.speed == 0 {
		v.speed = 1
	}
	v.run = &runScreen{session: v.replay.Session(), watched: true}
	v.runs.enter(v.run)
	u.stack.show(v)
}

func (v *viewer) seek(u *ui, turn int) {
	work := func(meter play.Meter) error { return v.replay.SeekWith(turn, meter) }
	u.errands.attempt("Seeking", "It cannot be watched", work, func() { v.show(u) })
}

func (v *viewer) handle(u *ui, intent input.Intent) {
	switch target := intent.Target; intent.Command {
	case input.Wait:
		if !intent.Repeat && v.replay.AtEnd() {
			v.paused = false
			v.seek(u, 0)
		} else if !intent.Repeat {
			v.paused = !v.paused
		}
	case input.Move:
		v.move(u, intent)
	case input.Explore, input.Examine:
		if v.run.rules().HasYards() {
			v.seek(u, v.replay.Arrival(yardKeys[intent.Command]))
		}
	case input.Point:
		v.run.pointed = target
	case input.Click:
		if target.Kind == input.Moment {
			v.seek(u, target.Index)
		}
	case input.Confirm:
		if v.replay.Session().View().Outcome == view.Playing {
			v.takeOver(u)
		} else if v.lostInYard() && !intent.Repeat {
			v.runs.askCoach(v.replay.Setup(), v.replay.Steps, func() { v.show(u) })
		}
	case input.Back:
		v.runs.leave()
		v.exit()
	case input.Messages:
		v.run.showMessages(u)
	case input.Help, input.Actions:
		u.stack.push(onePage(Page{Title: "Watching a run", Rows: replayControls(&u.prompts)}))
	case input.Zoom:
		v.run.toggleZoom(u)
	default:
	}
}

func (v *viewer) move(u *ui, intent input.Intent) {
	turn, far := v.replay.Turn(), max(10, len(v.replay.Steps)/20)
	switch by := intent.Way.Step(image.Point{}); {
	case by.Y != 0:
		v.speed = speeds[max(0, min(slices.Index(speeds, v.speed)-by.Y, len(speeds)-1))]
	case intent.InPlace && v.run.rules().HasYards():
		v.seek(u, v.replay.Arrival(by.X))
	case intent.InPlace:
		v.seek(u, turn+by.X*far)
	case intent.Way == grid.East:
		v.paused = true
		v.run.record(u, v.replay.Step())
	default:
		v.paused = true
		v.seek(u, turn-1)
	}
}

func (v *viewer) takeOver(u *ui) {
	practice := &runScreen{session: v.replay.Practice(), rewind: func() {
		v.paused = true
		v.seek(u, v.replay.Turn())
	}}
	v.runs.enter(practice)
	holdIfRealTime(&u.stack, practice)
}

// lostInYard reports whether the replay has come to a loss that the coach can look at.
func (v *viewer) lostInYard() bool {
	return v.run.isRound() && v.replay.Session().View().Outcome == view.Lost
}

// confirmButtons says what there is to do with the run as it stands, which may be nothing.
func (v *viewer) confirmButtons() []Button {
	switch {
	case v.replay.Session().View().Outcome == view.Playing:
		return []Button{{Label: "Take over", Command: input.Confirm}}
	case v.lostInYard():
		return []Button{{Label: "Way out?", Command: input.Confirm, Lit: true}}
	}
	return nil
}

func (v *viewer) last() int {
	if v.film != nil {
		return v.film.To
	}
	return len(v.replay.Steps)
}

func (v *viewer) update(u *ui, elapsed time.Duration) {
	u.stack.redraw()
	if v.paused || u.stack.top() != v {
		v.replay.Animate(elapsed)
		return
	}
	if v.film == nil {
		elapsed = min(elapsed, longestFrame)
	}
	if v.replay.Turn() >= v.last() && !v.replay.Session().Clearing() {
		v.sinceEnd += elapsed
	} else {
		v.sinceEnd = 0
		elapsed = time.Duration(float64(elapsed) * v.speed)
	}
	v.run.played += elapsed
	onTurn := func(report play.Report) { v.run.record(u, report) }
	onRideFrame := func(events chute.Events) { v.stage().hear(u, events) }
	v.replay.Pass(elapsed, v.last(), onTurn, onRideFrame)
	u.cues.keepPace(v.speed)
	if v.speed > 4 {
		u.cues.clear() // they would only be noise
	}
	if v.ended != nil && v.sinceEnd > 2*lastLook {
		v.ended()
	}
	if v.film != nil && v.sinceEnd > lastLook && (!v.endsOnPage() || v.sinceEnd > 3*lastLook) {
		u.stack.quit()
	}
}

// endsOnPage reports whether a film's last picture takes time to read.
func (v *viewer) endsOnPage() bool {
	return v.showsEnding() || !v.film.NoHUD && v.replay.Session().View().Choosing()
}

func (v *viewer) showsEnding() bool {
	return v.film != nil && !v.film.NoHUD && v.sinceEnd > lastLook && v.replay.Session().View().Outcome != view.Playing
}

// stage returns the screen for the chute on show, or nil.
func (v *viewer) stage() *stage {
	if ride := v.replay.Ride(); ride == nil {
		v.chute = nil
	} else if v.chute == nil || v.chute.ride != ride {
		v.chute = v.run.stageFor(ride)
	}
	return v.chute
}

// foresee has the screen between yards show what is chosen next.
func (v *viewer) foresee() {
	if gap := v.run.gap(); gap != nil {
		gap.foresee(v.replay.Session().View(), v.replay.Next())
	}
}

func (v *viewer) compose(u *ui, f *Frame) {
	if s := v.stage(); s != nil {
		s.compose(u, f)
		f.Stage.Hint, f.Stage.Buttons = "", nil
	} else {
		v.foresee()
		v.run.compose(u, f)
		f.Board.Hint, f.Board.Buttons = "", nil
	}
	if v.showsEnding() {
		endingPage(v.run).compose(u, f)
	}
	if v.film != nil {
		f.NoHUD = v.film.NoHUD
		if f.NoHUD {
			f.Between, f.Route = nil, nil
		}
		return
	}
	turn := v.replay.Turn()
	f.Timeline = &Timeline{
		Turn: turn, Turns: len(v.replay.Steps), Floors: v.replay.Arrivals,
		Label: fmt.Sprintf("%s · %g×", moment(v.run.rules(), turn), v.speed),
		Buttons: slices.Concat([]Button{
			{Command: input.Move, Way: grid.South}, {Label: "Speed", Command: input.Move, Way: grid.North},
			{Command: input.Move, Way: grid.West}, {Label: "Step", Command: input.Move, Way: grid.East},
			{Label: v.spaceDoes(), Command: input.Wait},
		}, v.confirmButtons(), []Button{{Label: "Leave", Command: input.Back}}),
	}
	if v.replay.AtEnd() && v.replay.Fault != nil {
		f.Notice = "The replay stops here. " + sentence(v.replay.Fault)
	}
}

func (v *viewer) spaceDoes() string {
	if v.replay.AtEnd() {
		return "Again"
	} else if v.paused {
		return "Play"
	}
	return "Pause"
}
