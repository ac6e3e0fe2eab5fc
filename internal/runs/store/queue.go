package store

import (
	"errors"
	"slices"
	"sync"
	"time"
)

// maxLead is how long a record may go unsaved before play waits for it.
const maxLead = 250 * time.Millisecond

// backgroundFile writes while play goes on. Records that it has accepted and failed
// to write stay queued, and each later write waits until that is put right.
type queue struct {
	tape   tape
	writer sync.WaitGroup

	guard   sync.Mutex // of the rest, while the writer runs
	at      int64      // where unsaved goes
	unsaved []byte
	since   time.Time // when the oldest of it came
	running bool
	failed  bool
}

func (q *queue) write(at int64, records []byte, sync bool) error {
	if !sync && q.accept(at, records) {
		return nil
	}
	q.writer.Wait()
	if len(q.unsaved) == 0 {
		q.at = at
	}
	err := q.tape.write(q.at, slices.Concat(q.unsaved, records), sync)
	q.failed = err != nil
	if err == nil {
		q.unsaved = nil
	}
	return err
}

// accept queues records, unless the writer is failing or too far behind.
func (q *queue) accept(at int64, records []byte) bool {
	q.guard.Lock()
	defer q.guard.Unlock()
	if q.failed || q.running && time.Since(q.since) >= maxLead {
		return false
	}
	q.unsaved = append(q.unsaved, records...)
	if !q.running {
		q.at, q.since, q.running = at, time.Now(), true
		q.writer.Go(q.drain)
	}
	return true
}

func (q *queue) drain() {
	q.guard.Lock()
	defer q.guard.Unlock()
	for len(q.unsaved) > 0 && !q.failed {
		at, batch, began := q.at, q.unsaved, time.Now()
		q.guard.Unlock()
		err := q.tape.write(at, batch, false)
		q.guard.Lock()
		q.failed = err != nil
		if err == nil {
			q.at = at + int64(len(batch))
			q.unsaved = q.unsaved[len(batch):]
			q.since = began
		}
	}
	q.running = false
}

func (q *queue) close() (err error) {
	q.writer.Wait()
	if len(q.unsaved) > 0 {
		err = q.write(q.at, nil, true)
	}
	return errors.Join(err, q.tape.close())
}
