package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// paste gathers the keys between a paste's brackets, so that they play no turns.
type paste struct {
	underWay bool
	text     strings.Builder
}

// mark takes a bracket, and reports whether that ends a paste.
func (p *paste) mark(event *tcell.EventPaste) (intent input.Intent, ended bool) {
	intent = input.Intent{Command: input.Paste, Text: p.text.String()}
	*p = paste{underWay: event.Start()}
	return intent, event.End()
}

// add keeps a little more than a link may have, so that the game can tell that it is too long.
func (p *paste) add(event *tcell.EventKey) {
	switch {
	case p.text.Len() > runlink.MaxText:
	case event.Key() == tcell.KeyRune:
		p.text.WriteRune(event.Rune())
	default:
		p.text.WriteByte('\n')
	}
}

// typed returns what a key adds to a line of text, if anything.
func typed(event *tcell.EventKey) (intent input.Intent, types bool) {
	switch key := event.Key(); {
	case key == tcell.KeyBackspace || key == tcell.KeyBackspace2:
		intent.Text = "\b"
	case key == tcell.KeyRune && event.Modifiers()&(tcell.ModCtrl|tcell.ModAlt|tcell.ModMeta) == 0:
		intent.Text = string(event.Rune())
	}
	intent.Command = input.Type
	return intent, intent.Text != ""
}

// clipboard asks the terminal to copy. A terminal never says whether it has.
func (h *host) clipboard() screen.Clipboard {
	return screen.Clipboard{Copy: func(text string) (news string, sure bool) {
		h.display.SetClipboard([]byte(text))
		return "Copied, if this terminal allows it.", false
	}}
}

// drawEntry draws a page that takes text. The keyboard is the player's own.
func (p *painter) drawEntry(page *screen.Page) {
	const readingRows = 3
	width := min(bookWidth, p.size.X)
	panel := box((p.size.X-width)/2, p.size.Y/2-5, width, 7+readingRows)
	p.panel(panel, page.Title, pen(art.Steel))
	x, y, inner := panel.Min.X+pagePadding, panel.Min.Y+2, width-2*pagePadding
	text := []rune(page.Entry.Text)
	for columns(string(text)) > inner-3 {
		text = text[1:]
	}
	end := p.text(p.text(x, y, "> ", pen(art.Sky)), y, string(text), strong(art.White))
	p.text(end, y, "_", strong(art.Yellow))
	reading := page.Entry.Reading
	p.centredLines(panel, y+2, wrap(reading.Text, inner), toneInk(reading.Tone))
	p.drawButtons(page.Buttons, box(x, panel.Max.Y-3, inner, 1))
}
