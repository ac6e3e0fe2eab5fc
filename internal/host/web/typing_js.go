package web

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/binday-game/binday/internal/runs/promise"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// Fragment returns what follows the # in the page's address.
func Fragment() string {
	return strings.TrimPrefix(bounded(js.Global().Get("location").Get("hash")), "#")
}

// bounded takes only enough of a text to tell that it is too long for a link.
func bounded(text js.Value) string {
	return js.Global().Get("String").Get("prototype").Get("slice").Call("call", text, 0, runlink.MaxText+1).String()
}

// TakeText gives the game what is typed and pasted, and any link that the address comes to hold.
func (p *Page) TakeText(app *screen.App) {
	app.SetClipboard(screen.Clipboard{Paste: p.readClipboard})
	listen(js.Global(), "hashchange", func() {
		if link := LinkIn(Fragment()); link != "" {
			p.later(func(app *screen.App) { app.OpenLink(link) })
		}
	})
	hearFirst("paste", func(event js.Value) {
		p.give(input.Intent{Command: input.Paste, Text: bounded(event.Get("clipboardData").Call("getData", "text/plain"))})
	})
	picture := element("picture")
	hearFirst("keydown", func(event js.Value) {
		if intent, types := typed(event); types && app.Typing() && event.Get("target").Equal(picture) {
			event.Call("preventDefault")
			event.Call("stopPropagation")
			p.give(intent)
		}
	})
}

// hearFirst hears an event on its way down to the canvas.
func hearFirst(name string, handle func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any { handle(args[0]); return nil })
	js.Global().Call("addEventListener", name, listener, true)
}

func (p *Page) give(intent input.Intent) { p.later(func(app *screen.App) { app.Handle(intent) }) }

// typed returns what a key does to a line of text. Enter is among them, so that it keeps its order.
func typed(event js.Value) (intent input.Intent, types bool) {
	is := func(name string) bool { return event.Get(name).Truthy() }
	key := event.Get("key").String()
	// AltGr and a Mac's Option type symbols.
	shortcut := is("metaKey") || is("ctrlKey") && !is("altKey")
	switch {
	case shortcut:
		return intent, false
	case key == "Enter":
		return input.Intent{Command: input.Confirm, From: input.Source{Device: input.ByKeys}}, !is("repeat")
	case key == "Backspace":
		return input.Intent{Command: input.Type, Text: "\b"}, true
	}
	return input.Intent{Command: input.Type, Text: key}, utf8.RuneCountInString(key) == 1
}

// readClipboard is for the Paste button. The browser may ask the player first.
func (p *Page) readClipboard() {
	go func() {
		text, err := promise.Await(func() js.Value { return navigator.Get("clipboard").Call("readText") })
		if err != nil {
			p.notify("The browser will not give up its clipboard. Paste with the keys, or put the link in the address bar.")
			return
		}
		p.give(input.Intent{Command: input.Paste, Text: bounded(text)})
	}()
}
