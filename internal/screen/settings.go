package screen

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/input"
	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/settings"
	"github.com/binday-game/binday/internal/store"
)

// settingsFile is how the settings stand in the store.
type settingsFile struct {
	text []byte // as last read or written
	// broken says why it cannot be read, and then it is never written.
	broken    error
	unsaved   error
	conflicts []string
}

// Settings returns those in force.
func (a *App) Settings() *settings.Settings { return &a.settings }

// Bindings returns what the keys and buttons now do.
func (a *App) Bindings() *input.Bindings { return &a.settings.Bindings }

// SetFullScreen tells the game that the system has changed it.
func (a *App) SetFullScreen(on bool) { a.change(func(s *settings.Settings) { s.FullScreen = on }) }

// loadSettings takes up the file, if it has changed since it was last seen.
func (a *App) loadSettings() {
	if a.config.Store == nil {
		return
	}
	text, err := a.config.Store.Settings(settings.MaxBytes + 1)
	if err == nil && a.file.broken == nil && bytes.Equal(text, a.file.text) {
		return
	}
	var read settings.Settings
	if a.file = (settingsFile{text: text, broken: err}); err == nil {
		read, a.file.conflicts, a.file.broken = settings.Read(text)
	}
	if a.file.broken == nil {
		a.settings = read
	}
}

// news says what is wrong with the file, if anything is.
func (f settingsFile) news() string {
	switch {
	case f.broken != nil:
		return store.SettingsName + " is left as it is, and not used. " + sentence(f.broken)
	case f.unsaved != nil:
		return "Settings are not saved. " + sentence(f.unsaved)
	case len(f.conflicts) > 1:
		return store.SettingsName + " has " + narrate.Count(len(f.conflicts), "conflict") + ". " + narrate.Capital(f.conflicts[0]) + "."
	case len(f.conflicts) == 1:
		return store.SettingsName + " has a conflict. " + narrate.Capital(f.conflicts[0]) + "."
	}
	return ""
}

// change alters a setting and saves it, over whatever another copy of the game or an
// editor has saved meanwhile.
func (a *App) change(alter func(*settings.Settings)) {
	a.loadSettings()
	if alter(&a.settings); a.config.Store != nil && a.file.broken == nil {
		text := a.settings.Text()
		if a.file.unsaved = a.config.Store.SaveSettings(text); a.file.unsaved == nil {
			a.file = settingsFile{text: text}
		} else {
			a.Notify(a.file.news())
		}
	}
	a.stale = true
}

// SetUpright tells the game whether its picture is taller than it is wide.
func (a *App) SetUpright(upright bool) { a.upright, a.stale = upright, a.stale || upright != a.upright }

// tapsTiles reports whether tiles should suit a finger. Where time runs, it matters
// more to see what is coming.
func (a *App) tapsTiles() bool {
	return a.upright && a.device == input.ByTouch && a.stage() == nil && !a.rules().Rules.RealTime
}

func (a *App) zoomed() bool {
	if a.tapsTiles() {
		return a.settings.UprightZoom
	}
	return a.settings.Zoom
}

func (a *App) flip(command input.Command) {
	name := map[input.Command]string{input.Mute: "muted", input.Zoom: "zoom", input.FullScreen: "full_screen"}[command]
	if command == input.Zoom && a.tapsTiles() {
		name = "upright_zoom"
	}
	for _, c := range a.options(name) {
		c.do()
	}
}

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
