package screen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/settings"
)

func showBindings(u *ui, device input.Device) {
	title := map[input.Device]string{input.ByKeys: "Keys", input.ByPad: "Gamepad"}[device]
	u.stack.push(&menu{
		page: Page{Title: title, Wide: true, Buttons: []Button{closeButton}}, back: u.stack.pop, perPage: 8,
		choices: func() []choice { return bindingChoices(u, device) },
	})
}

var notInTerminal = []input.Command{input.Zoom, input.FullScreen, input.Screenshot, input.Retry}

func bindingChoices(u *ui, device input.Device) (choices []choice) {
	for i, f := range input.Functions {
		if u.host == Terminal && slices.Contains(notInTerminal, f.Command) || f.Command.Asks() && u.host != Browser {
			continue
		}
		c := action(f.Title, func() { u.stack.push(&binder{device, i}) })
		names := u.prefs.current.Bindings.Names(device, f.Command, f.Way)
		c.value = cmp.Or(listed(names[:min(4, len(names))], " · "), "none")
		choices = append(choices, c)
	}
	return append(choices, action("Restore the defaults", func() { askToRestore(u, device) }))
}

func askToRestore(u *ui, device input.Device) {
	usual, changed := input.Defaults(), 0
	for i, names := range u.prefs.current.Bindings.Of(device) {
		if !slices.Equal(names, usual.Of(device)[i]) {
			changed++
		}
	}
	what := map[input.Device]string{input.ByKeys: "keys", input.ByPad: "buttons"}[device]
	if changed == 0 {
		u.notices.post("These are the default " + what + " already.")
		return
	}
	page := Page{Title: "Restore the defaults?", Wide: true}
	page.Subtitle = fmt.Sprintf("You would lose your own %s for %s.", what, narrate.Count(changed, "action"))
	confirm(&u.stack, page, "Keep mine", action("Restore them", func() {
		u.prefs.change(func(s *settings.Settings) { *s.Bindings.Of(device) = *usual.Of(device) })
	}))
}

// binder waits for the key or button that a function is to have.
type binder struct {
	device   input.Device
	function int
}

func (b *binder) handle(u *ui, intent input.Intent) {
	pressed := intent.From
	if intent.Repeat {
		return
	}
	if _, fixed := input.Fixed(pressed.Name); fixed || pressed.Device != b.device || pressed.Name == "" {
		if fixed || intent.Command == input.Back {
			u.stack.pop()
		}
		return
	}
	// Shift and its like are only the start of a character.
	if _, known := b.device.Parse(pressed.Name); known {
		u.stack.pop()
		b.offer(u, pressed)
	}
}

// offer binds at once what is free, and asks first about what is not.
func (b *binder) offer(u *ui, pressed input.Source) {
	bind := func() { u.prefs.change(func(s *settings.Settings) { s.Bindings.Bind(b.function, pressed) }) }
	after := u.prefs.current.Bindings
	owner := after.Owner(pressed)
	if owner < 0 || owner == b.function {
		bind()
		return
	}
	after.Bind(b.function, pressed)
	loser := input.Functions[owner]
	page := Page{Title: "In use", Wide: true}
	page.Subtitle = fmt.Sprintf("%s is for %q", input.Caption(pressed.Name), loser.Title)
	choices := []choice{action("Leave it", u.stack.pop)}
	if after.Locked() {
		page.Subtitle += ", which menus need. Give that another button first."
	} else {
		left := listed(after.Names(b.device, loser.Command, loser.Way), " or ")
		page.Subtitle += ", which would then have " + cmp.Or(left, "none") + "."
		take := action(fmt.Sprintf("Use it for %q", input.Functions[b.function].Title), func() {
			u.stack.pop()
			bind()
		})
		choices = slices.Insert(choices, 0, take)
	}
	u.stack.push(&menu{page: page, back: u.stack.pop, choices: fixed(choices...)})
}

func (b *binder) compose(u *ui, f *Frame) {
	cancel := Button{Label: "Cancel", Command: input.Back}
	f.Page = &Page{Title: input.Functions[b.function].Title}
	f.Page.Subtitle = "Press its new key. The arrows, Enter and Esc keep their jobs."
	if b.device == input.ByPad {
		f.Page.Subtitle = "Press its new button. The d-pad and Start keep their jobs."
	}
	// The usual way back may be the very thing that is being bound.
	if b.device == u.prompts.device {
		cancel.Key = u.prompts.byDevice("Esc", "←", "")
	}
	f.Page.Buttons = []Button{cancel}
}
