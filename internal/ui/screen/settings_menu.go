package screen

import (
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/settings"
)

func showSettings(u *ui) {
	u.prefs.load()
	m := &menu{page: Page{Title: "Settings"}, back: u.stack.pop, choices: func() []choice { return settingsChoices(u) }}
	if news := u.prefs.news(); news != "" {
		m.page.Wide = true
		m.page.Rows = []Row{{Text: news, Tone: narrate.Bad}}
	}
	u.stack.push(m)
}

// afreshChoices has the way past unreadable settings, for a player who has no file to mend.
func afreshChoices(u *ui) []choice {
	if u.prefs.file.broken == nil || !u.prefs.store.Hidden() {
		return nil
	}
	page := Page{Title: "Start afresh?", Subtitle: "The settings that cannot be read would be replaced by those in use now."}
	replace := action("Replace them", func() {
		u.prefs.replace()
		u.stack.pop() // the page that tells of the fault
		showSettings(u)
	})
	ask := func() { confirm(&u.stack, page, "Leave them", replace) }
	return []choice{{label: "Start afresh", do: ask, note: "So that changes can be saved."}}
}

func settingsChoices(u *ui) []choice {
	showSound := func() {
		m := optionsMenu(u, "Sound", "music", "effects", "muted")
		m.setsVolume = true
		u.stack.push(m)
	}
	showPicture := func() {
		names := []string{
			"close_in", "zoom", "upright_zoom", "full_screen", "reduced_motion", "reduced_flashing", "colour_blind",
		}
		u.stack.push(optionsMenu(u, "Picture", names...))
	}
	choices := []choice{
		{label: "Sound", do: showSound, note: "Volumes, and mute."},
		{label: "Picture", do: showPicture, note: "Size, motion, flashing and colours."},
		{label: "Keys", do: func() { showBindings(u, input.ByKeys) }, note: "Choose what each key does."},
	}
	if u.host != Terminal {
		showButtons := func() { showBindings(u, input.ByPad) }
		choices = append(choices, choice{label: "Gamepad", do: showButtons, note: "Choose what each button does."})
	}
	unlocks := choice{label: "Unlocks", do: u.showUnlocks, note: "Open everything, or move your progress."}
	return slices.Concat(afreshChoices(u), choices, options(u, "hints", "dead_zone"), []choice{unlocks, action("Back", u.stack.pop)})
}

func optionsMenu(u *ui, title string, names ...string) *menu {
	choices := func() []choice { return append(options(u, names...), action("Back", u.stack.pop)) }
	return &menu{page: Page{Title: title}, back: u.stack.pop, choices: choices}
}

// options returns a choice for each of the named settings that is of use here.
func options(u *ui, names ...string) (choices []choice) {
	for _, o := range settings.Options {
		switch {
		case !slices.Contains(names, o.Name) || !applies(u, o):
		case o.Switch != nil:
			choices = append(choices, switchChoice(&u.prefs, o))
		default:
			choices = append(choices, numberChoice(&u.prefs, o))
		}
	}
	return choices
}

func applies(u *ui, o settings.Option) bool {
	switch o.Name {
	case "upright_zoom":
		return u.prompts.device == input.ByTouch
	case "full_screen":
		return u.host != Terminal && !u.noFullScreen
	case "close_in", "zoom", "dead_zone":
		return u.host != Terminal
	}
	return true
}

// toggle flips a switch, if it is of use here.
func toggle(u *ui, name string) {
	for _, c := range options(u, name) {
		c.do()
	}
}

func switchChoice(prefs *preferences, o settings.Option) choice {
	on := *o.Switch(&prefs.current)
	flip := func() { prefs.change(func(s *settings.Settings) { *o.Switch(s) = !on }) }
	c := choice{label: o.Title, note: o.About, value: "off", do: flip, adjust: func(int) { flip() }}
	if on {
		c.value = "on"
	}
	return c
}

// numberChoice steps up when it is chosen, and from the most goes round to the least.
func numberChoice(prefs *preferences, o settings.Option) choice {
	now := *o.Number(&prefs.current)
	set := func(to int) {
		prefs.change(func(s *settings.Settings) { *o.Number(s) = max(o.Least, min(to, o.Most)) })
	}
	next := now + o.Step
	if now == o.Most {
		next = o.Least
	}
	return choice{
		label: o.Title, note: o.About, value: strconv.Itoa(now),
		do:     func() { set(next) },
		adjust: func(by int) { set(now + by*o.Step) },
	}
}
