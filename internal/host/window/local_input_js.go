package window

import (
	"image"
	"slices"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/binday-game/binday/internal/ui/input"
)

// localInput reads the keyboard and the touchscreen from the page's events. Ebitengine
// loses a touch that is shorter than a frame, and can name keys only in Chromium.
type localInput struct {
	keyboard    input.Keyboard
	touchscreen input.Touchscreen
	canvas      js.Value

	keys    input.Keys
	taps    []keyTap
	touches []input.Touch // in device pixels
}

type keyTap struct {
	code  string
	typed rune
	shift bool
}

func (l *localInput) appendIntents(
	intents []input.Intent, b *input.Bindings, targetAt func(image.Point) input.Target, scale int, elapsed time.Duration,
) []input.Intent {
	if l.canvas.IsUndefined() {
		l.listen()
		if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
			intents = append(intents, input.Intent{From: input.Source{Device: input.ByTouch}})
		}
	}
	for _, tap := range l.taps {
		intents = l.keyboard.AppendTap(intents, b, input.Key{Code: tap.code}, tap.typed, tap.shift)
	}
	for i := range l.touches {
		l.touches[i].At = l.touches[i].At.Div(scale)
	}
	intents = l.keyboard.AppendIntents(intents, b, l.keys, elapsed)
	intents = l.touchscreen.AppendIntents(intents, l.touches, targetAt, elapsed)
	l.taps, l.touches = l.taps[:0], l.touches[:0]
	return intents
}

var touchEvents = [...]string{
	input.Began: "touchstart", input.Moved: "touchmove", input.Ended: "touchend", input.Cancelled: "touchcancel",
}

// listen hears events on their way down, before Ebitengine does.
func (l *localInput) listen() {
	l.canvas = js.Global().Get("document").Call("querySelector", "body > canvas")
	on := func(name string, handle func(event js.Value)) {
		js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			if args[0].Get("target").Equal(l.canvas) {
				handle(args[0])
			}
			return nil
		}), true)
	}
	on("keydown", l.keyDown)
	on("keyup", l.keyUp)
	on("blur", func(js.Value) { l.keys = input.Keys{} })
	for phase, name := range touchEvents {
		on(name, func(event js.Value) { l.touch(input.Phase(phase), event.Get("changedTouches")) })
	}
}

func (l *localInput) keyDown(event js.Value) {
	code := event.Get("code").String()
	is := func(name string) bool { return event.Get(name).Bool() }
	altGraph := event.Call("getModifierState", "AltGraph").Bool()
	l.keys.Shift = is("shiftKey")
	modified := is("metaKey") || (is("ctrlKey") || is("altKey")) && !altGraph
	if modified || code == "F5" || code == "Tab" && l.keys.Shift {
		event.Call("stopPropagation") // a shortcut is the browser's
		return
	}
	if is("repeat") {
		return
	}
	tap := keyTap{code: code, shift: l.keys.Shift}
	if key := event.Get("key").String(); utf8.RuneCountInString(key) == 1 {
		tap.typed, _ = utf8.DecodeRuneInString(key)
	}
	l.taps = append(l.taps, tap)
	l.keys.Down = append(l.keys.Down, code)
}

func (l *localInput) keyUp(event js.Value) {
	code := event.Get("code").String()
	l.keys.Shift = event.Get("shiftKey").Bool()
	// macOS tells of no release while Command is down.
	all := event.Get("key").String() == "Meta"
	l.keys.Down = slices.DeleteFunc(l.keys.Down, func(down string) bool { return down == code || all })
}

func (l *localInput) touch(phase input.Phase, changed js.Value) {
	area := l.canvas.Call("getBoundingClientRect")
	density := touchDensity(area)
	for i := range changed.Length() {
		touch := changed.Index(i)
		x, y := touch.Get("clientX").Float()-area.Get("left").Float(), touch.Get("clientY").Float()-area.Get("top").Float()
		at := image.Pt(int(x*density), int(y*density))
		l.touches = append(l.touches, input.Touch{Finger: touch.Get("identifier").Int(), Phase: phase, At: at})
	}
}
