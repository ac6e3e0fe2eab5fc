package web

import (
	"errors"
	"strings"
	"syscall/js"

	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/promise"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

var (
	document  = js.Global().Get("document")
	navigator = js.Global().Get("navigator")
)

func element(id string) js.Value { return document.Call("getElementById", id) }

// Query returns what follows the question mark in the page's address.
func Query() string {
	return strings.TrimPrefix(js.Global().Get("location").Get("search").String(), "?")
}

// Address returns the page's, without its query or fragment.
func Address() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// Revisited says that the page was reloaded or gone back to, and no link was followed.
func Revisited() bool {
	visit := js.Global().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	return visit.Truthy() && visit.Get("type").String() != "navigate"
}

// CanFillDisplay reports whether the browser lets this page go full screen.
func CanFillDisplay() bool { return js.Global().Get("document").Get("fullscreenEnabled").Truthy() }

// Page is the document around the game, as internal/tools/site writes it.
type Page struct {
	// pending waits for the end of a frame: an event can come in the middle of one,
	// while it waits for storage.
	pending []func(*screen.App)
	reader  reader
	frames  int
	// atTitle is when the link to the workshop shows.
	atTitle bool
}

// Open starts to listen to the page.
func Open() *Page {
	p := &Page{}
	listen(document, "visibilitychange", func() {
		if document.Get("hidden").Bool() {
			p.later(func(app *screen.App) { app.Handle(input.Intent{Command: input.Blur}) })
		}
	})
	listen(js.Global(), "binday-update", func() { p.notify("A new version is ready. Reload to play it.") })
	listen(element("picker"), "change", p.picked)
	listen(js.Global(), "binday-press", p.pressed)
	p.acceptDrops(element("picture"))
	return p
}

func listen(target js.Value, event string, do func()) {
	target.Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any { do(); return nil }))
}

func (p *Page) later(do func(*screen.App)) { p.pending = append(p.pending, do) }

func (p *Page) notify(text string) { p.later(func(app *screen.App) { app.Notify(text) }) }

// Update passes on what has happened to the page. Call it after each of the app's.
func (p *Page) Update(app *screen.App) {
	due := p.pending
	p.pending = nil
	for _, do := range due {
		do(app)
	}
	p.frames++
	if p.frames == 2 { // the first has been drawn
		element("cover").Set("hidden", true)
	}
	if atTitle := app.AtTitle(); atTitle != p.atTitle {
		p.atTitle = atTitle
		element("workshop").Set("hidden", !atTitle)
	}
	p.Announce(app)
}

// Announce brings the text for screen readers up to date.
func (p *Page) Announce(app *screen.App) { p.reader.update(app) }

// pressed takes the button of the text that has just been pressed. It is looked up at once,
// since another may have its place by the end of the frame.
func (p *Page) pressed() {
	place := js.Global().Get("reader").Get("pressed")
	intents := p.reader.intents(place.Index(0).Int(), place.Index(1).Int())
	p.later(func(app *screen.App) {
		for _, intent := range intents {
			app.Handle(intent)
		}
	})
}

// Copy puts a line on the clipboard or, if it may not, downloads it.
func (p *Page) Copy(line string) {
	go func() {
		write := func() js.Value { return navigator.Get("clipboard").Call("writeText", line) }
		if _, err := promise.Await(write); err == nil {
			p.notify("Copied to the clipboard.")
			return
		}
		Download("binday-copied.txt", []byte(line+"\n"))
		p.notify("It cannot be copied, so it is downloaded.")
	}()
}

// PickRun opens the browser's file dialog. What is chosen is imported.
func (p *Page) PickRun() error {
	if gesture := navigator.Get("userActivation"); gesture.Truthy() && !gesture.Get("isActive").Bool() {
		return errors.New("the browser asks for a file only after a key, a click or a tap")
	}
	element("picker").Call("click")
	return nil
}

func (p *Page) picked() {
	file := element("picker").Get("files").Index(0)
	if !file.Truthy() {
		return
	}
	element("picker").Set("value", "") // so that the same file can be chosen again
	p.later(func(app *screen.App) { app.ImportFiles([]mods.File{fileOf(file)}, nil) })
}

// Download gives the player a file.
func Download(name string, data []byte) {
	const keptMillis = 60_000 // a browser may ask first, and read it later
	content, urls := js.Global().Get("Uint8Array").New(len(data)), js.Global().Get("URL")
	js.CopyBytesToJS(content, data)
	file := js.Global().Get("Blob").New([]any{content}, map[string]any{"type": "application/octet-stream"})
	address := urls.Call("createObjectURL", file)
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), keptMillis)
}
