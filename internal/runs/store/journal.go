package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/safefile"
)

// ErrInUse says that another process, or tab, is adding to a run.
var ErrInUse = errors.New("the run is open in another copy of the game")

// lockedFile is a run's file in some backend, locked for one writer.
type lockedFile interface {
	// write puts records after the bytes that are whole, all or none.
	write(at int64, records []byte, sync bool) error
	// close syncs and unlocks. It removes a file that was made and never written to.
	close() error
}

// Journal adds to one run file. It holds a lock on it until it is closed, so that
// only one process ever does.
type Journal struct {
	backend backend
	create  func() error               // if the file is new, and in a store
	begin   func(records []byte) error // if it is new, and the user has named it
	path    string
	file    lockedFile
	size    int64 // of what is whole
	ahead   bool
	// playing is set for a run that is played from the menus. Then written has the whole
	// file, and refused what the last write failed to add.
	playing          *playing
	written, refused []byte
}

func (j *Journal) createAt(path string) error {
	made, err := j.backend.create(path)
	if err == nil {
		j.path, j.file = path, made
	}
	return err
}

// NewJournal returns a journal whose first write makes a file, whole or not at all, and
// fails if there is one already.
func NewJournal(path string) *Journal {
	j := &Journal{backend: folderAt(anywhere)}
	j.begin = func(records []byte) error { return j.beginAt(path, records) }
	return j
}

// beginAt makes a file that holds its first records from the moment that it has a name.
func (j *Journal) beginAt(path string, records []byte) error {
	if err := safefile.Create(path, bytes.NewReader(records)); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and a run is never overwritten", path)
	} else if err != nil {
		return err
	}
	file, err := j.backend.reopen(path)
	if err != nil {
		return err
	}
	size := int64(len(records))
	// Writing nothing opens the file, so that it can be put back if it is removed.
	if err := file.write(size, nil, false); err != nil {
		return errors.Join(err, file.close())
	}
	j.path, j.file, j.size = path, file, size
	return nil
}

// NewRun returns the journal of a run that starts now. Its file is made by the
// first write, so a run that is never played leaves none.
func (s *Store) NewRun(now time.Time) *Journal {
	j := s.newRun(now, "")
	j.playing = &playing{store: s, now: now, own: true, fresh: true}
	return j
}

// Rescue returns the journal of a copy that carries on a damaged run. It is the player's if that is.
func (s *Store) Rescue(id string, now time.Time) *Journal {
	j := s.newRun(now, "")
	damaged, _ := s.Record(id)
	j.playing = &playing{store: s, now: now, own: damaged.Standing == Own}
	return j
}

// Resume is [Store.OpenJournal] for a stored run that the player carries on now.
func (s *Store) Resume(id string, now time.Time) (*Journal, *runfile.File, error) {
	j, file, err := s.OpenJournal(s.RunPath(id))
	if err != nil {
		return nil, nil, err
	}
	if j.written, err = s.read(j.path, j.size); err != nil {
		return nil, nil, errors.Join(err, j.Close())
	}
	j.playing = &playing{store: s, now: now}
	return j, file, nil
}

// newRun ends the ID with a mark.
func (s *Store) newRun(now time.Time, mark string) *Journal {
	j := &Journal{backend: s.backend}
	j.create = func() error {
		return numbered(now, func(id string) error { return j.createAt(s.RunPath(id + mark)) })
	}
	return j
}

// OpenJournal is [Store.OpenJournal] for a file anywhere on the disk.
func OpenJournal(path string) (*Journal, *runfile.File, error) { return At("").OpenJournal(path) }

// OpenJournal locks a run file and reads it. The file is unchanged until the first
// write, which drops a torn last record. If the file's Size is 0, every write fails.
func (s *Store) OpenJournal(path string) (*Journal, *runfile.File, error) {
	locked, err := s.backend.reopen(path)
	if err != nil {
		return nil, nil, err
	}
	read, err := s.ReadRun(path)
	if err != nil {
		return nil, nil, errors.Join(err, locked.close())
	}
	return &Journal{backend: s.backend, path: path, file: locked, size: int64(read.Size)}, read, nil
}

// Path is empty until the file has been made.
func (j *Journal) Path() string { return j.path }

// RunAhead is for real time. From now on, where writing is slow, an Append without
// sync may return up to a quarter of a second before its records are safe.
func (j *Journal) RunAhead() { j.ahead = j.backend.slow() }

// Append writes whole records or, if it fails, leaves the file as it was as far as
// it can; it may then be tried again. Once it returns, a crash of the game loses
// nothing. With sync, neither does a power cut.
func (j *Journal) Append(records []byte, sync bool) error {
	if j.playing == nil {
		return j.write(records, sync)
	}
	err := j.playing.write(j, records, func() error { return j.write(records, sync) })
	if j.refused = j.refused[:0]; err != nil {
		j.refused = append(j.refused, records...)
	} else {
		j.written = append(j.written, records...)
	}
	return err
}

func (j *Journal) write(records []byte, sync bool) error {
	if j.size+int64(len(records)) > runfile.MaxBytes {
		return fmt.Errorf("the run has reached the limit of %d MiB", runfile.MaxBytes>>20)
	}
	if j.begin != nil && j.file == nil {
		return j.begin(records)
	}
	if j.create == nil && j.size == 0 {
		return errors.New("the file cannot be added to")
	}
	if j.file == nil {
		if err := j.create(); err != nil {
			return err
		}
	}
	if j.ahead {
		j.file = &backgroundFile{file: j.file}
		j.ahead = false
	}
	err := j.file.write(j.size, records, sync)
	if err == nil {
		j.size += int64(len(records))
	}
	return err
}

// Close syncs and unlocks. A file that it made and never wrote to is removed.
func (j *Journal) Close() error {
	if j.file == nil {
		return nil
	}
	err := j.file.close()
	if j.playing != nil {
		j.playing.close(j)
	}
	return err
}
