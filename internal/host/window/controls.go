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

// controls reads every device. Its slices are reused each frame.
type controls struct {
	hands   hands
	gamepad input.Gamepad
	pads    []ebiten.GamepadID
	intents []input.Intent

	pointer      image.Point
	pointerKnown bool
	focused      bool
}

func (c *controls) poll(elapsed time.Duration, s *settings.Settings, renderer *render.Renderer, scale int) []input.Intent {
	c.intents = c.hands.appendIntents(c.intents[:0], &s.Bindings, renderer.TargetAt, scale, elapsed)
	if focused := ebiten.IsFocused(); focused != c.focused {
		if c.focused = focused; !focused {
			c.intents = append(c.intents, input.Intent{Command: input.Blur})
		}
	}
	c.intents = c.gamepad.AppendIntents(c.intents, &s.Bindings, c.readPads(), s.DeadZone, elapsed)

	pointer := image.Pt(ebiten.CursorPosition())
	switch {
	case inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft):
		c.intents = append(c.intents, input.Intent{Command: input.Click, Target: renderer.TargetAt(pointer.Div(scale)), From: input.Source{Device: input.ByKeys}})
	case pointer.Div(scale) != c.pointer && c.pointerKnown, inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight):
		c.intents = append(c.intents, input.Intent{Command: input.Point, Target: renderer.TargetAt(pointer.Div(scale))})
	}
	c.pointer, c.pointerKnown = pointer.Div(scale), true
	return c.intents
}

// readPads merges the gamepads whose layout is known, so that any of them plays.
func (c *controls) readPads() (pads input.Pads) {
	c.pads = ebiten.AppendGamepadIDs(c.pads[:0])
	for _, id := range c.pads {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		if pads.Count++; !c.focused {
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
