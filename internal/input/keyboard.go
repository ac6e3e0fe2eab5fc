package input

import (
	"slices"
	"time"
	"unicode"

	"github.com/binday-game/binday/grid"
)

const (
	repeatDelay    = 240 * time.Millisecond
	repeatInterval = 100 * time.Millisecond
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
type Keyboard struct {
	held        string // the code of the last key pressed, if it repeats
	heldIntent  Intent
	untilRepeat time.Duration
	down        []downKey // directions and waits, the latest last
	reported    Held
}

type downKey struct {
	code string
	way  grid.Direction
}

// AppendIntents appends an intent for every tap, one if what is held has changed, and at
// most one repeat of the last key pressed. The typed characters tell how often
// and in which order keys were tapped, so a slow frame loses none of them.
func (k *Keyboard) AppendIntents(intents []Intent, keys Keys, elapsed time.Duration) []Intent {
	for i, typed := range keys.Typed {
		key, pressed := keys.source(typed)
		// In a frame long enough to hold both, auto-repeats look like taps.
		if pressed && elapsed > repeatDelay && i > 0 && keys.Typed[i-1] == typed && k.held == key.Code && slices.Contains(keys.Down, key.Code) {
			intents = append(intents, k.heldIntent)
		} else if pressed {
			intents = k.tap(intents, key, typed, keys.Shift)
		}
	}
	for _, key := range keys.Pressed {
		if !slices.ContainsFunc(keys.Typed, func(typed rune) bool { source, _ := keys.source(typed); return source == key }) {
			intents = k.tap(intents, key, key.letter(), keys.Shift)
		}
	}
	intents = k.appendHold(intents, keys)
	if !slices.Contains(keys.Down, k.held) {
		k.held = ""
	}
	if k.held == "" || len(keys.Pressed) > 0 {
		return intents
	}
	// A stall counts for little, or a tap that spans one would repeat.
	if k.untilRepeat -= min(elapsed, repeatInterval/2); k.untilRepeat > 0 {
		return intents
	}
	k.untilRepeat += repeatInterval
	return append(intents, k.heldIntent)
}

func (k *Keyboard) tap(intents []Intent, key Key, typed rune, shift bool) []Intent {
	intent := key.intent(typed)
	intent.InPlace = shift && intent.Command == Move
	if intent.Command == None {
		return intents
	}
	if k.held = ""; intent.Command == Move || intent.Command == Wait {
		k.down = append(k.down, downKey{key.Code, intent.Way})
		k.held, k.heldIntent, k.untilRepeat = key.Code, intent, repeatDelay
		k.heldIntent.Repeat = true
	}
	return append(intents, intent)
}

func (k *Keyboard) appendHold(intents []Intent, keys Keys) []Intent {
	k.down = slices.DeleteFunc(k.down, func(key downKey) bool { return !slices.Contains(keys.Down, key.code) })
	held, count := Held{Shift: keys.Shift && len(k.down) > 0}, 0
	for _, key := range slices.Backward(k.down) {
		if key.way == 0 {
			held.Wait = true
		} else if !slices.Contains(held.Ways[:], key.way) {
			held.Ways[count], count = key.way, count+1
		}
	}
	if held == k.reported {
		return intents
	}
	k.reported = held
	return append(intents, Intent{Command: Hold, Held: held})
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
