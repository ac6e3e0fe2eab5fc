package store

import (
	"slices"
	"sync"
	"time"
)

const (
	// readAtOnce is how many new or changed files are read before anything is shown.
	readAtOnce = 24
	// The rest are read in batches, with a breath for a frame after each, since a browser has one thread.
	batchSize, breath = 8, time.Millisecond
	// saveEvery batches bounds how many must be read again if the game is killed.
	saveEvery = 100
)

// reader is the reading of files in the background.
type reader struct {
	// queue has the latest first.
	queue []*entry
	// done is closed when the reading stops. It is nil if none is under way.
	done   chan struct{}
	closed bool
}

// catchUp reads the latest of the files that are newly unread, and leaves the rest to the background.
func (l *ledger) catchUp() {
	r := &l.reader
	var fresh []*entry
	r.queue = nil
	for _, entries := range l.named {
		for _, e := range entries {
			if !e.unread() {
				continue
			}
			r.queue = append(r.queue, e)
			if e.queued != e.listed {
				fresh, e.queued = append(fresh, e), e.listed
			}
		}
	}
	slices.SortFunc(fresh, latestFirst)
	l.readAll(fresh[:min(readAtOnce, len(fresh))], func(read func()) { read() })
	r.queue = slices.DeleteFunc(r.queue, func(e *entry) bool { return !e.unread() })
	slices.SortFunc(r.queue, latestFirst)
	_ = l.save() // it is all in the runs' files, and is tried again
	if len(r.queue) > 0 && r.done == nil && !r.closed {
		r.done = make(chan struct{})
		go l.readRest()
	}
}

// readAll reads those of some entries that are unread. It asks for the files together, since a
// browser is slow to answer. The reading is done within a function, which may let go of the guard.
func (l *ledger) readAll(entries []*entry, within func(read func())) {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !e.unread() })
	rows := make([]row, len(entries))
	for i, e := range entries {
		rows[i].id, rows[i].stamp = e.id, e.listed
	}
	within(func() {
		var readers sync.WaitGroup
		for i, r := range rows {
			readers.Go(func() { rows[i] = l.store.readRow(r.id, r.stamp) })
		}
		readers.Wait()
	})
	for i, e := range entries {
		if e.unread() && e.listed == rows[i].stamp {
			l.take(e, rows[i])
		}
	}
}

// readRest holds the guard only between batches.
func (l *ledger) readRest() {
	l.guard.Lock()
	defer l.guard.Unlock()
	r := &l.reader
	unguarded := func(read func()) {
		l.guard.Unlock()
		defer l.guard.Lock()
		time.Sleep(breath)
		read()
	}
	for count := 1; len(r.queue) > 0 && !r.closed; count++ {
		batch := r.queue[:min(batchSize, len(r.queue))]
		r.queue = r.queue[len(batch):]
		l.readAll(batch, unguarded)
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
