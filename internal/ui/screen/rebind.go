package screen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
)

func (a *App) showBindings(device input.Device) {
	title := map[input.Device]string{input.ByKeys: "Keys", input.ByPad: "Gamepad"}[device]
	a.push(&menu{page: Page{Title: title, Wide: true, Buttons: []Button{closeButton}}, back: a.pop, perPage: 8, choices: func() (choices []choice) {
		for i, f := range input.Functions {
			if a.config.Host == Terminal && slices.Contains([]input.Command{input.Zoom, input.FullScreen, input.Screenshot, input.Retry}, f.Command) {
				continue
			}
			c := action(f.Title, func() { a.push(&binder{device, i}) })
			names := a.Bindings().Names(device, f.Command, f.Way)
			c.value = cmp.Or(listed(names[:min(4, len(names))], " · "), "none")
			choices = append(choices, c)
		}
		usual := input.Defaults()
		return append(choices, action("Restore the defaults", func() {
			a.change(func(s *settings.Settings) { *s.Bindings.Of(device) = *usual.Of(device) })
		}))
	}})
}

// binder waits for the key or button that a function is to have.
type binder struct {
	device   input.Device
	function int
}

func (b *binder) handle(a *App, intent input.Intent) {
	pressed := intent.From
	if intent.Repeat {
		return
	}
	if _, fixed := input.Fixed(pressed.Name); fixed || pressed.Device != b.device || pressed.Name == "" {
		if fixed || intent.Command == input.Back {
			a.pop()
		}
		return
	}
	// Shift and its like are only the start of a character.
	if _, known := b.device.Parse(pressed.Name); known {
		a.pop()
		b.offer(a, pressed)
	}
}

// offer binds at once what is free, and asks first about what is not.
func (b *binder) offer(a *App, pressed input.Source) {
	bind := func() { a.change(func(s *settings.Settings) { s.Bindings.Bind(b.function, pressed) }) }
	owner, after := a.Bindings().Owner(pressed), *a.Bindings()
	if owner < 0 || owner == b.function {
		bind()
		return
	}
	after.Bind(b.function, pressed)
	loser := input.Functions[owner]
	page := Page{Title: "In use", Wide: true, Subtitle: fmt.Sprintf("%s is for %q", input.Caption(pressed.Name), loser.Title)}
	choices := []choice{action("Leave it", a.pop)}
	if after.Locked() {
		page.Subtitle += ", which menus need. Give that another button first."
	} else {
		page.Subtitle += ", which would then have " + cmp.Or(listed(after.Names(b.device, loser.Command, loser.Way), " or "), "none") + "."
		choices = slices.Insert(choices, 0, action(fmt.Sprintf("Use it for %q", input.Functions[b.function].Title), func() { a.pop(); bind() }))
	}
	a.push(&menu{page: page, back: a.pop, choices: fixed(choices...)})
}

func (b *binder) compose(a *App, f *Frame) {
	cancel := Button{Label: "Cancel", Command: input.Back}
	f.Page = &Page{Title: input.Functions[b.function].Title, Subtitle: "Press its new key. The arrows, Enter and Esc keep their jobs."}
	if b.device == input.ByPad {
		f.Page.Subtitle = "Press its new button. The d-pad and Start keep their jobs."
	}
	// The usual way back may be the very thing that is being bound.
	if b.device == a.device {
		cancel.Key = a.byDevice("Esc", "←", "")
	}
	f.Page.Buttons = []Button{cancel}
}
