package screen

import (
	"bytes"

	"github.com/binday-game/binday/internal/runs/store"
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

// preferences are the settings in force, kept in step with their file.
type preferences struct {
	current settings.Settings
	file    settingsFile
	store   *store.Store // nil if nothing is kept
	notify  func(text string)
	changed func()
}

// load takes up the file, if it has changed since it was last seen.
func (p *preferences) load() {
	if p.store == nil {
		return
	}
	text, err := p.store.Settings(settings.MaxBytes + 1)
	if err == nil && p.file.broken == nil && bytes.Equal(text, p.file.text) {
		return
	}
	p.file = settingsFile{text: text, broken: err}
	if err != nil {
		return
	}
	var read settings.Settings
	read, p.file.conflicts, p.file.broken = settings.Read(text)
	if p.file.broken == nil {
		p.current = read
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
		count := narrate.Count(len(f.conflicts), "conflict")
		return store.SettingsName + " has " + count + ". " + narrate.Capital(f.conflicts[0]) + "."
	case len(f.conflicts) == 1:
		return store.SettingsName + " has a conflict. " + narrate.Capital(f.conflicts[0]) + "."
	}
	return ""
}

// change alters a setting and saves it, over whatever another copy of the game or an
// editor has saved meanwhile.
func (p *preferences) change(alter func(*settings.Settings)) {
	p.load()
	alter(&p.current)
	if p.store != nil && p.file.broken == nil {
		text := p.current.Text()
		p.file.unsaved = p.store.SaveSettings(text)
		if p.file.unsaved == nil {
			p.file = settingsFile{text: text}
		} else {
			p.notify(p.file.news())
		}
	}
	p.changed()
}
