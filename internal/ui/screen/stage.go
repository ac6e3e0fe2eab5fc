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
	// hero is as in [Stage].
	hero string
	// pause opens its menu, and finished follows the goal.
	pause    func()
	finished func(chute.Run)
	// happened, if set, follows every frame.
	happened func(chute.Events)
	// retry, if set, starts it afresh.
	retry     func()
	sinceGoal time.Duration
	heard     int // the clock, as of the last frame
	// stopped says that it has been paused, and waits for a move.
	stopped bool
	// oneTry has it end at a fall, and fell says that it has.
	oneTry, fell bool
}

func (s *stage) covered(*stack) { s.stopped = true }

func (s *stage) press(buttons platformer.Buttons) {
	s.stopped = s.stopped && buttons == 0
	s.ride.Press(buttons)
}

func isStage(s screen) bool {
	_, is := s.(*stage)
	return is
}

var wayButtons = [...]platformer.Buttons{
	grid.North: platformer.Jump, grid.East: platformer.Right, grid.West: platformer.Left,
}

// buttonFor gives Up no job on a pad, where a thumb strays there as it runs.
func buttonFor(way grid.Direction, device input.Device) platformer.Buttons {
	if way == grid.North && device != input.ByKeys {
		return 0
	}
	return wayButtons[way]
}

// heldButtons takes the later of left and right.
func heldButtons(held input.Held, device input.Device) (buttons platformer.Buttons) {
	for _, way := range held.Ways {
		if button := buttonFor(way, device); button == platformer.Jump || buttons&^platformer.Jump == 0 {
			buttons |= button
		}
	}
	if held.Wait {
		buttons |= platformer.Jump
	}
	return buttons
}

func (s *stage) handle(u *ui, intent input.Intent) {
	if intent.Repeat || s.ride.View().Run.Finished || s.fell {
		return
	}
	switch intent.Command {
	case input.Move:
		s.press(buttonFor(intent.Way, u.prompts.device))
	case input.Wait:
		s.press(platformer.Jump)
	case input.Confirm:
		if u.prompts.device == input.ByPad {
			s.press(platformer.Jump)
		}
	case input.Back, input.Blur:
		s.pause()
	case input.Retry:
		if s.retry != nil {
			s.retry()
		}
	case input.Help:
		showChuteHelp(u)
	case input.Zoom:
		toggle(u, "zoom")
	default:
	}
}

func (s *stage) update(u *ui, elapsed time.Duration) {
	if u.stack.top() != s || s.stopped && !steering(u) {
		return
	}
	s.stopped = false
	if !s.fell {
		s.pass(u, elapsed)
	}
	u.stack.redraw()
	if state := s.ride.View().Run; state.Finished || s.fell {
		s.sinceGoal += elapsed
		if s.sinceGoal >= victoryTime {
			s.finished(state)
		}
	}
}

func (s *stage) pass(u *ui, elapsed time.Duration) {
	s.ride.Hold(heldButtons(u.held, u.prompts.device))
	s.ride.Pass(elapsed, func(events chute.Events) {
		s.hear(u, events)
		if s.happened != nil {
			s.happened(events)
		}
		s.fell = s.fell || s.oneTry && play.IsFall(events)
	})
}

// hear must follow every frame.
func (s *stage) hear(u *ui, events chute.Events) {
	now := s.ride.View()
	u.cues = soundtrack.AppendRide(u.cues, s.heard, now, events)
	s.heard = now.Run.Clock
}

// stopwatch gives frames as seconds, to the hundredth.
func stopwatch(frames int) string {
	hundredths := frames * 100 / platformer.Rate
	return fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
}

func papers(taken int, level chute.Level) string {
	return fmt.Sprintf("%d/%d", taken, len(level.Stage.Papers))
}

func (s *stage) compose(u *ui, f *Frame) {
	v := s.ride.View()
	shown := &Stage{
		RideView: v, Title: s.level.Title, Look: s.level.Look, Zoom: u.prefs.current.Zoom,
		Time: stopwatch(v.Run.Time), Best: s.best, Prize: s.prize, Hero: s.hero,
		Buttons: []Button{{Label: "Jump", Icon: "touch.jump", Command: input.Wait, Held: true}},
	}
	if u.prompts.device == input.ByPad {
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
		} else if u.prefs.current.Hints {
			shown.Hint = s.level.Lesson
		}
	}
	if s.stopped {
		shown.Hint = stoppedHint
	} else if s.fell {
		shown.Hint = "You fell, and the can is lost."
	}
	f.Scene, f.Board, f.Page, f.Stage = NoScene, nil, nil, shown
}

// showPause opens the stage's menu, with its ways out.
func (s *stage) showPause(u *ui, ways ...choice) {
	choices := []choice{
		action("Resume", u.stack.pop),
		action("How to play", func() { showChuteHelp(u) }),
		action("Settings", func() { showSettings(u) }),
	}
	page := Page{Title: "Paused", Subtitle: s.level.Title}
	u.stack.push(&menu{page: page, back: u.stack.pop, ignoresWait: true, choices: fixed(append(choices, ways...)...)})
}
