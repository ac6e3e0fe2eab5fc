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
type backgroundFile struct {
	file   lockedFile
	writer sync.WaitGroup

	guard   sync.Mutex // of the rest, while the writer runs
	at      int64      // where unsaved goes
	unsaved []byte
	since   time.Time // when the oldest of it came
	running bool
	failed  bool
}

func (b *backgroundFile) write(at int64, records []byte, sync bool) error {
	if !sync && b.accept(at, records) {
		return nil
	}
	b.writer.Wait()
	if len(b.unsaved) == 0 {
		b.at = at
	}
	err := b.file.write(b.at, slices.Concat(b.unsaved, records), sync)
	b.failed = err != nil
	if err == nil {
		b.unsaved = nil
	}
	return err
}

// accept queues records, unless the writer is failing or too far behind.
func (b *backgroundFile) accept(at int64, records []byte) bool {
	b.guard.Lock()
	defer b.guard.Unlock()
	if b.failed || b.running && time.Since(b.since) >= maxLead {
		return false
	}
	b.unsaved = append(b.unsaved, records...)
	if !b.running {
		b.at, b.since, b.running = at, time.Now(), true
		b.writer.Go(b.drain)
	}
	return true
}

func (b *backgroundFile) drain() {
	b.guard.Lock()
	defer b.guard.Unlock()
	for len(b.unsaved) > 0 && !b.failed {
		at, batch, began := b.at, b.unsaved, time.Now()
		b.guard.Unlock()
		err := b.file.write(at, batch, false)
		b.guard.Lock()
		b.failed = err != nil
		if err == nil {
			b.at = at + int64(len(batch))
			b.unsaved = b.unsaved[len(batch):]
			b.since = began
		}
	}
	b.running = false
}

func (b *backgroundFile) close() (err error) {
	b.writer.Wait()
	if len(b.unsaved) > 0 {
		err = b.write(b.at, nil, true)
	}
	return errors.Join(err, b.file.close())
}
