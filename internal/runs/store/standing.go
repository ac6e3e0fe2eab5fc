package store

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// Standing says whether a run counts as the player's, or why not.
type Standing uint8

// The standings. Only an Own run counts towards bests, the streak, unlocks and the daily.
const (
	Own Standing = iota
	// Foreign is of another profile, or came later with none.
	Foreign
	// Copy is of one of the player's runs, for which another file counts.
	Copy
	// SecondTry is of a daily run that the player had tried already.
	SecondTry
)

// day names a daily run.
type day struct {
	date    string
	variant runfile.Variant
}

// ranking is all that follows from the entries as a whole.
type ranking struct {
	// entries has those that are present or the player's, the latest first.
	entries []*entry
	tries   map[day]*entry
}

// when is the entry's place in time. No file's own times come into it.
func (e *entry) when() moment { return cmp.Or(e.order, e.started) }

func latestFirst(a, b *entry) int {
	if a.when() != b.when() {
		return cmp.Compare(b.when(), a.when())
	}
	return cmp.Or(cmp.Compare(len(b.id), len(a.id)), cmp.Compare(b.id, a.id), cmp.Compare(b.key, a.key))
}

// senior reports whether one of the player's entries came before another. An import is the last
// of those that were found together.
func (e *entry) senior(other *entry) bool {
	if isImport(e.id) != isImport(other.id) && e.since == other.since {
		return isImport(other.id)
	}
	return cmp.Or(cmp.Compare(e.since, other.since), cmp.Compare(e.started, other.started), cmp.Compare(e.id, other.id)) < 0
}

// rewound says that a finished daily run's file has been replaced by one from before its end.
func (e *entry) rewound() bool {
	if e.daily == "" || !e.result.known() || e.end == e.result {
		return false
	}
	lacksOnlyTheSummary := e.turns == e.reached && !e.end.known()
	damagedBeforeItsEnd := e.ended && e.fault != ""
	return !lacksOnlyTheSummary && !damagedBeforeItsEnd
}

// restores reports whether a file has all that is remembered of one that has gone.
func (e *entry) restores(gone *entry) bool {
	if !e.present() || gone.present() || e.since == inheritedSince {
		return false
	}
	if gone.result.known() {
		return e.end == gone.result
	}
	return e.turns >= gone.reached
}

func (l *ledger) rank() *ranking {
	if l.ranking != nil {
		return l.ranking
	}
	r := &ranking{entries: make([]*entry, 0, len(l.named)), tries: map[day]*entry{}}
	for _, entries := range l.named {
		for _, e := range entries {
			e.passed = false
			if e.present() || e.mine() {
				r.entries = append(r.entries, e)
			}
		}
	}
	slices.SortFunc(r.entries, latestFirst)
	for _, e := range r.entries {
		if before := l.followed(e); before != nil {
			before.passed = true
		}
	}
	originals, restored := l.originalsOf(r.entries)
	if restored {
		slices.SortFunc(r.entries, latestFirst)
	}
	for _, e := range r.entries {
		e.standing = standingOf(e, originals[e.key])
		if e.standing == Own && e.daily != "" {
			r.enter(e)
		}
	}
	l.ranking = r
	return r
}

// followed returns the entry that one carries on, or nil.
func (l *ledger) followed(e *entry) *entry {
	if e.follows == "" || e.follows == e.id {
		return nil
	}
	return l.find(e.follows, e.key)
}

// originalsOf returns, for the key of each of the player's runs, the entry that counts. It reports
// whether any has taken the place of one that has gone.
func (l *ledger) originalsOf(entries []*entry) (originals map[string]*entry, restored bool) {
	originals = make(map[string]*entry, len(entries))
	for _, e := range entries {
		if known := originals[e.key]; e.mine() && !e.passed && (known == nil || e.senior(known)) {
			originals[e.key] = e
		}
	}
	for _, e := range entries {
		if known := originals[e.key]; known != nil && !e.passed && e.restores(known) {
			// It takes the other's place in time too, so that no streak or daily try changes.
			e.since, e.played, e.order, e.follows = known.since, known.played, known.order, known.id
			known.passed = true
			l.changed(e)
			originals[e.key], restored = e, true
		}
	}
	return originals, restored
}

func standingOf(e, original *entry) Standing {
	switch {
	case e.key == "" || e == original:
		return Own
	case original == nil:
		return Foreign
	case e.since == inheritedSince && !e.passed:
		return Own
	}
	return Copy
}

// enter lets one of the player's daily runs stand for its day, if it is the first.
func (r *ranking) enter(e *entry) {
	today := day{e.daily, e.variant}
	first := r.tries[today]
	if first != nil && first.senior(e) {
		e.standing = SecondTry
		return
	}
	if first != nil {
		first.standing = SecondTry
	}
	r.tries[today] = e
}
