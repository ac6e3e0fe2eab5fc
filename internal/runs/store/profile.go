package store

import (
	"crypto/rand"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

const (
	profileKind           = "profile"
	idFact, inheritedFact = "id ", "inherited "
)

// profile says which runs are the player's.
type profile struct {
	// ids are those that the player's runs may carry. There are several only if two copies of
	// the game each made one while neither could save. New runs get the first.
	ids []string
	// inherited has the IDs of the runs that were there before the profile was.
	inherited map[string]bool
}

func randomID() string { return strings.ToLower(rand.Text()[:16]) }

// takeID takes in a fact if it gives an id, and reports whether it does.
func (p *profile) takeID(fact string) bool {
	id, is := strings.CutPrefix(fact, idFact)
	if is && !slices.Contains(p.ids, id) {
		p.ids = append(p.ids, id)
	}
	return is
}

// take adds a file's facts, and reports whether it is whole. The ids come last, to show that.
func (p *profile) take(read sheet) (whole bool) {
	for _, fact := range read.facts {
		if quoted, is := strings.CutPrefix(fact, inheritedFact); is {
			if id, err := strconv.Unquote(quoted); err == nil {
				p.inherited[id] = true
			}
		}
		whole = p.takeID(fact)
	}
	return whole && !read.damaged
}

func (p *profile) appendIDs(dst []byte) []byte {
	for _, id := range p.ids {
		dst = appendFact(dst, idFact+id)
	}
	return dst
}

func (p *profile) text() []byte {
	text := sheetHeading(profileKind)
	for _, id := range slices.Sorted(maps.Keys(p.inherited)) {
		text = appendFact(text, inheritedFact+strconv.Quote(id))
	}
	return p.appendIDs(text)
}

// NewLabel returns the label of a run that the player starts now, which is the daily one of a
// date if that is given.
func (s *Store) NewLabel(now time.Time, daily string) runfile.Label {
	l := s.lockLedger()
	defer l.guard.Unlock()
	return runfile.Label{Started: now.UTC(), Daily: daily, Profile: l.profile.ids[0], Serial: randomID()}
}
