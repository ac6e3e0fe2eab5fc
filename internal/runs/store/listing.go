package store

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// Query picks some of the runs. The zero Query has them all, the last played first.
type Query struct {
	// Campaign, if set, is the title of the only one that is wanted.
	Campaign string
	// Others asks only for the runs that do not count as the player's.
	Others bool
	// Best asks for the finished ones by score, with the best of each kind first. The player's
	// and the others are never ranked together.
	Best bool
}

// Tally sums up the player's finished runs, the deleted ones too.
type Tally struct {
	Runs, Wins int
	// Streak is the wins since the last loss, and BestStreak the most that there have been.
	Streak, BestStreak int
}

func (t *Tally) add(won bool) {
	t.Runs++
	if !won {
		t.Streak = 0
		return
	}
	t.Wins++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
}

// Listing is the runs of a query, in the order that they had when it was made.
type Listing struct {
	// Tally is of the query's campaign, or of all.
	Tally Tally
	// Campaigns has the title of each that has a run, and Others says that some run is not
	// the player's. Neither depends on the query.
	Campaigns []string
	Others    bool

	store   *Store
	entries []*entry
}

// List reads no file. It goes by what was there at the last [Store.Refresh].
func (s *Store) List(q Query) Listing {
	l := s.lockLedger()
	defer l.guard.Unlock()
	list, titles := Listing{store: s}, map[string]bool{}
	for _, e := range slices.Backward(l.rank().entries) {
		wanted := q.Campaign == "" || q.Campaign == e.variant.Title
		if wanted && e.standing == Own && e.result.known() {
			list.Tally.add(e.result.won)
		}
		if !e.present() {
			continue
		}
		own := e.standing == Own && !e.rewound()
		list.Others = list.Others || !own
		if e.variant.Title != "" && !titles[e.variant.Title] {
			titles[e.variant.Title] = true
			list.Campaigns = append(list.Campaigns, e.variant.Title)
		}
		if wanted && q.admits(e, own) {
			list.entries = append(list.entries, e)
		}
	}
	slices.Sort(list.Campaigns)
	slices.Reverse(list.entries)
	if q.Best {
		list.entries = bestFirst(list.entries)
	}
	return list
}

func (q Query) admits(e *entry, own bool) bool {
	if q.Best {
		return e.end.known() && own != q.Others
	}
	return !own || !q.Others
}

// bestFirst puts the best run of each kind first, and then the rest by score.
func bestFirst(entries []*entry) []*entry {
	// kind is what scores are compared within.
	type kind struct {
		variant       runfile.Variant
		daily, ownMap bool
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(b.end.score, a.end.score) })
	var best, rest []*entry
	seen := map[kind]bool{}
	for _, e := range entries {
		if k := (kind{e.variant, e.daily != "", e.ownMap}); seen[k] {
			rest = append(rest, e)
		} else {
			seen[k] = true
			best = append(best, e)
		}
	}
	return append(best, rest...)
}

// Len returns how many runs there are.
func (list Listing) Len() int { return len(list.entries) }

// Index returns a run's place, or -1.
func (list Listing) Index(id string) int {
	return slices.IndexFunc(list.entries, func(e *entry) bool { return e.id == id })
}

// Records returns up to some, from a place on. It reads any of their files that are still unread.
func (list Listing) Records(from, most int) (records []Record) {
	page := list.entries[min(from, list.Len()):min(from+most, list.Len())]
	if len(page) == 0 {
		return nil
	}
	l := list.store.lockLedger()
	defer l.guard.Unlock()
	l.readAll(page, func(read func()) { read() })
	for i, e := range page {
		page[i] = l.read(cmp.Or(l.present(e.id), e))
	}
	l.rank()
	for _, e := range page {
		records = append(records, e.record())
	}
	return records
}
