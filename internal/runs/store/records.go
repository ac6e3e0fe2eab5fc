package store

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// All asks for every record.
const All = math.MaxInt

// Record is what a list shows of a stored run.
type Record struct {
	// ID is its file's name, without the suffix.
	ID     string
	Played time.Time

	runfile.Label
	runfile.Variant
	Seed    uint64
	OwnMap  bool
	Turns   int
	Summary *runfile.Summary
	// Yard is the one that a run of yards has reached, from 1.
	Yard int
	// Resumable says that it is unfinished, and no copy has carried it on.
	Resumable bool
	// Deleted says that its file is gone, and only this record is left.
	Deleted bool
	// Fault is why some or all of the file cannot be read.
	Fault error
}

// listRuns returns each run's ID and time, the last played first.
func (s *Store) listRuns() (records []Record, err error) {
	files, err := s.backend.list(s.backend.path(runsFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for name, written := range files {
		if id, isRun := strings.CutSuffix(name, runSuffix); isRun {
			records = append(records, Record{ID: id, Played: written})
		}
	}
	slices.SortFunc(records, func(a, b Record) int { return cmp.Or(b.Played.Compare(a.Played), cmp.Compare(b.ID, a.ID)) })
	return records, err
}

// Records returns up to some of the runs, the last played first. It replays none.
func (s *Store) Records(most int) ([]Record, error) {
	records, err := s.listRuns()
	records = records[:min(most, len(records))]
	rescued := map[string]bool{}
	for i := range records {
		records[i].fill(s)
		rescued[records[i].Rescues] = true
	}
	for i := range records {
		records[i].Resumable = records[i].Resumable && !rescued[records[i].ID]
	}
	return records, err
}

func (r *Record) fill(s *Store) {
	file, err := s.ReadRun(s.RunPath(r.ID))
	if err != nil {
		r.Fault = cmp.Or(errors.Unwrap(err), err) // without the path
		return
	}
	r.Label, r.Variant, r.Seed, r.OwnMap = file.Label, file.Variant, file.Seed, file.Map != ""
	r.Turns, r.Summary, r.Resumable, r.Fault = len(file.Steps), file.Summary, !file.Ended, file.Damage
	r.Yard = file.Yard()
}
