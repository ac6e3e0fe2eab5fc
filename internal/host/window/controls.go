package window

import (
	"image"
	"math"
	"time"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/settings"
)

// clickSlack is how many of the picture's pixels a mouse may move in a double click.
const clickSlack = 4

// controls reads every device. Its slices are reused each frame.
type controls struct {
	local   localInput
	gamepad input.Gamepad
	pads    []input.Pads // one for each gamepad of the standard layout
	intents []input.Intent

	clicked input.Spot
	wheel   input.Wheel
	// gripped is where a scroll bar was pressed, for as long as it is held.
	gripped      *image.Point
	pointer      image.Point
	pointerKnown bool
	focused      bool
}

// mouse is what the mouse did in a frame.
type mouse struct {
	at image.Point // in the enlarged picture
	// left and right say that a button has gone down.
	left, right bool
	// held says that the left one is down, and wheel is the notches that it has turned downwards.
	held  bool
	wheel float64
}

func (c *controls) poll(elapsed time.Duration, s *settings.Settings, r *render.Renderer, scale int) []input.Intent {
	c.intents = c.local.appendIntents(c.intents[:0], &s.Bindings, r.TargetAt, scale, elapsed)
	if focused := c.local.focused(); focused != c.focused {
		c.focused = focused
		if !focused {
			c.intents = append(c.intents, input.Intent{Command: input.Blur})
		}
	}
	c.intents = c.gamepad.AppendIntents(c.intents, &s.Bindings, c.readPads(), s.DeadZone, elapsed)

	mouse := c.local.readMouse()
	pointer := mouse.at.Div(scale)
	c.intents = c.wheel.AppendIntents(c.intents, mouse.wheel)
	if !mouse.held || mouse.left {
		c.gripped = nil
	}
	switch {
	case c.gripped != nil:
		if bar := r.TargetAt(image.Pt(c.gripped.X, pointer.Y)); bar.Kind == input.Bar && pointer != c.pointer {
			c.intents = append(c.intents, input.Intent{Command: input.Click, Target: bar, Repeat: true})
		}
	case mouse.left:
		if r.TargetAt(pointer).Kind == input.Bar {
			c.gripped = &pointer
		}
		c.intents = append(c.intents, input.Intent{
			Command: input.Click, Target: r.TargetAt(pointer), From: input.Source{Device: input.ByKeys},
			Again: c.clicked.Press(pointer, clickSlack),
		})
	case pointer != c.pointer && c.pointerKnown, mouse.right:
		c.intents = append(c.intents, input.Intent{Command: input.Point, Target: r.TargetAt(pointer)})
	}
	c.pointer, c.pointerKnown = pointer, true
	return c.intents
}

// readPads merges the gamepads, so that any of them plays.
func (c *controls) readPads() (all input.Pads) {
	c.pads = c.local.appendPads(c.pads[:0])
	all.Count = len(c.pads)
	if !c.focused {
		return all // they are being used for something else
	}
	for _, one := range c.pads {
		for i, down := range one.Down {
			all.Down[i] = all.Down[i] || down
		}
		if math.Hypot(one.X, one.Y) > math.Hypot(all.X, all.Y) {
			all.X, all.Y = one.X, one.Y
		}
	}
	return all
}
