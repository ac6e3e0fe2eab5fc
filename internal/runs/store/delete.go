package store

import (
	"errors"
	"io/fs"
)

// DeleteRun removes a run's file. What one of the player's came to is kept, for the tally and the daily.
func (s *Store) DeleteRun(id string) error {
	path := s.RunPath(id)
	file, err := s.backend.reopen(path)
	if errors.Is(err, fs.ErrNotExist) {
		return s.Refresh()
	} else if err != nil {
		return err
	}
	return errors.Join(s.deleteLocked(id), file.close())
}

func (s *Store) deleteLocked(id string) error {
	l := s.lockLedger()
	defer l.guard.Unlock()
	if e := l.check(id); e != nil {
		// If there is only no room, deleting the run makes some.
		if refusal, is := errors.AsType[leftAlone](l.save()); is && e.unsaved && e.mine() {
			return refusal
		}
	}
	if err := s.backend.remove(s.RunPath(id)); err != nil {
		return err
	}
	l.match(id, stamp{}, 0)
	_ = l.save() // it is tried again
	return nil
}
