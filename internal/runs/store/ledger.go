package store

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"
)

// ledger knows every run without reading it: what its file holds, whose it is, and what the
// player's deleted runs came to. Its methods need the guard.
type ledger struct {
	store *Store
	guard sync.Mutex

	// founded says that the profile is settled.
	opened, founded bool
	profile         profile
	file            ledgerFile
	// named has the entries of each ID. All but one at most are of files that have gone.
	named map[string][]*entry
	// ranking is nil whenever it must be worked out again.
	ranking *ranking
	// latest is the greatest time that has been given out or seen.
	latest moment
	// unlisted is why the runs could not be listed, when that was last tried.
	unlisted error
	reader   reader
}

// entry is a row, and how it stands in this copy of the game.
type entry struct {
	row
	// listed is the stamp of its file, or zero if that has gone.
	listed stamp
	// queued is the stamp for which it was last given to the reader.
	queued stamp
	// arrived is when the file was first listed.
	arrived moment
	unsaved bool
	// noDaily says that a look at the start of its unread file has found that it is no daily run.
	noDaily bool
	// These are set by [ledger.rank]. passed says that another file has carried it on.
	standing Standing
	passed   bool
}

func (e *entry) present() bool { return e.listed != stamp{} }

// unread says that the row is older than the file, or is only a guess from its name.
func (e *entry) unread() bool { return e.present() && e.listed != e.stamp }

// lockLedger returns the ledger, which is read when it is first wanted. The caller lets go of its guard.
func (s *Store) lockLedger() *ledger {
	l := &s.ledger
	l.guard.Lock()
	if !l.opened {
		l.opened, l.store = true, s
		l.named, l.profile.inherited = map[string][]*entry{}, map[string]bool{}
		l.refresh()
	}
	return l
}

// refresh takes up what has changed in the store since it last looked.
func (l *ledger) refresh() {
	l.load()
	// The listing comes first, so that it has no run that another copy has made under a new profile.
	l.list()
	if !l.founded {
		l.found()
	}
	l.catchUp()
}

// found reads the profile, or makes one. Whatever runs are there by then are the player's, so a new
// one is not saved until they have been listed.
func (l *ledger) found() {
	read, err := l.store.readSheet(profileKind)
	whole := l.profile.take(read)
	if len(l.profile.ids) == 0 {
		l.profile.ids = []string{randomID()}
	}
	l.founded = whole || l.unlisted == nil
	l.file.profileUnsaved = err != nil || !whole || !read.clean
	if whole {
		return
	}
	for id, entries := range l.named {
		if first := entries[0]; !isImport(id) && (first.key == "" || first.since == inheritedSince) {
			l.profile.inherited[id] = true
		}
	}
}

// list matches the entries with the files that there are.
func (l *ledger) list() {
	files, err := l.store.backend.list(l.store.backend.path(runsFolder))
	if l.unlisted = nil; err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.unlisted = err
		return
	}
	for id := range l.named {
		if _, there := files[id+runSuffix]; !there {
			l.match(id, stamp{}, 0)
		}
	}
	now := l.after(time.Now())
	for name, found := range files {
		if id, isRun := strings.CutSuffix(name, runSuffix); isRun {
			l.match(id, found, now)
		}
	}
}

// match gives a file to the entry that it most likely is, and returns that. A zero stamp is no file.
func (l *ledger) match(id string, found stamp, now moment) *entry {
	e := l.present(id)
	if e != nil && e.listed == found || e == nil && found == (stamp{}) {
		return e
	}
	l.ranking = nil
	if found == (stamp{}) {
		l.vacate(e)
		return nil
	}
	entries := l.named[id]
	if same := slices.IndexFunc(entries, func(e *entry) bool { return e.stamp == found }); same >= 0 {
		l.vacate(e)
		e = entries[same]
	} else if e == nil && len(entries) > 0 {
		e = entries[len(entries)-1]
	} else if e == nil {
		e = l.add(row{id: id, contents: contents{started: startOf(id)}})
	}
	e.listed, e.arrived = found, cmp.Or(e.arrived, now)
	return e
}

// vacate takes an entry's file from it, and forgets it if it was never read.
func (l *ledger) vacate(e *entry) {
	if e == nil {
		return
	}
	e.listed = stamp{}
	if e.key != "" {
		return
	}
	l.named[e.id] = slices.DeleteFunc(slices.Clone(l.named[e.id]), func(other *entry) bool { return other == e })
	if len(l.named[e.id]) == 0 {
		delete(l.named, e.id)
	}
}

func (l *ledger) add(r row) *entry {
	e := &entry{row: r}
	l.named[r.id] = append(l.named[r.id], e)
	return e
}

// present returns the entry of the file that has an ID, or nil.
func (l *ledger) present(id string) *entry {
	for _, e := range l.named[id] {
		if e.present() {
			return e
		}
	}
	return nil
}

func (l *ledger) find(id, key string) *entry {
	for _, e := range l.named[id] {
		if e.key == key {
			return e
		}
	}
	return nil
}

// take puts in a row that has just been read from the file of an entry, and returns its own entry.
// That is another if the file has turned out to be another run.
func (l *ledger) take(was *entry, read row) *entry {
	e := l.find(read.id, read.key)
	if e == nil && was.key == "" {
		e, was.key = was, read.key
	} else if e == nil {
		e = l.add(row{id: read.id, key: read.key})
	}
	if e != was {
		e.arrived = max(was.arrived, l.after(time.Now()))
		l.vacate(was)
	}
	e.listed, e.contents, e.standingFacts = read.stamp, read.contents, e.with(read.standingFacts)
	switch first := !slices.ContainsFunc(l.named[e.id], func(other *entry) bool { return other != e && other.key != "" }); {
	case e.mine() || e.key == "":
	case first && l.profile.inherited[e.id]:
		e.since = inheritedSince
	case slices.Contains(l.profile.ids, e.profile):
		e.since = e.arrived
	}
	l.changed(e)
	return e
}

// read brings an entry up to date with its file, and returns it as [ledger.take] does.
func (l *ledger) read(e *entry) *entry {
	if !e.unread() {
		return e
	}
	return l.take(e, l.store.readRow(e.id, e.listed))
}

// check brings the entry of one file up to date, and returns it, or nil if there is no such file.
func (l *ledger) check(id string) *entry {
	e := l.present(id)
	if found, err := l.store.backend.stat(l.store.RunPath(id)); err == nil || errors.Is(err, fs.ErrNotExist) {
		e = l.match(id, found, l.after(time.Now()))
	}
	if e == nil {
		return nil
	}
	return l.read(e)
}

// look reads one file afresh, and returns its entry.
func (l *ledger) look(id string) (*entry, error) {
	found, err := l.store.backend.stat(l.store.RunPath(id))
	if err != nil {
		return nil, err
	}
	e := l.match(id, found, l.after(time.Now()))
	if e == nil {
		return nil, fs.ErrNotExist
	}
	return l.take(e, l.store.readRow(id, found)), nil
}

// changed notes that an entry must be saved. An unreadable file is tried again at each launch instead.
func (l *ledger) changed(e *entry) {
	l.ranking = nil
	if e.key != "" && !e.unsaved {
		e.unsaved = true
		l.file.unsaved = append(l.file.unsaved, e)
	}
}

// after returns a time, or one just later than all that have been given out.
func (l *ledger) after(now time.Time) moment {
	l.latest = max(l.latest+1, momentOf(now))
	return l.latest
}
