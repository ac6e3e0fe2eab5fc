package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"github.com/gofrs/flock"
)

// fileTape is a run file on a disk.
type fileTape struct {
	path string
	file *os.File // nil until it is written to
	lock *flock.Flock
	size int64 // of what is whole
	torn bool  // there may be more than that
}

func (t *fileTape) acquire() error {
	// Windows would keep readers out of a locked file, so there the lock is beside it.
	t.lock = flock.New(t.path, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		t.lock = flock.New(t.path + ".lock")
	}
	locked, err := t.lock.TryLock()
	if err == nil && !locked {
		err = ErrInUse
	}
	if err != nil {
		return fmt.Errorf("%s: %w", t.path, err)
	}
	return nil
}

func (t *fileTape) write(at int64, records []byte, sync bool) (err error) {
	t.size = at
	if t.file == nil {
		t.file, err = os.OpenFile(t.path, os.O_RDWR, 0)
	} else {
		err = t.keepInPlace()
	}
	if err == nil && t.torn {
		err = t.file.Truncate(at)
	}
	if err != nil {
		return err
	}
	if _, err = t.file.WriteAt(records, at); err == nil && sync {
		err = t.file.Sync()
	}
	if err != nil {
		t.torn = t.file.Truncate(at) != nil
		return err
	}
	t.torn = false
	t.size += int64(len(records))
	return nil
}

// keepInPlace puts the file back if it has been removed, and follows it if it has
// been replaced by a copy, as a tool that syncs folders may do.
func (t *fileTape) keepInPlace() error {
	ours, err := t.file.Stat()
	if there, _ := os.Stat(t.path); err != nil || os.SameFile(ours, there) {
		return err
	}
	whole := make([]byte, t.size)
	if _, err := t.file.ReadAt(whole, 0); err != nil {
		return err
	}
	found, err := os.ReadFile(t.path)
	if errors.Is(err, fs.ErrNotExist) {
		err = anywhere.replace(t.path, whole)
	} else if err == nil && !bytes.Equal(found, whole) {
		err = errors.New("its file has been replaced by another")
	}
	if err != nil {
		return err
	}
	file, err := os.OpenFile(t.path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	_ = t.lock.Close() // it is of the old file
	if err := t.acquire(); err != nil {
		return errors.Join(err, file.Close())
	}
	old := t.file
	t.file = file
	return old.Close()
}

func (t *fileTape) close() (err error) {
	switch {
	case t.file == nil:
	case t.size == 0:
		err = errors.Join(t.file.Close(), os.Remove(t.path))
	default:
		err = t.keepInPlace()
		err = errors.Join(err, t.file.Sync(), t.file.Close())
	}
	t.file = nil
	return errors.Join(err, t.lock.Close())
}
