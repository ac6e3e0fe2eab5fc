package store

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// recentRuns is how far back [Store.Latest] looks.
const recentRuns = 20

// Record is what a list shows of a stored run.
type Record struct {
	// ID is its file's name, without the suffix.
	ID string
	// Played is when it was last played here, or else when it began. It is zero if nothing says.
	Played   time.Time
	Standing Standing

	// Label has the run's Started, Daily and Profile.
	runfile.Label
	runfile.Variant
	Seed    uint64
	OwnMap  bool
	Turns   int
	Summary *runfile.Summary
	// Yard is the one that a run of yards has reached, from 1.
	Yard int
	// Resumable says that it is unfinished, and no copy has carried it on. A daily run must be the try that counts.
	Resumable bool
	// Deleted says that its file is gone, and only this record is left.
	Deleted bool
	// Fault is why some or all of the file cannot be read.
	Fault error
}

// record needs the entry to have been ranked.
func (e *entry) record() Record {
	r := Record{
		ID: e.id, Played: cmp.Or(e.played, e.started).time(), Standing: e.standing,
		Label:   runfile.Label{Started: e.started.time(), Daily: e.daily, Profile: e.profile},
		Variant: e.variant, Seed: e.seed, OwnMap: e.ownMap, Turns: e.turns, Summary: e.end.summary(), Yard: e.yard,
	}
	if e.fault != "" {
		r.Fault = errors.New(e.fault)
	}
	if e.rewound() {
		r.Standing = Copy
	}
	r.Resumable = e.key != "" && !e.ended && !e.passed && (e.daily == "" || r.Standing == Own)
	return r
}

// Refresh takes up the runs that have been added, changed or removed by anything else. It reads
// only the latest few at once, and the rest in the background.
func (s *Store) Refresh() error {
	l := &s.ledger
	l.guard.Lock()
	opened := l.opened
	l.guard.Unlock()
	s.lockLedger()
	defer l.guard.Unlock()
	if opened {
		l.refresh()
	}
	return l.unlisted
}

// Record returns a run's, if it has a file.
func (s *Store) Record(id string) (r Record, found bool) {
	l := s.lockLedger()
	defer l.guard.Unlock()
	e := l.check(id)
	if e == nil {
		return Record{}, false
	}
	l.rank()
	return e.record(), true
}

// Latest returns the run to continue: the last that was played here and can be, among the
// player's latest few.
func (s *Store) Latest() (r Record, found bool) {
	l := s.lockLedger()
	defer l.guard.Unlock()
	var here, before []*entry
	for _, e := range l.rank().entries {
		switch {
		case !e.present():
		case e.order != 0:
			here = append(here, e)
		case e.standing == Own:
			before = append(before, e)
		}
	}
	recent := slices.Concat(here, before)
	for _, e := range recent[:min(recentRuns, len(recent))] {
		if r := e.record(); r.Resumable {
			return r, true
		}
	}
	return Record{}, false
}

// OwnRuns returns the IDs of the runs that count, the last played first. It waits until all have
// been read, or until it is told to stop.
func (s *Store) OwnRuns(stop <-chan struct{}) (ids []string, err error) {
	l := s.lockLedger()
	defer l.guard.Unlock()
	l.awaitReader(stop)
	for _, e := range l.rank().entries {
		if e.present() && e.key != "" && e.standing == Own {
			ids = append(ids, e.id)
		}
	}
	return ids, l.unlisted
}

// HasRuns reports whether there were any when they were last listed.
func (s *Store) HasRuns() (bool, error) {
	l := s.lockLedger()
	defer l.guard.Unlock()
	return slices.ContainsFunc(l.rank().entries, (*entry).present), l.unlisted
}
