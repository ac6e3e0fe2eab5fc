package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// errDuplicate says that a store has the very file that is being imported.
var errDuplicate = errors.New("that run is here already")

// importedMark ends the ID of a run that may be another player's.
const importedMark = "-imported"

func isImport(id string) bool { return strings.HasSuffix(id, importedMark) }

// ImportRun adds a copy of a file as a new run, if it reads as one and passes a check.
func (s *Store) ImportRun(from io.Reader, now time.Time, check func(*runfile.File) error) (Record, error) {
	var data bytes.Buffer
	file, err := runfile.Read(io.TeeReader(from, &data))
	if err == nil {
		err = check(file)
	}
	if err == nil {
		err = s.Refresh()
	}
	if err != nil {
		return Record{}, err
	}
	l := s.lockLedger()
	defer l.guard.Unlock()
	if l.has(file, data.Bytes()) {
		return Record{}, errDuplicate
	}
	journal := s.newRun(now, importedMark)
	if err := errors.Join(journal.Append(data.Bytes(), true), journal.Close()); err != nil {
		return Record{}, err
	}
	e, err := l.look(RunID(journal.path))
	if err != nil {
		return Record{}, err
	}
	_ = l.save() // the file's name says that it was imported
	l.rank()
	return e.record(), nil
}

// has reports whether a file is there already, byte for byte.
func (l *ledger) has(file *runfile.File, data []byte) bool {
	return slices.ContainsFunc(l.rank().entries, func(e *entry) bool {
		if e.listed.size != int64(len(data)) || !e.unread() && e.seed != file.Seed {
			return false
		}
		ours, _ := l.store.read(l.store.RunPath(e.id), runfile.MaxBytes)
		return bytes.Equal(ours, data)
	})
}

// ExportPlayed gives the player all of a run that they are playing, whether or not it could be
// saved, and says where it is.
func (s *Store) ExportPlayed(j *Journal, now time.Time) (string, error) {
	return s.exportRun(j.path, slices.Concat(j.written, j.refused), now)
}

// exportRun names the copy for the run's file or, if it has none or that name is taken, for the time.
func (s *Store) exportRun(path string, data []byte, now time.Time) (where string, err error) {
	export := func(id string) error {
		where, err = s.backend.handOver("exports", id+runSuffix, data)
		return err
	}
	if path == "" || errors.Is(export(RunID(path)), fs.ErrExist) {
		err = numbered(now, export)
	}
	return where, err
}

// ExportRun gives the player a copy of a run's file, and says where it is.
func (s *Store) ExportRun(id string, now time.Time) (string, error) {
	data, err := s.read(s.RunPath(id), runfile.MaxBytes)
	if err != nil {
		return "", err
	}
	return s.exportRun(s.RunPath(id), data, now)
}
