package screen

import (
	"fmt"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// Entry is a line that is being typed, and a keyboard on the screen. The page's buttons are that
// keyboard's last row, and the page's rows say the same in words.
type Entry struct {
	// Text is the end of the line.
	Text string
	// Reading says what the line comes to.
	Reading narrate.Line
	// Keys are the targets of kind [input.Choice], in rows of some Columns.
	Keys    []Key
	Columns int
	// Cursor is an index into the keys and then the buttons, or -1 if it is not on show.
	Cursor int
}

// Key is one on the screen.
type Key struct {
	Label string
	// Special says that its label is not what it types.
	Special bool
}

// keyLayers are the keys that type, with the label of the key that leads to each set. Most seeds are numbers.
var keyLayers = [...]struct{ label, characters string }{
	{"123", `1234567890-_.,'!?&@#=+/:()%`},
	{"abc", "abcdefghijklmnopqrstuvwxyz-"},
	{"ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-"},
}

const (
	layerKey = 27 + iota
	spaceKey
	eraseKey
	keyCount
)

// shownText is the most characters of the line that a frame has.
const shownText = 40

const entryTitle = "Seed or link"

// seedEntry is the page on which a seed or a link is typed or pasted.
type seedEntry struct {
	inbox *inbox
	text  string
	// fault is why the last thing that was put in was refused.
	fault         string
	layer, cursor int
	// pointed says that the cursor is the mouse's.
	pointed bool
}

// Typing reports whether the game takes a line of text. A host then gives it what is typed as
// [input.Type], and need give no other key but Enter and Escape.
func (a *App) Typing() bool {
	_, is := a.ui.stack.top().(*seedEntry)
	return is
}

// TakesPaste reports whether a paste would mean anything. It does on the title screen too.
func (a *App) TakesPaste() bool { return a.Typing() || a.title.isOnTop() }

// takesText reports whether an intent is spent on text.
func (a *App) takesText(intent input.Intent) bool {
	u, from := a.ui, intent.From
	isText := intent.Command == input.Type || intent.Command == input.Paste
	entry, typing := u.stack.top().(*seedEntry)
	switch {
	case typing && isText:
		entry.handle(u, intent)
		u.stack.redraw()
	case intent.Command == input.Paste && a.title.isOnTop():
		a.title.inbox.showEntry().handle(u, intent)
	}
	return isText || typing && from.Device == input.ByKeys && input.Types(from.Position)
}

func (e *seedEntry) buttons(u *ui) []Button {
	var buttons []Button
	if u.outbox.clipboard.Paste != nil && !u.prompts.typed {
		buttons = append(buttons, Button{Key: u.prompts.byDevice("Ctrl+V", "", ""), Label: "Paste", Command: input.Examine})
	}
	accept := Button{Label: "OK", Command: input.Confirm, Lit: true}
	if u.prompts.device == input.ByPad { // whose A presses a key
		accept.Command = input.Actions
	}
	buttons = append(buttons, accept, Button{Label: "Back", Command: input.Back})
	for i, b := range buttons {
		if u.prompts.device == input.ByPad && u.prompts.caption(b.Command, 0) == "" {
			buttons[i].Key = " " // it stays, since the cursor reaches it
		}
	}
	return buttons
}

func keyColumns(u *ui) int {
	if u.upright {
		return 6
	}
	return 10
}

func (e *seedEntry) handle(u *ui, intent input.Intent) {
	switch target := intent.Target; intent.Command {
	case input.Type:
		e.write(intent.Text)
	case input.Paste:
		e.paste(u, intent.Text)
	case input.Move:
		if intent.From.Device == input.ByPad {
			e.move(u, intent.Way.Step(image.Point{}))
		}
	case input.Point, input.Click:
		e.pointed = target.Kind == input.Choice && target.Index < keyCount
		if e.pointed {
			e.cursor = target.Index
		}
		if e.pointed && intent.Command == input.Click {
			e.press(u)
		}
	case input.Confirm:
		if intent.From.Device == input.ByPad {
			e.press(u)
		} else {
			e.accept(u)
		}
	case input.Wait:
		e.write("\b")
	case input.Actions:
		e.accept(u)
	case input.Examine:
		if paste := u.outbox.clipboard.Paste; paste != nil {
			paste()
		}
	case input.Back:
		u.stack.pop()
	default:
	}
}

// move goes round the keys and the buttons, and keeps its place across a row of another length.
func (e *seedEntry) move(u *ui, by image.Point) {
	columns := keyColumns(u)
	rows := keyCount/columns + 1
	length := func(row int) int {
		if row == rows-1 {
			return len(e.buttons(u))
		}
		return columns
	}
	row, column := e.cursor/columns, e.cursor%columns
	to := wrapped(row, by.Y, rows)
	column = (2*column + 1) * length(to) / (2 * length(row))
	e.cursor = to*columns + wrapped(column, by.X, length(to))
	u.cues.play(soundtrack.MenuMove)
}

// press presses the key or the button that is under the cursor.
func (e *seedEntry) press(u *ui) {
	u.cues.play(soundtrack.MenuMove)
	switch {
	case e.cursor < layerKey:
		e.write(keyLayers[e.layer].characters[e.cursor : e.cursor+1])
	case e.cursor == layerKey:
		e.layer = wrapped(e.layer, 1, len(keyLayers))
	case e.cursor == spaceKey:
		e.write(" ")
	case e.cursor == eraseKey:
		e.write("\b")
	default:
		e.handle(u, input.Intent{Command: e.buttons(u)[e.cursor-keyCount].Command})
	}
}

// write adds what is typed, up to a little more than a link may have.
func (e *seedEntry) write(typed string) {
	e.fault = ""
	for _, character := range typed {
		switch {
		case character == '\b':
			_, size := utf8.DecodeLastRuneInString(e.text)
			e.text = e.text[:len(e.text)-size]
		case len(e.text) <= runlink.MaxText && !unicode.IsControl(character):
			e.text += string(character)
		}
	}
}

// paste opens a link at once. A seed takes the place of the line, to be looked at first.
func (e *seedEntry) paste(u *ui, text string) {
	switch {
	case len(text) > runlink.MaxText || runlink.IsLink(text):
		e.open(u, text)
	case len(runlink.Seed(text).Readings()) == 0:
		e.fault = "There is no text to paste."
	default:
		e.text = ""
		e.write(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
	}
}

func (e *seedEntry) accept(u *ui) {
	if len(e.text) > runlink.MaxText || runlink.IsLink(e.text) {
		e.open(u, e.text)
		return
	}
	u.cues.play(soundtrack.MenuChoose)
	e.inbox.takeSeed(runlink.Seed(e.text))
}

func (e *seedEntry) open(u *ui, text string) {
	u.cues.play(soundtrack.MenuChoose)
	e.inbox.openLink(text, func(err error) { e.text, e.fault = "", "The link cannot be opened. "+sentence(err) })
}

func (e *seedEntry) reading() narrate.Line {
	readings := runlink.Seed(e.text).Readings()
	switch {
	case e.fault != "":
		return narrate.Line{Text: e.fault, Tone: narrate.Bad}
	case len(readings) == 0 && e.inbox.title.lineup.waiting() != "":
		return narrate.Line{Text: "A number, any words, or a link. Nothing gives a random seed."}
	case len(readings) == 0:
		return narrate.Line{Text: "A number, any words, or a link."}
	case runlink.IsLink(e.text):
		return narrate.Line{Text: "A link.", Tone: narrate.Good}
	case len(readings) > 1:
		return narrate.Line{Text: "Most likely seed " + seedName(readings[0]) + ".", Tone: narrate.Warning}
	case readings[0].IsNumber():
		return narrate.Line{Text: "Seed " + seedName(readings[0]) + ".", Tone: narrate.Good}
	}
	return narrate.Line{Text: fmt.Sprintf("As words, it is seed %d.", readings[0].Number()), Tone: narrate.Good}
}

func (e *seedEntry) keys() (keys []Key) {
	for _, character := range keyLayers[e.layer].characters {
		keys = append(keys, Key{Label: string(character)})
	}
	next := keyLayers[wrapped(e.layer, 1, len(keyLayers))]
	return append(keys, Key{next.label, true}, Key{" ", true}, Key{"←", true})
}

func (e *seedEntry) compose(u *ui, f *Frame) {
	text := []rune(campaign.Printable(e.text))
	if len(text) > shownText {
		text = append([]rune("…"), text[len(text)-shownText:]...)
	}
	entry := &Entry{Text: string(text), Reading: e.reading(), Keys: e.keys(), Columns: keyColumns(u), Cursor: -1}
	if erase := u.prompts.caption(input.Wait, 0); u.prompts.device == input.ByPad && erase != "" && e.fault == "" {
		entry.Reading.Text += " " + erase + " erases."
	}
	if device := u.prompts.device; device == input.ByPad || device == input.ByKeys && e.pointed {
		entry.Cursor = e.cursor
	}
	f.Page = &Page{
		Title: entryTitle, Entry: entry, Buttons: e.buttons(u),
		Rows: []Row{{Text: entry.Reading.Text, Tone: entry.Reading.Tone}},
	}
}
