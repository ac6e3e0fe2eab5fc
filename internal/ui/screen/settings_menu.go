package screen

import (
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/settings"
)

// options returns a choice for each setting that this host has.
func (a *App) options(names ...string) (choices []choice) {
	for _, o := range settings.Options {
		if !slices.Contains(names, o.Name) || o.Name == "upright_zoom" && a.device != input.ByTouch || a.config.Host == Terminal && slices.Contains([]string{"zoom", "full_screen", "dead_zone"}, o.Name) {
			continue
		}
		c := choice{label: o.Title, note: o.About, value: "off"}
		if o.Switch != nil {
			on := *o.Switch(&a.settings)
			c.do = func() { a.change(func(s *settings.Settings) { *o.Switch(s) = !on }) }
			if c.adjust = func(int) { c.do() }; on {
				c.value = "on"
			}
		} else {
			now := *o.Number(&a.settings)
			set := func(to int) { a.change(func(s *settings.Settings) { *o.Number(s) = max(o.Least, min(to, o.Most)) }) }
			c.value, c.adjust = strconv.Itoa(now), func(by int) { set(now + by*o.Step) }
			if c.do = func() { set(now + o.Step) }; now == o.Most {
				c.do = func() { set(o.Least) }
			}
		}
		choices = append(choices, c)
	}
	return choices
}

func (a *App) optionsMenu(title string, names ...string) *menu {
	return &menu{page: Page{Title: title}, back: a.pop, choices: func() []choice { return append(a.options(names...), action("Back", a.pop)) }}
}

func (a *App) showSettings() {
	a.loadSettings()
	m := &menu{page: Page{Title: "Settings"}, back: a.pop, choices: func() []choice {
		choices := []choice{
			{label: "Sound", do: a.showSound, note: "Volumes, and mute."},
			{label: "Picture", note: "Size, motion, flashing and colours.", do: func() {
				a.push(a.optionsMenu("Picture", "zoom", "upright_zoom", "full_screen", "reduced_motion", "reduced_flashing", "colour_blind"))
			}},
			{label: "Keys", do: func() { a.showBindings(input.ByKeys) }, note: "Choose what each key does."},
		}
		if a.config.Host != Terminal {
			choices = append(choices, choice{label: "Gamepad", do: func() { a.showBindings(input.ByPad) }, note: "Choose what each button does."})
		}
		return slices.Concat(choices, a.options("hints", "dead_zone"), []choice{action("Back", a.pop)})
	}}
	if news := a.file.news(); news != "" {
		m.page.Wide, m.page.Rows = true, []Row{{Text: news, Tone: narrate.Bad}}
	}
	a.push(m)
}

func (a *App) showSound() {
	a.soundMenu = a.optionsMenu("Sound", "music", "effects", "muted")
	a.push(a.soundMenu)
}
