package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/runs/runfile"
)

const ledgerKind = "ledger"

// ledgerFile is how the ledger stands in the store. Rows are added to the file's end, and a
// later line about a run is joined with the earlier ones.
type ledgerFile struct {
	// stamp is the file's, as it was last read or written. loaded says that it has been.
	stamp  stamp
	loaded bool
	// lines counts its rows. It can be added to only if it is clean.
	lines int
	clean bool
	// unusable is why it must be left as it is.
	unusable error

	unsaved        []*entry
	profileUnsaved bool
}

func (l *ledger) path() string { return l.store.backend.path(sheetName(ledgerKind)) }

// load joins the file with what is held, if it has changed.
func (l *ledger) load() {
	f := &l.file
	found, _ := l.store.backend.stat(l.path()) // reading tells of any trouble
	if f.loaded && found == f.stamp && f.unusable == nil {
		return
	}
	read, err := l.store.readSheet(ledgerKind)
	if f.unusable = err; err != nil {
		return
	}
	// Whatever has spoilt or removed it may have done the same to the profile.
	f.profileUnsaved = f.profileUnsaved || f.loaded && !read.clean
	f.stamp, f.loaded, f.clean, f.lines = found, true, read.clean, len(read.facts)
	held := l.named
	l.named, l.ranking = make(map[string][]*entry, len(read.facts)), nil
	l.takeFacts(read.facts)
	for _, entries := range held {
		for _, e := range entries {
			l.keep(e)
		}
	}
}

func (l *ledger) takeFacts(facts []string) {
	rows := rowReader{variants: map[string]runfile.Variant{}}
	for _, fact := range facts {
		if l.profile.takeID(fact) {
			continue
		}
		r, err := rows.row(strings.TrimPrefix(fact, rowFact))
		if err != nil {
			l.file.clean = false
			continue
		}
		if e := l.find(r.id, r.key); e != nil {
			e.contents, e.standingFacts = r.contents, e.with(r.standingFacts)
		} else {
			l.add(r)
		}
		l.latest = max(l.latest, r.since)
	}
}

// keep puts an entry back among those that have been loaded, in place of its twin.
func (l *ledger) keep(e *entry) {
	stored := l.find(e.id, e.key)
	if stored == nil {
		l.named[e.id] = append(l.named[e.id], e)
		if e.present() || e.mine() {
			l.changed(e)
		}
		return
	}
	l.named[e.id][slices.Index(l.named[e.id], stored)] = e
	if !e.unsaved {
		e.contents = stored.contents
	}
	if e.standingFacts = stored.with(e.standingFacts); e.row != stored.row {
		l.changed(e)
	}
}

// save writes whatever is unsaved. What fails is tried again by the next save.
func (l *ledger) save() error {
	if f := &l.file; len(f.unsaved) == 0 && !f.profileUnsaved && f.clean {
		return nil
	}
	unlock, err := l.store.backend.lock(l.path())
	if err != nil {
		return err
	}
	defer unlock()
	return l.write()
}

// write needs the file's lock.
func (l *ledger) write() error {
	l.load()
	f := &l.file
	if f.profileUnsaved && l.founded {
		f.profileUnsaved = l.writeProfile() != nil // until then, the ledger has its ids
	}
	if f.unusable != nil {
		return leftAlone{f.unusable}
	}
	const slack = 100
	var err error
	if f.clean && f.lines <= 2*len(l.named)+slack {
		err = l.addUnsaved()
	} else {
		err = l.rewrite()
	}
	if errors.Is(err, fs.ErrPermission) {
		return leftAlone{err}
	} else if err != nil {
		return err
	}
	for _, e := range f.unsaved {
		e.unsaved = false
	}
	f.unsaved, f.clean = nil, true
	f.stamp, _ = l.store.backend.stat(l.path()) // without it, the file is only read again
	return nil
}

// leftAlone is a failure to save that making room would not put right.
type leftAlone struct{ error }

func (l leftAlone) Error() string {
	return fmt.Sprint("the list of your runs cannot be saved: ", withoutPath(l.error))
}

func (l *ledger) addUnsaved() error {
	var text []byte
	for _, e := range l.file.unsaved {
		text = appendFact(text, e.fact())
	}
	if len(text) == 0 {
		return nil
	}
	l.file.lines += len(l.file.unsaved)
	return l.store.backend.extend(l.path(), text)
}

// rewrite leaves out other people's runs that have gone.
func (l *ledger) rewrite() error {
	text, lines := l.profile.appendIDs(sheetHeading(ledgerKind)), 0
	for _, id := range slices.Sorted(maps.Keys(l.named)) {
		for _, e := range l.named[id] {
			if e.key != "" && (e.present() || e.mine() || e.unsaved) {
				text = appendFact(text, e.fact())
				lines++
			}
		}
	}
	err := l.store.backend.replace(l.path(), text)
	if err == nil {
		l.file.lines = lines
	}
	return err
}

// writeProfile joins it with any that another copy of the game has made meanwhile.
func (l *ledger) writeProfile() error {
	read, err := l.store.readSheet(profileKind)
	if err != nil {
		return err
	}
	ours := l.profile.ids
	l.profile.ids = nil
	l.profile.take(read)
	for _, id := range ours {
		l.profile.takeID(idFact + id)
	}
	l.file.clean = l.file.clean && len(ours) == len(l.profile.ids)
	return l.store.backend.replace(l.store.backend.path(sheetName(profileKind)), l.profile.text())
}
