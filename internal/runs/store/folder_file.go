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

// folderFile is a run file on a disk.
type folderFile struct {
	folder folder
	path   string
	file   *os.File // nil until it is written to
	lock   *flock.Flock
	size   int64 // of what is whole
	torn   bool  // there may be more than that
}

func (f *folderFile) acquire() error {
	// Windows would keep readers out of a locked file, so there the lock is beside it.
	f.lock = flock.New(f.path, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		f.lock = flock.New(f.path + ".lock")
	}
	if err := f.folder.locker.try(f.lock); err != nil {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	return nil
}

func (f *folderFile) write(at int64, records []byte, sync bool) (err error) {
	f.size = at
	if f.file == nil {
		f.file, err = os.OpenFile(f.path, os.O_RDWR, 0)
	} else {
		err = f.keepInPlace()
	}
	if err == nil && f.torn {
		err = f.file.Truncate(at)
	}
	if err != nil {
		return err
	}
	if _, err = f.file.WriteAt(records, at); err == nil && sync {
		err = f.file.Sync()
	}
	if err != nil {
		f.torn = f.file.Truncate(at) != nil
		return err
	}
	f.torn = false
	f.size += int64(len(records))
	return nil
}

// keepInPlace puts the file back if it has been removed, and follows it if it has
// been replaced by a copy, as a tool that syncs folders may do.
func (f *folderFile) keepInPlace() error {
	ours, err := f.file.Stat()
	if there, _ := os.Stat(f.path); err != nil || os.SameFile(ours, there) {
		return err
	}
	whole := make([]byte, f.size)
	if _, err := f.file.ReadAt(whole, 0); err != nil {
		return err
	}
	found, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		err = f.folder.replace(f.path, whole)
	} else if err == nil && !bytes.Equal(found, whole) {
		err = errors.New("its file has been replaced by another")
	}
	if err != nil {
		return err
	}
	file, err := os.OpenFile(f.path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	_ = f.lock.Close() // it is of the old file
	if err := f.acquire(); err != nil {
		return errors.Join(err, file.Close())
	}
	old := f.file
	f.file = file
	return old.Close()
}

func (f *folderFile) close() (err error) {
	switch {
	case f.file == nil:
	case f.size == 0:
		err = errors.Join(f.file.Close(), os.Remove(f.path))
	default:
		err = f.keepInPlace()
		err = errors.Join(err, f.file.Sync(), f.file.Close())
	}
	f.file = nil
	err = errors.Join(err, f.lock.Close())
	if beside := f.lock.Path(); beside != f.path {
		_ = os.Remove(beside) // Windows refuses if another copy has opened it since
	}
	return err
}
