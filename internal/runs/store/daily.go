package store

import (
	"slices"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// DailyTry returns the player's one try at a date's daily run, if they have taken it.
func (s *Store) DailyTry(date string, variant runfile.Variant) (try Record, taken bool, err error) {
	records, err := s.Records(All)
	for _, r := range slices.Backward(records) {
		if r.Daily == date && r.Variant == variant {
			return r, true, err
		}
	}
	return Record{}, false, err
}
