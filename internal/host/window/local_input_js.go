package window

import (
	"image"
	"slices"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/binday-game/binday/internal/ui/input"
)

// hands reads the keyboard and the touchscreen from the page's events. Ebitengine
// loses a touch that is shorter than a frame, and can name keys only in Chromium.
type hands struct {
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

func (h *hands) appendIntents(intents []input.Intent, b *input.Bindings, targetAt func(image.Point) input.Target, scale int, elapsed time.Duration) []input.Intent {
	if h.canvas.IsUndefined() {
		h.listen()
		if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
			intents = append(intents, input.Intent{From: input.Source{Device: input.ByTouch}})
		}
	}
	for _, tap := range h.taps {
		intents = h.keyboard.AppendTap(intents, b, input.Key{Code: tap.code}, tap.typed, tap.shift)
	}
	for i := range h.touches {
		h.touches[i].At = h.touches[i].At.Div(scale)
	}
	intents = h.touchscreen.AppendIntents(h.keyboard.AppendIntents(intents, b, h.keys, elapsed), h.touches, targetAt, elapsed)
	h.taps, h.touches = h.taps[:0], h.touches[:0]
	return intents
}

// listen hears events on their way down, before Ebitengine does.
func (h *hands) listen() {
	h.canvas = js.Global().Get("document").Call("querySelector", "body > canvas")
	on := func(name string, handle func(event js.Value)) {
		js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			if args[0].Get("target").Equal(h.canvas) {
				handle(args[0])
			}
			return nil
		}), true)
	}
	on("keydown", h.keyDown)
	on("keyup", h.keyUp)
	on("blur", func(js.Value) { h.keys = input.Keys{} })
	for phase, name := range [...]string{input.Began: "touchstart", input.Moved: "touchmove", input.Ended: "touchend", input.Cancelled: "touchcancel"} {
		on(name, func(event js.Value) { h.touch(input.Phase(phase), event.Get("changedTouches")) })
	}
}

func (h *hands) keyDown(event js.Value) {
	code, is := event.Get("code").String(), func(name string) bool { return event.Get(name).Bool() }
	altGraph := event.Call("getModifierState", "AltGraph").Bool()
	if h.keys.Shift = is("shiftKey"); is("metaKey") || (is("ctrlKey") || is("altKey")) && !altGraph || code == "F5" {
		event.Call("stopPropagation") // a shortcut is the browser's
		return
	}
	if is("repeat") {
		return
	}
	tap := keyTap{code: code, shift: h.keys.Shift}
	if key := event.Get("key").String(); utf8.RuneCountInString(key) == 1 {
		tap.typed, _ = utf8.DecodeRuneInString(key)
	}
	h.taps, h.keys.Down = append(h.taps, tap), append(h.keys.Down, code)
}

func (h *hands) keyUp(event js.Value) {
	code := event.Get("code").String()
	h.keys.Shift = event.Get("shiftKey").Bool()
	// macOS tells of no release while Command is down.
	h.keys.Down = slices.DeleteFunc(h.keys.Down, func(down string) bool { return down == code || event.Get("key").String() == "Meta" })
}

func (h *hands) touch(phase input.Phase, changed js.Value) {
	area, density := h.canvas.Call("getBoundingClientRect"), js.Global().Get("devicePixelRatio").Float()
	for i := range changed.Length() {
		touch := changed.Index(i)
		x, y := touch.Get("clientX").Float()-area.Get("left").Float(), touch.Get("clientY").Float()-area.Get("top").Float()
		h.touches = append(h.touches, input.Touch{Finger: touch.Get("identifier").Int(), Phase: phase, At: image.Pt(int(x*density), int(y*density))})
	}
}
