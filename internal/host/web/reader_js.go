package web

import (
	"slices"
	"syscall/js"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/spoken"
)

const welcome = "With a screen reader, keys 1 to 7 ask about the game, and 8 gives it as text to browse."

// reader keeps the page's text for screen readers. The page's script owns the elements.
type reader struct {
	narrator spoken.Narrator
	outline  []spoken.Section
	status   string
	// begun says that something has been said, and stale that the outline is out of date.
	begun, stale bool
}

func (r *reader) update(app *screen.App) {
	script, bulletin := js.Global().Get("reader"), app.Listen()
	lines := r.narrator.Tell(bulletin)
	if !r.begun && hasUsualQuestions(app.Bindings()) {
		lines = append(lines, welcome)
	}
	r.begun = true
	if len(lines) > 0 {
		script.Call("say", list(lines))
	}
	if bulletin.Changed {
		r.stale = true
		r.setStatus(Status(bulletin.Frame))
	}
	// Travel takes twenty steps a second, and only where it ends is worth an outline.
	if travelling := bulletin.Busy && bulletin.Timeline == nil; r.stale && !travelling {
		r.stale = false
		r.show(bulletin)
	}
	if bulletin.Asked == input.AskText {
		script.Call("enter")
	}
}

func (r *reader) setStatus(status string) {
	if status != r.status {
		r.status = status
		element("status").Set("textContent", status)
	}
}

func (r *reader) show(bulletin screen.Bulletin) {
	outline := r.narrator.Outline(bulletin)
	if !slices.EqualFunc(outline, r.outline, looksAlike) {
		js.Global().Get("reader").Call("show", sections(outline))
	}
	r.outline = outline
}

func hasUsualQuestions(bindings *input.Bindings) bool {
	usual := input.Defaults()
	for i, f := range input.Functions {
		if f.Command.Asks() && !slices.Equal(bindings.Keys[i], usual.Keys[i]) {
			return false
		}
	}
	return true
}

func looksAlike(a, b spoken.Section) bool {
	alike := func(a, b spoken.Control) bool { return a.Label == b.Label && a.Current == b.Current }
	return a.Heading == b.Heading && slices.Equal(a.Lines, b.Lines) && slices.EqualFunc(a.Controls, b.Controls, alike)
}

// intents returns those of a control that is on show.
func (r *reader) intents(section, control int) []input.Intent {
	if section >= len(r.outline) || control >= len(r.outline[section].Controls) {
		return nil
	}
	return r.outline[section].Controls[control].Intents
}

func list(lines []string) js.Value {
	array := js.Global().Get("Array").New()
	for _, line := range lines {
		array.Call("push", line)
	}
	return array
}

func sections(outline []spoken.Section) js.Value {
	array := js.Global().Get("Array").New()
	for _, section := range outline {
		object := js.Global().Get("Object").New()
		var labels []string
		for _, control := range section.Controls {
			labels = append(labels, control.Label)
		}
		object.Set("heading", section.Heading)
		object.Set("lines", list(section.Lines))
		object.Set("labels", list(labels))
		object.Set("current", slices.IndexFunc(section.Controls, func(c spoken.Control) bool { return c.Current }))
		array.Call("push", object)
	}
	return array
}
