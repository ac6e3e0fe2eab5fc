// Package store keeps what outlasts a launch: in files under one folder or, in a
// browser, in IndexedDB.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Store is the player's runs, best times and settings.
type Store struct {
	backend backend
	ledger  ledger
}

// stamp changes whenever a file does. It only says that a file must be read again.
type stamp struct{ size, written int64 }

// backend is where a store's files are. Its errors wrap [fs.ErrNotExist] and
// [fs.ErrExist] as the system's do.
type backend interface {
	// path names a file, for the methods below and for messages.
	path(parts ...string) string
	open(path string) (io.ReadCloser, error)
	// replace writes a file whole or not at all.
	replace(path string, data []byte) error
	// extend adds to the end of a file that there is, and whose lock is held.
	extend(path string, data []byte) error
	remove(path string) error
	stat(path string) (stamp, error)
	// list returns the files of a folder that are not empty.
	list(folder string) (map[string]stamp, error)
	// lock waits up to lockPatience for other copies of the game to let go of a name.
	lock(path string) (unlock func(), err error)
	// create makes a file and locks it, unless there is one.
	create(path string) (lockedFile, error)
	// reopen locks a file that there is, or fails with ErrInUse.
	reopen(path string) (lockedFile, error)
	// handOver gives the player a new file to keep, and says where it is.
	handOver(folder, name string, data []byte) (string, error)
	// hidden reports whether the player has no way to see the files.
	hidden() bool
	// slow reports whether a write may take longer than a frame.
	slow() bool
	// lockless reports whether it has had to do without a lock, and has nothing in its place.
	lockless() bool
}

const lockPatience = 2 * time.Second

// At returns the store in a folder, which is made when something is first written.
func At(path string) *Store { return &Store{backend: folderAt(path)} }

// Home returns the user's store: $BINDAY_HOME, or else a folder among their
// other programs' settings.
func Home() (*Store, error) {
	if folder := os.Getenv("BINDAY_HOME"); folder != "" {
		return At(folder), nil
	}
	settings, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is nowhere to save, so set BINDAY_HOME: %w", err)
	}
	return At(filepath.Join(settings, "binday")), nil
}

// read returns up to some bytes of a file.
func (s *Store) read(path string, most int64) ([]byte, error) {
	file, err := s.backend.open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, most))
	return data, errors.Join(err, file.Close())
}

// readIfThere is [Store.read] for a file at the top, which is as good as empty if it is missing.
func (s *Store) readIfThere(name string, most int64) ([]byte, error) {
	data, err := s.read(s.backend.path(name), most)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// withoutPath returns the cause of an error that names a file.
func withoutPath(err error) error {
	if named, is := errors.AsType[*fs.PathError](err); is {
		return named.Err
	}
	return cmp.Or(errors.Unwrap(err), err)
}
