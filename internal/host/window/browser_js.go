package window

import (
	"syscall/js"

	"github.com/binday-game/binday/internal/ui/screen"
)

var document = js.Global().Get("document")

// Run plays on the page's canvas, and returns when the player quits. It must be called once.
// If eachFrame is set, it is called after every update, when it may use the app.
func Run(app *screen.App, eachFrame func()) error {
	// A page may fill the display only in answer to a key or a tap.
	if app.Settings().FullScreen {
		app.SetFullScreen(false)
	}
	w := open(app, eachFrame)
	return w.close(w.animate(document.Call("getElementById", "picture")))
}

// animate runs a frame for each of the display's. It asks for the next only when one is over,
// since a frame may wait for storage.
func (w *window) animate(element js.Value) error {
	surface := newCanvas(element)
	w.controls.local.listen(element)
	listen(element, "contextrestored", func(js.Value) { w.redraw() })
	// A page that is embedded in another leaves the focus alone until it is clicked.
	if js.Global().Get("top").Equal(js.Global()) {
		element.Call("focus")
	}
	frames := newPacer()
	for {
		w.resize(surface.measure())
		if err := w.update(); err != nil || w.app.Done() {
			return err
		}
		if picture := w.nextPicture(); picture != nil {
			surface.show(picture, w.fitting)
		}
		frames.wait()
	}
}

// listen lasts as long as the page. An event can come in the middle of a frame.
func listen(target js.Value, name string, handle func(event js.Value)) {
	target.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any { handle(args[0]); return nil }))
}
