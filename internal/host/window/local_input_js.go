package window

import (
	"image"
	"slices"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/binday-game/binday/internal/ui/input"
)

// localInput gathers the canvas's events until the next frame, so that none is too short to count.
type localInput struct {
	keyboard    input.Keyboard
	touchscreen input.Touchscreen
	canvas      js.Value
	begun       bool

	keys    input.Keys
	taps    []keyTap
	touches []input.Touch // in the enlarged picture
	mouse   mouse
	// hover is where the mouse is now, which may not be where it was pressed.
	hover image.Point
}

type keyTap struct {
	code  string
	typed rune
	shift bool
}

func (l *localInput) appendIntents(
	intents []input.Intent, b *input.Bindings, targetAt func(image.Point) input.Target, scale int, elapsed time.Duration,
) []input.Intent {
	if !l.begun && isPhone() {
		intents = append(intents, input.Intent{From: input.Source{Device: input.ByTouch}})
	}
	l.begun = true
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

func (l *localInput) focused() bool {
	return document.Call("hasFocus").Bool() && !document.Get("hidden").Bool()
}

func (l *localInput) readMouse() mouse {
	read := l.mouse
	if !read.left && !read.right {
		read.at = l.hover
	}
	l.mouse = mouse{held: read.held}
	return read
}

var touchEvents = [...]string{
	input.Began: "touchstart", input.Moved: "touchmove", input.Ended: "touchend", input.Cancelled: "touchcancel",
}

func (l *localInput) listen(canvas js.Value) {
	l.canvas = canvas
	// take keeps the browser from scrolling, zooming, selecting or going back.
	take := func(name string, handle func(event js.Value)) {
		listen(canvas, name, func(event js.Value) {
			event.Call("preventDefault")
			handle(event)
		})
	}
	listen(canvas, "keydown", l.keyDown)
	listen(canvas, "blur", func(js.Value) { l.keys = input.Keys{} })
	take("keyup", l.keyUp)
	take("mousedown", l.mouseDown)
	take("mousemove", l.mouseMove)
	take("mouseup", l.mouseMove)
	take("wheel", l.wheel)
	take("contextmenu", func(js.Value) {})
	for phase, name := range touchEvents {
		take(name, func(event js.Value) { l.touch(input.Phase(phase), event.Get("changedTouches")) })
	}
}

func (l *localInput) keyDown(event js.Value) {
	code := event.Get("code").String()
	is := func(name string) bool { return event.Get(name).Bool() }
	altGraph := event.Call("getModifierState", "AltGraph").Bool()
	l.keys.Shift = is("shiftKey")
	modified := is("metaKey") || (is("ctrlKey") || is("altKey")) && !altGraph
	if modified || code == "F5" || code == "Tab" && l.keys.Shift {
		return // a shortcut is the browser's
	}
	event.Call("preventDefault")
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

func (l *localInput) mouseDown(event js.Value) {
	const left, right = 0, 2
	l.canvas.Call("focus")
	l.mouseMove(event)
	l.mouse.at = l.hover
	button := event.Get("button").Int()
	l.mouse.left = l.mouse.left || button == left
	l.mouse.right = l.mouse.right || button == right
}

func (l *localInput) mouseMove(event js.Value) {
	const leftBit = 1
	l.hover, l.mouse.held = pixelAt(l.canvas, event), event.Get("buttons").Int()&leftBit != 0
}

func (l *localInput) wheel(event js.Value) {
	// A notch is about this many of each of the event's units: pixels, lines and pages.
	perNotch := [...]float64{100, 3, 1}
	l.mouse.wheel += event.Get("deltaY").Float() / perNotch[event.Get("deltaMode").Int()]
}

func (l *localInput) touch(phase input.Phase, changed js.Value) {
	if phase == input.Began {
		l.canvas.Call("focus")
	}
	for i := range changed.Length() {
		touch := changed.Index(i)
		l.touches = append(l.touches, input.Touch{Finger: touch.Get("identifier").Int(), Phase: phase, At: pixelAt(l.canvas, touch)})
	}
}
