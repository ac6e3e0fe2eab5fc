package store

import (
	"slices"
	"time"
)

const (
	// readAtOnce is how many new or changed files are read before anything is shown.
	readAtOnce = 24
	// saveEvery bounds how many must be read again if the game is killed.
	saveEvery = 1000
	// A browser has one thread, so the rest are read in stints, with a breath for a frame after each.
	stint, breath = 8 * time.Millisecond, time.Millisecond
)

// reader is the reading of files in the background.
type reader struct {
	// queue has the latest first.
	queue []*entry
	// done is closed when the reading stops. It is nil if none is under way.
	done   chan struct{}
	closed bool
}

// catchUp reads the latest of the files that are unread, and leaves the rest to the background.
func (l *ledger) catchUp() {
	r := &l.reader
	r.queue = nil
	for _, entries := range l.named {
		for _, e := range entries {
			if e.unread() {
				r.queue = append(r.queue, e)
			}
		}
	}
	slices.SortFunc(r.queue, latestFirst)
	first := min(readAtOnce, len(r.queue))
	for _, e := range r.queue[:first] {
		l.read(e)
	}
	r.queue = r.queue[first:]
	_ = l.save() // it is all in the runs' files, and is tried again
	if len(r.queue) > 0 && r.done == nil && !r.closed {
		r.done = make(chan struct{})
		go l.readRest()
	}
}

// readRest holds the guard only between files.
func (l *ledger) readRest() {
	l.guard.Lock()
	defer l.guard.Unlock()
	r, began := &l.reader, time.Now()
	for count := 1; len(r.queue) > 0 && !r.closed; count++ {
		e := r.queue[0]
		r.queue = r.queue[1:]
		if !e.unread() {
			continue
		}
		id, listed := e.id, e.listed
		l.guard.Unlock()
		if time.Since(began) > stint {
			time.Sleep(breath)
			began = time.Now()
		}
		read := l.store.readRow(id, listed)
		l.guard.Lock()
		if e.unread() && e.listed == listed {
			l.take(e, read)
		}
		if count%saveEvery == 0 {
			_ = l.save() // as in catchUp
		}
	}
	_ = l.save()
	close(r.done)
	r.done = nil
}

// Unread returns how many runs are still to be read in the background. Until none is, a
// [Listing]'s order, filters and tally are only of what is known.
func (s *Store) Unread() int {
	l := s.lockLedger()
	defer l.guard.Unlock()
	if l.reader.done == nil {
		return 0
	}
	return len(l.reader.queue) + 1
}

// awaitReader lets go of the guard until the reading stops, or until told to.
func (l *ledger) awaitReader(stop <-chan struct{}) {
	if done := l.reader.done; done != nil {
		l.guard.Unlock()
		defer l.guard.Lock()
		select {
		case <-done:
		case <-stop:
		}
	}
}

// Close stops the reading, which carries on at the next launch, and makes a last try at saving the ledger.
func (s *Store) Close() {
	l := &s.ledger
	l.guard.Lock()
	defer l.guard.Unlock()
	if l.opened {
		l.reader.closed = true
		l.awaitReader(nil)
		l.reader.closed = false
		_ = l.save() // nobody is left to tell
	}
}
