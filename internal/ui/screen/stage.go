package screen

import (
	"fmt"
	"math/bits"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/soundtrack"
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

// buttonFor gives up no job on a pad, where a thumb strays there as it runs.
func (a *App) buttonFor(way grid.Direction) platformer.Buttons {
	if way == grid.North && a.device != input.ByKeys {
		return 0
	}
	return [...]platformer.Buttons{grid.North: platformer.Jump, grid.East: platformer.Right, grid.West: platformer.Left}[way]
}

// heldButtons takes the later of left and right.
func (a *App) heldButtons() (buttons platformer.Buttons) {
	for _, way := range a.held.Ways {
		if button := a.buttonFor(way); button == platformer.Jump || buttons&^platformer.Jump == 0 {
			buttons |= button
		}
	}
	if a.held.Wait {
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
		s.ride.Press(a.buttonFor(intent.Way))
	case input.Wait:
		s.ride.Press(platformer.Jump)
	case input.Confirm:
		if a.device == input.ByPad {
			s.ride.Press(platformer.Jump)
		}
	case input.Back, input.Blur:
		s.pause()
	case input.Retry:
		if s.retry != nil {
			s.retry()
		}
	case input.Help:
		a.showChuteHelp()
	case input.Zoom:
		a.flip(input.Zoom)
	default:
	}
}

func (s *stage) update(a *App, elapsed time.Duration) {
	if !a.onTop(s) {
		return
	}
	s.ride.Hold(a.heldButtons())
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
		RideView: v, Title: s.level.Title, Look: s.level.Look, Zoom: a.settings.Zoom,
		Time: stopwatch(v.Run.Time), Best: s.best, Prize: s.prize,
		Buttons: []Button{{Label: "Jump", Icon: "touch.jump", Command: input.Wait, Held: true}},
	}
	if a.device == input.ByPad {
		shown.Buttons[0].Command = input.Confirm
	}
	if len(v.Stage.Papers) > 0 {
		shown.Papers = papers(bits.OnesCount64(v.Run.Taken), s.level)
	}
	if s.retry != nil {
		shown.Buttons = append(shown.Buttons, Button{Label: "Retry", Command: input.Retry})
	}
	shown.Buttons = append(shown.Buttons, pauseButton)
	if v.Run.Time < lessonFrames && !v.Run.Finished {
		if v.Run.Falls > 0 && s.prize != "" {
			shown.Hint = "The can is lost, but the way down is open. {Back} to give up."
		} else if a.settings.Hints {
			shown.Hint = s.level.Lesson
		}
	}
	f.Scene, f.Board, f.Page, f.Stage = NoScene, nil, nil, shown
}

func (a *App) showChuteHelp() {
	a.push(&book{pages: []Page{{Title: "Chutes", Rows: append(a.chuteControls(), []Row{
		{},
		{Sprite: "garbage-bag", Label: "Bags", Text: "Land on one to bounce. From the side, it hurts."},
		{Sprite: "heart", Label: "Falls", Text: "A fall or a hurt starts the stage again. In Bin Day it costs the can, and never the run."},
	}...)}}})
}

// showStagePause opens a stage's menu, with its ways out.
func (a *App) showStagePause(s *stage, ways ...choice) {
	choices := []choice{action("Resume", a.pop), action("How to play", a.showChuteHelp), action("Settings", a.showSettings)}
	a.push(&menu{page: Page{Title: "Paused", Subtitle: s.level.Title}, back: a.pop, wary: true, choices: fixed(append(choices, ways...)...)})
}
