package screen

import (
	"fmt"
	"math/bits"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/chute"
	"github.com/binday-game/binday/internal/input"
	"github.com/binday-game/binday/internal/play"
	"github.com/binday-game/binday/internal/soundtrack"
	"github.com/binday-game/binday/platformer"
)

const (
	lessonFrames = 7 * platformer.Rate
	// victoryTime is how long the stage stays up once the goal is reached.
	victoryTime = 800 * time.Millisecond
)

// stage is the screen on which a side-view stage is played.
type stage struct {
	level chute.Level
	ride  *play.Ride
	// prize names what the can holds, and best is the time to beat. Either may be empty.
	prize, best string
	// pause opens its menu, and finished follows the goal.
	pause    func()
	finished func(chute.Run)
	// happened, if set, follows every frame.
	happened func(chute.Events)
	// retry, if set, starts it afresh.
	retry     func()
	sinceGoal time.Duration
	heard     int // the clock, as of the last frame
}

func buttonFor(way grid.Direction) platformer.Buttons {
	return [...]platformer.Buttons{grid.North: platformer.Jump, grid.East: platformer.Right, grid.West: platformer.Left}[way]
}

// buttonsFor takes the later of left and right.
func buttonsFor(held input.Held) (buttons platformer.Buttons) {
	for _, way := range held.Ways {
		if button := buttonFor(way); button == platformer.Jump || buttons&^platformer.Jump == 0 {
			buttons |= button
		}
	}
	if held.Wait {
		buttons |= platformer.Jump
	}
	return buttons
}

func (s *stage) handle(a *App, intent input.Intent) {
	if intent.Repeat || s.ride.View().Run.Finished {
		return
	}
	switch intent.Command {
	case input.Move:
		s.ride.Press(buttonFor(intent.Way))
	case input.Wait:
		s.ride.Press(platformer.Jump)
	case input.Back, input.Blur:
		s.pause()
	case input.Retry:
		if s.retry != nil {
			s.retry()
		}
	case input.Help:
		a.showChuteHelp()
	case input.Zoom:
		a.zoom = !a.zoom
	default:
	}
}

func (s *stage) update(a *App, elapsed time.Duration) {
	if !a.onTop(s) {
		return
	}
	s.ride.Hold(buttonsFor(a.held))
	s.ride.Pass(elapsed, func(events chute.Events) {
		if s.hear(a, events); s.happened != nil {
			s.happened(events)
		}
	})
	a.stale = true
	if state := s.ride.View().Run; state.Finished {
		if s.sinceGoal += elapsed; s.sinceGoal >= victoryTime {
			s.finished(state)
		}
	}
}

// hear must follow every frame.
func (s *stage) hear(a *App, events chute.Events) {
	now := s.ride.View()
	a.cues, s.heard = soundtrack.AppendRide(a.cues, s.heard, now, events), now.Run.Clock
}

// stopwatch gives frames as seconds, to the hundredth.
func stopwatch(frames int) string {
	hundredths := frames * 100 / platformer.Rate
	return fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
}

func papers(taken int, level chute.Level) string {
	return fmt.Sprintf("%d/%d", taken, len(level.Stage.Papers))
}

func (s *stage) compose(a *App, f *Frame) {
	v := s.ride.View()
	shown := &Stage{
		RideView: v, Title: s.level.Title, Look: s.level.Look, Zoom: a.zoom,
		Time: stopwatch(v.Run.Time), Best: s.best, Prize: s.prize,
		Buttons: []Button{{Key: "Space", Label: "Jump", Command: input.Wait}},
	}
	if len(v.Stage.Papers) > 0 {
		shown.Papers = papers(bits.OnesCount64(v.Run.Taken), s.level)
	}
	if s.retry != nil {
		shown.Buttons = append(shown.Buttons, Button{Key: "R", Label: "Retry", Command: input.Retry})
	}
	shown.Buttons = append(shown.Buttons, Button{Key: "Esc", Label: "Pause", Command: input.Back})
	if v.Run.Time < lessonFrames && !v.Run.Finished {
		if shown.Hint = s.level.Lesson; v.Run.Falls > 0 && s.prize != "" {
			shown.Hint = "The can is lost, but the way down is open. Esc gives up."
		}
	}
	f.Scene, f.Board, f.Page, f.Stage = NoScene, nil, nil, shown
}

func (a *App) showChuteHelp() {
	a.push(&book{pages: []Page{{Title: "Chutes", Rows: []Row{
		{Label: "Run", Text: "Left and right, or A and D"},
		{Label: "Jump", Text: "Space, Up or W. Hold it to go higher"},
		{Label: "Retry", Text: "R, except in the middle of a run"},
		{Label: "Zoom, mute, pause", Text: "V, M, Esc"},
		{},
		{Sprite: "garbage-bag", Label: "Bags", Text: "Land on one to bounce. From the side, it hurts."},
		{Sprite: "heart", Label: "Falls", Text: "A fall or a hurt starts the stage again. In Bin Day it costs the can, and never the run."},
	}}}})
}

// showStagePause opens a stage's menu, with its ways out.
func (a *App) showStagePause(s *stage, ways ...choice) {
	choices := []choice{action("Resume", a.pop), action("How to play", a.showChuteHelp), action("Sound", a.showSound)}
	a.push(&menu{page: Page{Title: "Paused", Subtitle: s.level.Title}, back: a.pop, wary: true, choices: fixed(append(choices, ways...)...)})
}
