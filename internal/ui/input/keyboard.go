package input

import (
	"slices"
	"time"
	"unicode"
)

// Keys is what a host saw of the keyboard in one frame.
type Keys struct {
	// Pressed went down during the frame. A host may know only of the last
	// press of a key, and not in which order keys came.
	Pressed []Key
	// Typed is every character in order, the system's auto-repeats included.
	Typed []rune
	// Down are the codes of the keys that are down at the end of the frame.
	Down  []string
	Shift bool
}

// Keyboard turns frames of keys into intents. The zero Keyboard is ready.
type Keyboard struct{ holds }

// AppendIntents appends an intent for every tap, one if what is held has changed, and at
// most one repeat of the last key pressed. The typed characters tell how often
// and in which order keys were tapped, so a slow frame loses none of them.
func (k *Keyboard) AppendIntents(intents []Intent, b *Bindings, keys Keys, elapsed time.Duration) []Intent {
	for i, typed := range keys.Typed {
		key, pressed := keys.source(typed)
		// In a frame long enough to hold both, auto-repeats look like taps, beyond those that are known of.
		again := elapsed > repeatDelay && i > 0 && keys.Typed[i-1] == typed &&
			count(keys.Typed[:i], typed) >= count(keys.Pressed, key)
		if pressed && again && k.repeating == key.Code && slices.Contains(keys.Down, key.Code) {
			intents = append(intents, k.repeat)
		} else if pressed {
			intents = k.tap(intents, b.Intent(key, typed), keys.Shift)
		}
	}
	for _, key := range keys.Pressed {
		typedByKey := func(typed rune) bool {
			source, _ := keys.source(typed)
			return source == key
		}
		if !slices.ContainsFunc(keys.Typed, typedByKey) {
			intents = k.tap(intents, b.Intent(key, key.letter()), keys.Shift)
		}
	}
	k.keepOnly(keys.Down)
	return k.endFrame(intents, keys.Shift, elapsed)
}

func count[T comparable](all []T, wanted T) (times int) {
	for _, each := range all {
		if each == wanted {
			times++
		}
	}
	return times
}

// AppendTap is for a host that is told of each press, and of what it typed. It is
// followed by an AppendIntents with no presses.
func (k *Keyboard) AppendTap(intents []Intent, b *Bindings, key Key, typed rune, shift bool) []Intent {
	return k.tap(intents, b.Intent(key, typed), shift)
}

func (k *Keyboard) tap(intents []Intent, intent Intent, shift bool) []Intent {
	if shift && intent.From.Position == "Tab" {
		return intents // it is for leaving the game, backwards
	}
	intent.InPlace = shift && intent.Command == Move
	k.press(intent.From.Position, intent)
	return append(intents, intent)
}

// source returns the key pressed in this frame that typed a character. There
// is none for an auto-repeat.
func (keys Keys) source(typed rune) (Key, bool) {
	for _, key := range keys.Pressed {
		if key.types(typed) {
			return key, true
		}
	}
	// With Shift or AltGr, a key types a symbol other than its label.
	for _, key := range keys.Pressed {
		if key.Label != 0 && !unicode.IsLetter(typed) && !slices.ContainsFunc(keys.Typed, key.types) {
			return key, true
		}
	}
	return Key{}, false
}

func (k Key) types(typed rune) bool { return k.Label == unicode.ToLower(typed) }

// letter is what a key that typed nothing stands for. A symbol is no guide,
// since Shift may have been down.
func (k Key) letter() rune {
	if unicode.IsLetter(k.Label) {
		return k.Label
	}
	return 0
}
