package store

import (
	"bytes"
	"errors"
	"strings"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// ErrTryTaken is the answer to the first write of a daily run, if another copy of the game has
// begun that day's since this one looked.
var ErrTryTaken = errors.New("the day's one try was begun in another copy of the game")

// DailyTry returns the player's one try at a date's daily run, if they have taken it here or in
// another copy of the game. It lists no files.
func (s *Store) DailyTry(date string, variant runfile.Variant) (try Record, taken bool) {
	l := s.lockLedger()
	defer l.guard.Unlock()
	l.load()
	e := l.try(date, variant)
	if e != nil {
		l.check(e.id)
		e = l.try(date, variant)
	}
	if e == nil {
		return Record{}, false
	}
	try = e.record()
	if !e.present() || e.rewound() {
		try.Standing, try.Turns, try.Summary = Own, e.reached, e.result.summary()
		try.Deleted, try.Resumable, try.Fault = true, false, nil
	}
	return try, true
}

// try returns nil if there has been none.
func (l *ledger) try(date string, variant runfile.Variant) *entry {
	for _, e := range l.reader.queue {
		// A try that the ledger lacks is in a file that is named for its day.
		if e.unread() && !e.noDaily && strings.HasPrefix(e.id, date) {
			if e.noDaily = !l.mayBeDaily(e.id); !e.noDaily {
				l.read(e)
			}
		}
	}
	return l.rank().tries[day{date, clipped(variant)}]
}

// mayBeDaily looks only at a file's start, which is where its label is.
func (l *ledger) mayBeDaily(id string) bool {
	const labelBytes = 512
	head, err := l.store.read(l.store.RunPath(id), labelBytes)
	isUTF16 := bytes.IndexByte(head, 0) >= 0
	return err != nil || isUTF16 || bytes.Contains(head, []byte(`"daily"`))
}
