package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"github.com/binday-game/binday/internal/run"
)

const runSuffix = ".run"

func (s *Store) runsFolder() string { return filepath.Join(s.folder, "runs") }

// RunPath returns where a run's file is.
func (s *Store) RunPath(id string) string { return filepath.Join(s.runsFolder(), id+runSuffix) }

// NewRun returns the journal of a run that starts now. Its file is made by the
// first write, so a run that is never played leaves none.
func (s *Store) NewRun(now time.Time) *Journal {
	return &Journal{create: func() (*os.File, error) {
		return createNumbered(s.runsFolder(), now, runSuffix)
	}}
}

// createNumbered makes a file named for a time, and never replaces one.
func createNumbered(folder string, now time.Time, suffix string) (*os.File, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	stamp := now.UTC().Format("2006-01-02-150405")
	for name, n := stamp, 2; ; name, n = fmt.Sprintf("%s-%d", stamp, n), n+1 {
		if file, err := createNew(filepath.Join(folder, name+suffix)); !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}

func createNew(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
}

// ReadRun reads a run file, and changes nothing.
func ReadRun(path string) (*run.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	read, err := run.Read(file)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return read, nil
}

// SaveScreenshot keeps a PNG, and returns its path.
func (s *Store) SaveScreenshot(png []byte, now time.Time) (string, error) {
	file, err := createNumbered(filepath.Join(s.folder, "screenshots"), now, ".png")
	if err != nil {
		return "", err
	}
	_, err = file.Write(png)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

// SaveShareLine keeps a line where it can be copied from, and returns the path.
func (s *Store) SaveShareLine(line string) (string, error) {
	path := filepath.Join(s.folder, "daily.txt")
	return path, atomic.WriteFile(path, strings.NewReader(line+"\n"))
}
