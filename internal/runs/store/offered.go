package store

import (
	"errors"
	"slices"
	"strings"
)

const (
	offeredName = "lessons.txt"
	// The file is this line, and then a campaign's name on each.
	offeredHeading  = "binday lessons 1"
	maxOfferedBytes = 1 << 16
)

// LessonsOffered reports whether the player has been offered a campaign's lessons. If that
// cannot be read, it says so too, so that they are not offered at every launch.
func (s *Store) LessonsOffered(campaign string) bool {
	names, err := s.offered()
	return err != nil || slices.Contains(names, campaign)
}

// NoteLessonsOffered adds to those campaigns. A file that cannot be read is left as it is.
func (s *Store) NoteLessonsOffered(campaign string) error {
	names, err := s.offered()
	if err != nil || slices.Contains(names, campaign) {
		return err
	}
	lines := slices.Concat([]string{offeredHeading}, names, []string{campaign, ""})
	return s.backend.replace(s.backend.path(offeredName), []byte(strings.Join(lines, "\n")))
}

func (s *Store) offered() ([]string, error) {
	text, err := s.readIfThere(offeredName, maxOfferedBytes)
	lines := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
	switch {
	case err != nil || len(lines) == 0:
		return nil, err
	case lines[0] != offeredHeading:
		return nil, errors.New(offeredName + " is not in a format that this release reads")
	}
	return lines[1:], nil
}
