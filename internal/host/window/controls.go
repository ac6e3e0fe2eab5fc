package window

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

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
	pads    []ebiten.GamepadID
	intents []input.Intent

	clicked      input.Spot
	pointer      image.Point
	pointerKnown bool
	focused      bool
}

func (c *controls) poll(elapsed time.Duration, s *settings.Settings, r *render.Renderer, scale int) []input.Intent {
	c.intents = c.local.appendIntents(c.intents[:0], &s.Bindings, r.TargetAt, scale, elapsed)
	if focused := ebiten.IsFocused(); focused != c.focused {
		c.focused = focused
		if !focused {
			c.intents = append(c.intents, input.Intent{Command: input.Blur})
		}
	}
	c.intents = c.gamepad.AppendIntents(c.intents, &s.Bindings, c.readPads(), s.DeadZone, elapsed)

	pointer := image.Pt(ebiten.CursorPosition()).Div(scale)
	switch {
	case inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft):
		c.intents = append(c.intents, input.Intent{
			Command: input.Click, Target: r.TargetAt(pointer), From: input.Source{Device: input.ByKeys},
			Again: c.clicked.Press(pointer, clickSlack),
		})
	case pointer != c.pointer && c.pointerKnown, inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight):
		c.intents = append(c.intents, input.Intent{Command: input.Point, Target: r.TargetAt(pointer)})
	}
	c.pointer, c.pointerKnown = pointer, true
	return c.intents
}

// readPads merges the gamepads whose layout is known, so that any of them plays.
func (c *controls) readPads() (pads input.Pads) {
	c.pads = ebiten.AppendGamepadIDs(c.pads[:0])
	for _, id := range c.pads {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		pads.Count++
		if !c.focused {
			continue // it is being used for something else
		}
		for i := range pads.Down {
			pads.Down[i] = pads.Down[i] || ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(i))
		}
		x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
		if math.Hypot(x, y) > math.Hypot(pads.X, pads.Y) {
			pads.X, pads.Y = x, y
		}
	}
	return pads
}
