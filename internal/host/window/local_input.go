//go:build !js

package window

import (
	"image"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/binday-game/binday/internal/ui/input"
)

// localInput reads the devices through Ebitengine. Its slices are reused each frame.
type localInput struct {
	keyboard input.Keyboard
	keys     input.Keys
	pressed  []ebiten.Key
	down     []ebiten.Key
	pads     []ebiten.GamepadID
}

func (l *localInput) appendIntents(
	intents []input.Intent, b *input.Bindings, _ func(image.Point) input.Target, _ int, elapsed time.Duration,
) []input.Intent {
	l.readKeys()
	return l.keyboard.AppendIntents(intents, b, l.keys, elapsed)
}

func (l *localInput) focused() bool { return ebiten.IsFocused() }

func (l *localInput) readMouse() mouse {
	_, wheelUp := ebiten.Wheel()
	return mouse{
		at:    image.Pt(ebiten.CursorPosition()),
		left:  inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		right: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		held:  ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		wheel: -wheelUp,
	}
}

func (l *localInput) appendPads(pads []input.Pads) []input.Pads {
	l.pads = ebiten.AppendGamepadIDs(l.pads[:0])
	for _, id := range l.pads {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		one := input.Pads{
			X: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			Y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
		}
		for i := range one.Down {
			one.Down[i] = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(i))
		}
		pads = append(pads, one)
	}
	return pads
}

func (l *localInput) readKeys() {
	l.keys.Pressed, l.keys.Down = l.keys.Pressed[:0], l.keys.Down[:0]
	l.keys.Typed = ebiten.AppendInputChars(l.keys.Typed[:0])
	l.keys.Shift = ebiten.IsKeyPressed(ebiten.KeyShift)
	// Shortcuts belong to the system. AltGr types symbols, and on Windows it
	// looks like Control with right Alt.
	shortcut := ebiten.IsKeyPressed(ebiten.KeyMeta) || ebiten.IsKeyPressed(ebiten.KeyAltLeft) ||
		ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAltRight)
	l.pressed = inpututil.AppendJustPressedKeys(l.pressed[:0])
	for _, key := range l.pressed {
		if shortcut {
			break
		}
		l.keys.Pressed = append(l.keys.Pressed, describe(key))
		// Up before, let go in this frame and down now: that is two presses.
		if inpututil.IsKeyJustReleased(key) && inpututil.KeyPressDuration(key) > 0 && !slices.Contains(l.down, key) {
			l.keys.Pressed = append(l.keys.Pressed, describe(key))
		}
	}
	isUp := func(key ebiten.Key) bool { return inpututil.KeyPressDuration(key) == 0 }
	l.down = slices.DeleteFunc(inpututil.AppendPressedKeys(l.down[:0]), isUp)
	for _, key := range l.down {
		l.keys.Down = append(l.keys.Down, code(key))
	}
}

func describe(key ebiten.Key) input.Key {
	described := input.Key{Code: code(key)}
	if key == ebiten.KeySpace {
		described.Label = ' '
	} else if name := ebiten.KeyName(key); utf8.RuneCountInString(name) == 1 {
		label, _ := utf8.DecodeRuneInString(name)
		described.Label = unicode.ToLower(label)
	}
	return described
}

// code returns a key's name in browsers, which is Ebitengine's except for
// letters.
func code(key ebiten.Key) string {
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		return "Key" + key.String()
	}
	return key.String()
}
