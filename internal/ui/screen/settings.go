package screen

import (
	"bytes"

	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/settings"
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
