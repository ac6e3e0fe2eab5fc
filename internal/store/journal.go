package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/binday-game/binday/internal/run"
)

// ErrInUse says that another process is adding to a run.
var ErrInUse = errors.New("the run is open in another copy of the game")

// Journal adds to one run file. It holds a lock on it until it is closed, so that
// only one process ever does.
type Journal struct {
	create func() (*os.File, error) // if the file is yet to be made
	path   string
	file   *os.File
	lock   *flock.Flock
	size   int64 // of what is whole
	torn   bool  // there may be more than that
}

// NewJournal returns a journal whose first write makes a file, and fails if there
// is one already.
func NewJournal(path string) *Journal {
	return &Journal{create: func() (*os.File, error) {
		file, err := createNew(path)
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s exists already, and a run is never overwritten", path)
		}
		return file, err
	}}
}

// OpenJournal locks a run file and reads it. The file is unchanged until the first
// write, which drops a torn last record. If the file's Size is 0, every write fails.
func OpenJournal(path string) (*Journal, *run.File, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, nil, err
	}
	j := &Journal{torn: true}
	if err := j.acquire(path); err != nil {
		return nil, nil, err
	}
	read, err := ReadRun(path)
	if err != nil {
		return nil, nil, errors.Join(err, j.Close())
	}
	j.size = int64(read.Size)
	return j, read, nil
}

func (j *Journal) acquire(path string) error {
	// Windows would keep readers out of a locked file, so there the lock is beside it.
	if j.path, j.lock = path, flock.New(path, flock.SetFlag(os.O_RDONLY)); runtime.GOOS == "windows" {
		j.lock = flock.New(path + ".lock")
	}
	locked, err := j.lock.TryLock()
	if err == nil && !locked {
		err = ErrInUse
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Path is empty until the file has been made.
func (j *Journal) Path() string { return j.path }

// Append writes whole records or, if it fails, leaves the file as it was as far as
// it can; it may then be tried again. Once it returns, a crash of the game loses
// nothing. With sync, neither does a power cut.
func (j *Journal) Append(records []byte, sync bool) (err error) {
	if j.size+int64(len(records)) > run.MaxBytes {
		return fmt.Errorf("the run has reached the limit of %d MiB", run.MaxBytes>>20)
	}
	if j.create == nil && j.size == 0 {
		return errors.New("the file cannot be added to")
	}
	if err := j.open(); err != nil {
		return err
	}
	if j.torn {
		if err := j.file.Truncate(j.size); err != nil {
			return err
		}
	}
	if _, err = j.file.WriteAt(records, j.size); err == nil && sync {
		err = j.file.Sync()
	}
	if j.torn = err != nil && j.file.Truncate(j.size) != nil; err == nil {
		j.size += int64(len(records))
	}
	return err
}

func (j *Journal) open() (err error) {
	switch {
	case j.file != nil:
		err = j.keepInPlace()
	case j.create == nil:
		j.file, err = os.OpenFile(j.path, os.O_RDWR, 0)
	default:
		if j.file, err = j.create(); err != nil {
			return err
		}
		if err = j.acquire(j.file.Name()); err != nil {
			err = errors.Join(err, j.Close())
		}
	}
	return err
}

// keepInPlace puts the file back if it has been removed, and follows it if it has
// been replaced by a copy, as a tool that syncs folders may do.
func (j *Journal) keepInPlace() error {
	ours, err := j.file.Stat()
	if there, _ := os.Stat(j.path); err != nil || os.SameFile(ours, there) {
		return err
	}
	whole := make([]byte, j.size)
	if _, err := j.file.ReadAt(whole, 0); err != nil {
		return err
	}
	found, err := os.ReadFile(j.path)
	if errors.Is(err, fs.ErrNotExist) {
		err = cmp.Or(os.MkdirAll(filepath.Dir(j.path), 0o777), atomic.WriteFile(j.path, bytes.NewReader(whole)))
	} else if err == nil && !bytes.Equal(found, whole) {
		err = errors.New("its file has been replaced by another")
	}
	if err != nil {
		return err
	}
	file, err := os.OpenFile(j.path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	_ = j.lock.Close() // it is of the old file
	if err := j.acquire(j.path); err != nil {
		return errors.Join(err, file.Close())
	}
	old := j.file
	j.file = file
	return old.Close()
}

// Close syncs and unlocks. A file that it made and never wrote to is removed.
func (j *Journal) Close() (err error) {
	switch {
	case j.file == nil:
	case j.size == 0:
		err = errors.Join(j.file.Close(), os.Remove(j.path))
	default:
		err = j.keepInPlace()
		err = errors.Join(err, j.file.Sync(), j.file.Close())
	}
	j.file = nil
	if j.lock != nil {
		err = errors.Join(err, j.lock.Close())
	}
	return err
}
