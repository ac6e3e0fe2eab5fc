package store

import (
	"bytes"
	"errors"
	"io"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// errDuplicate says that a store has the very file that is being imported.
var errDuplicate = errors.New("that run is here already")

// importedMark ends the ID of a run that may be another player's.
const importedMark = "-imported"

// ImportRun adds a copy of a file as a new run, if it reads as one and passes a check.
func (s *Store) ImportRun(from io.Reader, now time.Time, check func(*runfile.File) error) error {
	var data bytes.Buffer
	file, err := runfile.Read(io.TeeReader(from, &data))
	if err == nil {
		err = check(file)
	}
	if err != nil {
		return err
	}
	records, err := s.Records(All)
	if err != nil {
		return err
	}
	for _, r := range records {
		if r.Seed != file.Seed || r.Turns != len(file.Steps) {
			continue
		}
		if ours, _ := s.read(s.RunPath(r.ID), runfile.MaxBytes); bytes.Equal(ours, data.Bytes()) {
			return errDuplicate
		}
	}
	journal := s.newRun(now, importedMark)
	return errors.Join(journal.Append(data.Bytes(), true), journal.Close())
}

// ExportRun gives the player a copy of a run's file, and says where it is.
func (s *Store) ExportRun(id string) (string, error) {
	data, err := s.read(s.RunPath(id), runfile.MaxBytes)
	if err != nil {
		return "", err
	}
	return s.backend.handOver("exports", id+runSuffix, data)
}

// ExportProgress gives the player a file of what they have unlocked, and says where it is.
func (s *Store) ExportProgress(text []byte, now time.Time) (path string, err error) {
	err = numbered(now, func(name string) (err error) {
		path, err = s.backend.handOver("exports", "progress-"+name+".toml", text)
		return err
	})
	return path, err
}

// SaveScreenshot gives the player a PNG, and says where it is.
func (s *Store) SaveScreenshot(png []byte, now time.Time) (path string, err error) {
	err = numbered(now, func(name string) (err error) {
		path, err = s.backend.handOver("screenshots", name+".png", png)
		return err
	})
	return path, err
}

// SaveShareLine keeps a line where it can be copied from, and returns the path.
func (s *Store) SaveShareLine(line string) (string, error) {
	path := s.backend.path("daily.txt")
	return path, s.backend.replace(path, []byte(line+"\n"))
}
