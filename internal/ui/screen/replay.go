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

// longestFrame keeps a stall from skipping part of a replay.
const longestFrame = 100 * time.Millisecond

// viewer is the screen on which a replay is watched.
type viewer struct {
	replay *play.Replay
	exit   func()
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

// NewFilm returns a game that only shows a replay. It is done after a last look.
func NewFilm(replay *play.Replay, film Film) *App {
	a := newApp(Config{Setup: replay.Setup()})
	a.settings.Zoom = film.Zoom
	replay.Seek(film.From)
	a.showReplay(&viewer{replay: replay, speed: film.Speed, film: &film})
	return a
}

func (a *App) showReplay(v *viewer) {
	if v.speed == 0 {
		v.speed = 1
	}
	a.enter(&runScreen{session: v.replay.Session(), watched: true})
	a.show(v)
}

func (v *viewer) seek(a *App, turn int) {
	v.replay.Seek(turn)
	a.showReplay(v)
}

func (v *viewer) handle(a *App, intent input.Intent) {
	switch target := intent.Target; intent.Command {
	case input.Wait:
		if !intent.Repeat && v.replay.AtEnd() {
			v.paused = false
			v.seek(a, 0)
		} else if !intent.Repeat {
			v.paused = !v.paused
		}
	case input.Move:
		v.move(a, intent)
	case input.Point:
		a.run.pointed = target
	case input.Click:
		if target.Kind == input.Moment {
			v.seek(a, target.Index)
		}
	case input.Confirm:
		if v.replay.Session().View().Outcome == view.Playing {
			v.takeOver(a)
		}
	case input.Back:
		a.leaveRun()
		v.exit()
	case input.Messages:
		a.showMessages()
	case input.Help, input.Actions:
		a.push(&book{pages: []Page{{Title: "Watching a run", Rows: a.replayControls()}}})
	case input.Zoom:
		a.flip(input.Zoom)
	default:
	}
}

func (v *viewer) move(a *App, intent input.Intent) {
	turn, far := v.replay.Turn(), max(10, len(v.replay.Steps)/20)
	switch by := intent.Way.Step(image.Point{}); {
	case by.Y != 0:
		v.speed = speeds[max(0, min(slices.Index(speeds, v.speed)-by.Y, len(speeds)-1))]
	case intent.InPlace:
		v.seek(a, turn+by.X*far)
	case intent.Way == grid.East:
		v.paused = true
		a.run.record(a, v.replay.Step())
	default:
		v.paused = true
		v.seek(a, turn-1)
	}
}

func (v *viewer) takeOver(a *App) {
	a.enter(&runScreen{session: v.replay.Practice(), rewind: func() {
		v.paused = true
		v.seek(a, v.replay.Turn())
	}})
	a.holdIfLive()
}

func (v *viewer) last() int {
	if v.film != nil {
		return v.film.To
	}
	return len(v.replay.Steps)
}

func (v *viewer) update(a *App, elapsed time.Duration) {
	if a.stale = true; v.paused || !a.onTop(v) {
		v.replay.Animate(elapsed)
		return
	}
	if v.film == nil {
		elapsed = min(elapsed, longestFrame)
	}
	if v.replay.Turn() >= v.last() {
		v.sinceEnd += elapsed
	} else {
		v.sinceEnd, elapsed = 0, time.Duration(float64(elapsed)*v.speed)
	}
	a.run.played += elapsed
	v.replay.Pass(elapsed, v.last(), func(report play.Report) { a.run.record(a, report) }, func(events chute.Events) { v.stage(a).hear(a, events) })
	if v.speed > 4 {
		a.cues = a.cues[:0] // they would only be noise
	}
	if v.film != nil && v.sinceEnd > lastLook && (!v.showsEnding() || v.sinceEnd > 3*lastLook) {
		a.quit()
	}
}

func (v *viewer) showsEnding() bool {
	return v.film != nil && !v.film.NoHUD && v.sinceEnd > lastLook && v.replay.Session().View().Outcome != view.Playing
}

// stage returns the screen for the chute on show, or nil.
func (v *viewer) stage(a *App) *stage {
	if ride := v.replay.Ride(); ride == nil {
		v.chute = nil
	} else if v.chute == nil || v.chute.ride != ride {
		v.chute = a.run.stageFor(ride)
	}
	return v.chute
}

func (v *viewer) compose(a *App, f *Frame) {
	if s := v.stage(a); s != nil {
		s.compose(a, f)
		f.Stage.Hint, f.Stage.Buttons = "", nil
	} else {
		a.run.compose(a, f)
		f.Board.Hint, f.Board.Buttons = "", nil
	}
	if v.showsEnding() {
		a.ending().compose(a, f)
	}
	if v.film != nil {
		f.NoHUD = v.film.NoHUD
		return
	}
	rules, turn := a.rules(), v.replay.Turn()
	f.Timeline = &Timeline{
		Turn: turn, Turns: len(v.replay.Steps), Floors: v.replay.Arrivals, Label: fmt.Sprintf("%s · %g×", moment(rules, turn), v.speed),
		Buttons: []Button{
			{Command: input.Move, Way: grid.South}, {Label: "Speed", Command: input.Move, Way: grid.North},
			{Command: input.Move, Way: grid.West}, {Label: "Step", Command: input.Move, Way: grid.East},
			{Label: v.spaceDoes(), Command: input.Wait}, {Label: "Take over", Command: input.Confirm},
			{Label: "Leave", Command: input.Back},
		},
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
