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

// hands reads the keyboard. Its slices are reused each frame.
type hands struct {
	keyboard input.Keyboard
	keys     input.Keys
	pressed  []ebiten.Key
	down     []ebiten.Key
}

func (c *hands) appendIntents(intents []input.Intent, b *input.Bindings, _ func(image.Point) input.Target, _ int, elapsed time.Duration) []input.Intent {
	c.readKeys()
	return c.keyboard.AppendIntents(intents, b, c.keys, elapsed)
}

func (c *hands) readKeys() {
	c.keys = input.Keys{Pressed: c.keys.Pressed[:0], Typed: ebiten.AppendInputChars(c.keys.Typed[:0]), Down: c.keys.Down[:0]}
	c.keys.Shift = ebiten.IsKeyPressed(ebiten.KeyShift)
	// Shortcuts belong to the system. AltGr types symbols, and on Windows it
	// looks like Control with right Alt.
	shortcut := ebiten.IsKeyPressed(ebiten.KeyMeta) || ebiten.IsKeyPressed(ebiten.KeyAltLeft) ||
		ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAltRight)
	c.pressed = inpututil.AppendJustPressedKeys(c.pressed[:0])
	for _, key := range c.pressed {
		if shortcut {
			break
		}
		c.keys.Pressed = append(c.keys.Pressed, describe(key))
		// Up before, let go in this frame and down now: that is two presses.
		if inpututil.IsKeyJustReleased(key) && inpututil.KeyPressDuration(key) > 0 && !slices.Contains(c.down, key) {
			c.keys.Pressed = append(c.keys.Pressed, describe(key))
		}
	}
	c.down = slices.DeleteFunc(inpututil.AppendPressedKeys(c.down[:0]), func(key ebiten.Key) bool { return inpututil.KeyPressDuration(key) == 0 })
	for _, key := range c.down {
		c.keys.Down = append(c.keys.Down, code(key))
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
