package input

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key is a physical key.
type Key struct {
	// Code names its position, as browsers do: "KeyW", "ArrowUp", "Numpad8".
	Code string
	// Label is the character that it types by itself on the player's layout,
	// in lower case, or 0.
	Label rune
}

// source names a key by the character that it typed, if that is one that prompts can
// show, and else by its position.
func (k Key) source(typed rune) Source {
	if typed > unicode.MaxASCII && !unicode.Is(unicode.Latin, typed) && len(k.Code) == len("KeyA") {
		// A layout in another script has Latin letters printed on its keys too.
		typed = rune(k.Code[len("Key")])
	}
	if isSymbol(typed) && !strings.HasPrefix(k.Code, "Numpad") {
		return Source{ByKeys, string(unicode.ToLower(typed)), k.Code}
	}
	return Source{ByKeys, k.Code, k.Code}
}

func isSymbol(character rune) bool { return character > ' ' && character <= '~' }

// keyCodes are the positions that can be bound.
var keyCodes = func() []string {
	codes := strings.Fields(`ArrowUp ArrowDown ArrowLeft ArrowRight
		Space Enter Escape Backspace Tab Insert Delete Home End PageUp PageDown
		NumpadEnter NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal
		Backquote Minus Equal BracketLeft BracketRight Backslash IntlBackslash Semicolon Quote Comma Period Slash`)
	for letter := 'A'; letter <= 'Z'; letter++ {
		codes = append(codes, "Key"+string(letter))
	}
	for n := range 10 {
		codes = append(codes, fmt.Sprint("Digit", n), fmt.Sprint("Numpad", n))
	}
	for n := range 12 {
		codes = append(codes, fmt.Sprint("F", n+1))
	}
	return codes
}()

// The buttons of a gamepad, named as on an Xbox's, in the order of the browsers'
// standard layout.
var padButtons = [...]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3",
	"Up", "Down", "Left", "Right",
}

// Parse returns the name of one of a device's keys or buttons, from any letter case.
func (d Device) Parse(text string) (name string, known bool) {
	text, names := strings.ToLower(strings.TrimSpace(text)), keyCodes
	if d == ByPad {
		names = padButtons[:]
	} else if character, size := utf8.DecodeRuneInString(text); size == len(text) && isSymbol(character) {
		return text, true
	}
	for _, name := range names {
		if strings.EqualFold(name, text) || strings.EqualFold(name, "Arrow"+text) || strings.EqualFold(Caption(name), text) {
			return name, true
		}
	}
	return "", false
}

var captions = map[string]string{
	"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→",
	"Up": "↑", "Down": "↓", "Left": "←", "Right": "→",
	"Escape": "Esc",
}

// Caption returns what a prompt shows for a key or a button.
func Caption(name string) string {
	if caption, has := captions[name]; has {
		return caption
	} else if len(name) == 1 {
		return strings.ToUpper(name)
	}
	return strings.NewReplacer("Key", "", "Digit", "", "Numpad", "Num ").Replace(name)
}
