package screen

import (
	"bytes"
	"cmp"
	"time"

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

const settingsSaved = "Your settings are now saved."

// retryEvery is how often settings that could not be saved are tried again.
const retryEvery = 2 * time.Second

// preferences are the settings in force, kept in step with their file.
type preferences struct {
	current settings.Settings
	file    settingsFile
	store   *store.Store // nil if nothing is kept
	notify  func(text string)
	changed func()
	// pending are the changes that the file lacks, and waited is the time since they were tried.
	pending []func(*settings.Settings)
	waited  time.Duration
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
		for _, alter := range p.pending {
			alter(&p.current)
		}
	}
}

// news says what is wrong with the file, if anything is.
func (p *preferences) news() string {
	if p.store == nil {
		return ""
	}
	f := p.file
	// A browser's player has no file to look at.
	unused, has := store.SettingsName+" is left as it is, and not used. ", store.SettingsName+" has "
	if p.store.Hidden() {
		unused, has = "Your saved settings cannot be read. ", "Your settings have "
	}
	switch {
	case f.broken != nil:
		return unused + sentence(f.broken)
	case f.unsaved != nil:
		return "Settings are not saved. " + sentence(f.unsaved)
	case len(f.conflicts) > 1:
		return has + narrate.Count(len(f.conflicts), "conflict") + ". " + narrate.Capital(f.conflicts[0]) + "."
	case len(f.conflicts) == 1:
		return has + "a conflict. " + narrate.Capital(f.conflicts[0]) + "."
	}
	return ""
}

// change alters a setting and saves it, over whatever another copy of the game or an
// editor has saved meanwhile. If it cannot be saved now, it is when it can be.
func (p *preferences) change(alter func(*settings.Settings)) {
	p.load()
	alter(&p.current)
	if p.store != nil {
		p.pending = append(p.pending, alter)
		if p.save(); p.file.unsaved != nil {
			p.notify(p.news())
		}
	}
	p.changed()
}

func (p *preferences) save() {
	if p.file.broken != nil {
		return
	}
	text, err := p.current.Over(p.file.text)
	if err == nil {
		err = p.store.SaveSettings(text)
	}
	if p.file.unsaved = err; err == nil {
		p.file, p.pending = settingsFile{text: text}, nil
	}
}

// replace saves the settings in force over a file that cannot be read.
func (p *preferences) replace() {
	p.file.broken = nil
	p.save()
	p.notify(cmp.Or(p.news(), settingsSaved))
}

// pass lets time go by, in which room may have been made.
func (p *preferences) pass(elapsed time.Duration) {
	if p.waited += elapsed; p.waited >= retryEvery {
		p.waited = 0
		p.saveAgain()
	}
}

func (p *preferences) saveAgain() {
	if len(p.pending) == 0 {
		return
	}
	p.load()
	if p.save(); len(p.pending) == 0 {
		p.notify(settingsSaved)
	}
}
