package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

const (
	runsFolder, runSuffix = "runs", ".run"
	// nameLayout starts the name of every file that is made for a time, which is in UTC.
	nameLayout = "2006-01-02-150405"
)

// RunPath returns where a run's file is.
func (s *Store) RunPath(id string) string { return s.backend.path(runsFolder, id+runSuffix) }

// RunID returns the ID of the run at one of [Store.RunPath]'s paths.
func RunID(path string) string { return strings.TrimSuffix(filepath.Base(path), runSuffix) }

// numbered tries names for a time until one is not taken.
func numbered(now time.Time, create func(name string) error) error {
	first := now.UTC().Format(nameLayout)
	for name, n := first, 2; ; name, n = fmt.Sprintf("%s-%d", first, n), n+1 {
		if err := create(name); !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

// ReadRun is [Store.ReadRun] for a file anywhere on the disk.
func ReadRun(path string) (*runfile.File, error) { return At("").ReadRun(path) }

// ReadRun reads a run file, and changes nothing.
func (s *Store) ReadRun(path string) (*runfile.File, error) {
	file, err := s.backend.open(path)
	if err != nil {
		return nil, err
	}
	read, err := runfile.Read(file)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, s.about(path, err)
	}
	return read, nil
}

// Hidden reports whether the player has no way to see the store's files, so that no message should name one.
func (s *Store) Hidden() bool { return s.backend.hidden() }

// about names a file in an error, unless it is one that the player cannot see.
func (s *Store) about(name string, err error) error {
	if s.Hidden() {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}
