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

const runsFolder, runSuffix = "runs", ".run"

// RunPath returns where a run's file is.
func (s *Store) RunPath(id string) string { return s.backend.path(runsFolder, id+runSuffix) }

// RunID returns the ID of the run at one of [Store.RunPath]'s paths.
func RunID(path string) string { return strings.TrimSuffix(filepath.Base(path), runSuffix) }

// numbered tries names for a time until one is not taken.
func numbered(now time.Time, create func(name string) error) error {
	stamp := now.UTC().Format("2006-01-02-150405")
	for name, n := stamp, 2; ; name, n = fmt.Sprintf("%s-%d", stamp, n), n+1 {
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
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return read, nil
}
