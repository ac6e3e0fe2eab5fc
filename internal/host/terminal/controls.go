package terminal

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// controls turns a terminal's events into intents.
type controls struct {
	autoRepeat autoRepeat
	answer     answer
	clicked    input.Spot
	paste      paste
	buttons    tcell.ButtonMask
	pointer    image.Point
	held       grid.Direction
}

func (c *controls) intent(event tcell.Event, app *screen.App, p *painter) (intent input.Intent, meant bool) {
	switch event := event.(type) {
	case *tcell.EventKey:
		return c.key(event, app)
	case *tcell.EventMouse:
		return c.mouse(event, app.Frame(), p)
	case *tcell.EventFocus:
		return input.Intent{Command: input.Blur}, !event.Focused
	case *tcell.EventPaste:
		return c.paste.mark(event)
	}
	return input.Intent{}, false
}

func (c *controls) key(event *tcell.EventKey, app *screen.App) (input.Intent, bool) {
	if c.paste.underWay {
		c.paste.add(event)
		return input.Intent{}, false
	}
	if intent, types := typed(event); types && app.Typing() {
		return intent, true
	}
	p, known := pressOf(event)
	if !known {
		return input.Intent{}, false
	}
	bindings := app.Bindings()
	intent := bindings.Intent(p.key, p.typed)
	// The number pad types digits, and cannot be told from the row above the letters.
	unused := intent.Command == input.None || intent.Command.Asks()
	if digit, is := strings.CutPrefix(p.key.Code, "Digit"); is && unused {
		onPad := bindings.Intent(input.Key{Code: "Numpad" + digit}, 0)
		intent.Command, intent.Way = onPad.Command, onPad.Way
	}
	intent.InPlace = p.shift && intent.Command == input.Move
	// The game itself refuses an answer that comes too soon.
	mayBeHeld := p == c.autoRepeat.last && event.When().Sub(c.autoRepeat.at) > screen.DoubleTap-3*framePeriod
	intent.Repeat = c.autoRepeat.repeats(p, event.When())
	c.answer = answer{}
	if app.Asking() && mayBeHeld && !intent.Repeat {
		c.answer = answer{[]input.Intent{intent}, 2 * slowestRepeat}
		return input.Intent{}, false
	}
	return intent, !intent.Repeat || intent.Command.Repeats()
}

func (c *controls) mouse(event *tcell.EventMouse, f *screen.Frame, p *painter) (input.Intent, bool) {
	pressed := event.Buttons() &^ c.buttons
	c.buttons = event.Buttons() & tcell.ButtonPrimary
	at := image.Pt(event.Position())
	target, moved := p.targetAt(at), at != c.pointer
	c.pointer = at
	switch {
	case pressed&tcell.ButtonPrimary != 0:
		c.answer = answer{}
		mouse := input.Source{Device: input.ByKeys}
		return input.Intent{Command: input.Click, Target: target, Again: c.clicked.Press(at, 0), From: mouse}, true
	case pressed&tcell.WheelUp != 0:
		return input.Intent{Command: input.Scroll, Rows: -input.RowsPerNotch}, f.Page != nil
	case pressed&tcell.WheelDown != 0:
		return input.Intent{Command: input.Scroll, Rows: input.RowsPerNotch}, f.Page != nil
	case c.buttons != 0 && target.Kind == input.Bar:
		return input.Intent{Command: input.Click, Target: target, Repeat: true}, moved
	}
	// The release of a click is not pointing: by then something else may be there.
	return input.Intent{Command: input.Point, Target: target}, moved || pressed&tcell.ButtonSecondary != 0
}

// steer stands in for key releases. In real time, a direction holds until the player
// asks for another, or for anything else that moves or turns the hero, or time stops.
func (c *controls) steer(app *screen.App, intents []input.Intent) {
	way := c.held
	for _, intent := range intents {
		switch intent.Command {
		case input.Move:
			if intent.InPlace {
				way = 0
			} else if !intent.Repeat {
				way = intent.Way
			}
		case input.Wait, input.Explore, input.Descend, input.Click:
			way = 0
		default:
		}
	}
	if !timeRuns(app.Frame()) {
		way = 0
	}
	if way != c.held {
		c.held = way
		app.Handle(input.Intent{Command: input.Hold, Held: input.Held{Ways: [4]grid.Direction{way}}})
	}
}

func timeRuns(f *screen.Frame) bool {
	b := f.Board
	if b == nil || f.Page != nil || f.Timeline != nil {
		return false
	}
	examining := b.Focus != nil && b.Focus.ByKeys
	return b.Rules.Rules.RealTime && b.View.Outcome == view.Playing && !examining
}
