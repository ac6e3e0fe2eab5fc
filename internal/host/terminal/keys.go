package terminal

import (
	"fmt"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/ui/input"
)

var namedKeys = map[tcell.Key]string{
	tcell.KeyUp: "ArrowUp", tcell.KeyRight: "ArrowRight", tcell.KeyDown: "ArrowDown", tcell.KeyLeft: "ArrowLeft",
	tcell.KeyEnter: "Enter", tcell.KeyCtrlJ: "Enter", tcell.KeyEscape: "Escape",
	tcell.KeyTab:       "Tab",
	tcell.KeyBackspace: "Backspace", tcell.KeyBackspace2: "Backspace",
	tcell.KeyDelete: "Delete", tcell.KeyInsert: "Insert",
	tcell.KeyHome: "Home", tcell.KeyEnd: "End", tcell.KeyPgUp: "PageUp", tcell.KeyPgDn: "PageDown",
	tcell.KeyCenter: "Numpad5", tcell.KeyClear: "Numpad5",
}

var symbolKeys = map[rune]string{
	' ': "Space", '.': "Period", ',': "Comma", '/': "Slash", ';': "Semicolon", '\'': "Quote", '-': "Minus", '=': "Equal",
	'[': "BracketLeft", ']': "BracketRight", '\\': "Backslash", '`': "Backquote",
}

// press is a key as a terminal tells it.
type press struct {
	key   input.Key
	typed rune
	shift bool
}

// pressOf takes a character to be where it is on a US keyboard. It reports false
// for a shortcut, or a key with no name.
func pressOf(event *tcell.EventKey) (press, bool) {
	key, shift := event.Key(), event.Modifiers()&tcell.ModShift != 0
	switch {
	case event.Modifiers()&(tcell.ModAlt|tcell.ModMeta) != 0, key == tcell.KeyTab && shift:
		return press{}, false
	case key >= tcell.KeyF1 && key <= tcell.KeyF12:
		return press{key: input.Key{Code: fmt.Sprint("F", key-tcell.KeyF1+1)}}, true
	case key != tcell.KeyRune:
		return press{key: input.Key{Code: namedKeys[key]}, shift: shift}, namedKeys[key] != ""
	}
	typed := event.Rune()
	label := unicode.ToLower(typed)
	code := symbolKeys[label]
	if label >= 'a' && label <= 'z' {
		code = "Key" + string(unicode.ToUpper(label))
	} else if label >= '0' && label <= '9' {
		code = "Digit" + string(label)
	}
	return press{input.Key{Code: code, Label: label}, typed, unicode.IsUpper(typed)}, event.Modifiers()&tcell.ModCtrl == 0
}

// A terminal sends a held key again and again, just as if it were tapped. Only the
// timing tells: a pause, and then faster than fingers go.
const (
	shortestPause = 150 * time.Millisecond
	slowestRepeat = 100 * time.Millisecond
	// Keys closer than this came in one read, so their timing is lost.
	together = 4 * time.Millisecond
)

// answer is a key that may confirm a fatal action. It is kept until it is known not to be the first
// repeat of the key that asked.
type answer struct {
	intents []input.Intent
	wait    time.Duration
}

// due returns the key once no repeat can follow it.
func (a *answer) due(elapsed time.Duration) []input.Intent {
	a.wait -= elapsed
	if a.wait > 0 {
		return nil
	}
	intents := a.intents
	*a = answer{}
	return intents
}

// autoRepeat tells a held key from taps. The first repeat passes for a tap.
type autoRepeat struct {
	last            press
	at              time.Time
	paused, holding bool
}

func (r *autoRepeat) repeats(p press, at time.Time) bool {
	switch gap := at.Sub(r.at); {
	case p != r.last:
		r.paused, r.holding = false, false
	case gap > slowestRepeat:
		r.paused, r.holding = r.holding || gap >= shortestPause, false
	case gap >= together:
		r.holding = r.holding || r.paused
	}
	r.last, r.at = p, at
	return r.holding
}
