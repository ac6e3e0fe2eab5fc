package store

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// Claimable returns the IDs of the runs that the player could claim with one: itself, if they
// can, and then the others from its profile.
func (s *Store) Claimable(id string) (ids []string) {
	l := s.lockLedger()
	defer l.guard.Unlock()
	all, e := l.rank().entries, l.present(id)
	switch {
	case e == nil:
		return nil
	case e.standing == Copy && l.outrun(e) != nil:
		return []string{id}
	case e.standing != Foreign:
		return nil
	}
	ids = []string{id}
	for _, other := range all {
		if other != e && other.standing == Foreign && other.profile == e.profile && e.profile != "" {
			ids = append(ids, other.id)
		}
	}
	return ids
}

// outrun returns the player's unfinished run that a copy has carried on elsewhere, or nil.
func (l *ledger) outrun(copied *entry) *entry {
	for _, e := range l.rank().entries {
		if e.key != copied.key || e.standing != Own || e.result.known() || !e.present() || copied.turns <= e.reached {
			continue
		}
		ours, err := l.store.ReadRun(l.store.RunPath(e.id))
		theirs, theirErr := l.store.ReadRun(l.store.RunPath(copied.id))
		if err != nil || theirErr != nil || len(theirs.Steps) < len(ours.Steps) {
			return nil
		}
		same := func(a, b runfile.Step) bool { return a.Action == b.Action && a.Digest == b.Digest }
		if slices.EqualFunc(ours.Steps, theirs.Steps[:len(ours.Steps)], same) {
			return e
		}
	}
	return nil
}

// Claim makes some [Store.Claimable] runs the player's. Their files are unchanged. It holds
// until the game ends even if it cannot be saved, which is then the error.
func (s *Store) Claim(ids []string, now time.Time) error {
	l := s.lockLedger()
	defer l.guard.Unlock()
	l.load()
	l.rank()
	since := l.after(now)
	for _, e := range l.farthest(ids) {
		if e.standing == Own {
			continue
		}
		if e.standing == Foreign {
			e.since = since
		} else if before := l.outrun(e); before != nil {
			e.since, e.follows = before.since, before.id
		}
		l.changed(e)
	}
	return l.save()
}

// farthest returns the entries of some files. Of several files of one run, it has only the one that goes farthest.
func (l *ledger) farthest(ids []string) (entries []*entry) {
	places := map[string]int{}
	for _, id := range ids {
		e := l.present(id)
		if e == nil {
			continue
		}
		if place, seen := places[e.key]; !seen {
			places[e.key] = len(entries)
			entries = append(entries, e)
		} else if e.turns > entries[place].turns {
			entries[place] = e
		}
	}
	return entries
}
