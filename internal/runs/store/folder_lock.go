package store

import (
	"errors"
	"io/fs"
	"sync/atomic"

	"github.com/gofrs/flock"
)

// ErrNoLocks is the warning for a store or a journal that is [Store.Lockless].
var ErrNoLocks = errors.New("this file system has no locks, so let only one copy of the game save here at a time")

// locker takes a folder's locks. Where the file system has none, it does without.
type locker struct{ lockless atomic.Bool }

// try fails with ErrInUse, or if the lock's file cannot be opened.
func (l *locker) try(lock *flock.Flock) error {
	locked, err := lock.TryLock()
	switch _, unopened := errors.AsType[*fs.PathError](err); {
	case unopened:
		return err
	case err != nil: // each system and file system has its own number for this
		l.lockless.Store(true)
	case !locked:
		return ErrInUse
	}
	return nil
}

// Lockless reports whether anything has been saved without its lock, for want of locks.
func (s *Store) Lockless() bool { return s.backend.lockless() }

// Lockless is [Store.Lockless] for the place of a journal's file.
func (j *Journal) Lockless() bool { return j.backend.lockless() }
