//go:build !js

package window

import (
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// noClipboard is for Linux and its like, where another program must hold the clipboard.
const noClipboard = "The clipboard needs xclip, xsel or wl-clipboard."

// Clipboard returns the system's. Ebitengine gives no way to it.
func Clipboard(app *screen.App) screen.Clipboard {
	return screen.Clipboard{Copy: copyText, Paste: func() { pasteInto(app) }}
}

func copyText(text string) (news string, sure bool) {
	switch {
	case clipboard.Unsupported:
		return "Not copied. " + noClipboard, false
	case clipboard.WriteAll(text) != nil:
		return "Not copied: the clipboard refused it.", false
	}
	return "Copied to the clipboard.", true
}

func pasteInto(app *screen.App) {
	if clipboard.Unsupported {
		app.Notify("Nothing can be pasted. " + noClipboard + " Type it, or start the game with: binday LINK")
		return
	}
	text, _ := clipboard.ReadAll() // one that has no text is an error, and the game says that there is none
	app.Handle(input.Intent{Command: input.Paste, Text: text})
}

// typist passes on typed text, and the keys that paste.
type typist struct {
	// erasing is how long Backspace has been down.
	erasing time.Duration
}

// update must come before the frame's keys, one of which may end the line.
func (t *typist) update(app *screen.App, elapsed time.Duration) {
	command := ebiten.IsKeyPressed(ebiten.KeyMeta) ||
		ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAltRight)
	pasted := command && isJustPressed("v") ||
		ebiten.IsKeyPressed(ebiten.KeyShift) && inpututil.IsKeyJustPressed(ebiten.KeyInsert)
	if pasted && app.TakesPaste() {
		pasteInto(app)
	}
	if !app.Typing() {
		return
	}
	text := string(ebiten.AppendInputChars(nil))
	if t.erases(elapsed) {
		text += "\b"
	}
	if text != "" && !pasted {
		app.Handle(input.Intent{Command: input.Type, Text: text})
	}
}

// isJustPressed finds a key by its label. A layout in another script has V where a US one does.
func isJustPressed(label string) bool {
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name := ebiten.KeyName(key); name == label || key == ebiten.KeyV && len(name) != 1 {
			return true
		}
	}
	return false
}

// erases reports whether Backspace has been pressed, or has been held for long enough to repeat.
func (t *typist) erases(elapsed time.Duration) bool {
	const delay, period = 400 * time.Millisecond, 40 * time.Millisecond
	if inpututil.IsKeyJustPressed(ebiten.KeyBackspace) {
		t.erasing = 0
		return true
	}
	if !ebiten.IsKeyPressed(ebiten.KeyBackspace) {
		return false
	}
	t.erasing += elapsed
	if t.erasing < delay {
		return false
	}
	t.erasing = delay - period
	return true
}
