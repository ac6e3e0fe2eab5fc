package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// moment is a time in microseconds since 1970, or 0 for none.
type moment int64

func momentOf(t time.Time) moment {
	if t.IsZero() {
		return 0
	}
	return moment(t.UnixMicro())
}

func (m moment) time() time.Time {
	if m == 0 {
		return time.Time{}
	}
	return time.UnixMicro(int64(m)).UTC()
}

// row is what the ledger knows of one run under one file name.
type row struct {
	// key is the same for every copy of a run. It is empty if the file is unread or unreadable.
	id, key string
	contents
	standingFacts
}

// contents is what a file held when it was last read.
type contents struct {
	stamp          stamp
	started        moment
	seed           uint64
	profile, daily string
	variant        runfile.Variant
	ownMap, ended  bool
	turns, yard    int
	fault          string
	end            ending
}

// ending is a run's summary, or nothing. Most of it stays as JSON until it is shown.
type ending struct {
	won   bool
	score int
	json  string
}

func (e ending) known() bool { return e.json != "" }

func (e ending) summary() *runfile.Summary {
	var summary runfile.Summary
	if json.Unmarshal([]byte(e.json), &summary) != nil {
		return nil
	}
	return &summary
}

// standingFacts are what no file can say of itself, and what outlasts the file.
type standingFacts struct {
	// since is when the run became the player's, if it is: inheritedSince or later.
	since moment
	// played is when they last played it here. order is the same, but never goes back as a clock may.
	played, order moment
	// reached is the most turns that it has had, and result how it first ended.
	reached int
	result  ending
	// follows is the ID of the file that this one carries on.
	follows string
}

// inheritedSince is before anything that happens under a profile.
const inheritedSince moment = 1

func (f standingFacts) mine() bool { return f.since != 0 }

// with joins what two copies of the game know. Where only one can be right, the receiver is.
func (f standingFacts) with(other standingFacts) standingFacts {
	if !f.mine() || other.mine() && other.since < f.since {
		f.since = other.since
	}
	if other.order > f.order {
		f.played, f.order = other.played, other.order
	}
	if !f.result.known() {
		f.reached, f.result = max(f.reached, other.reached), other.result
	}
	f.follows = cmp.Or(f.follows, other.follows)
	return f
}

// clip keeps a file's long texts from swelling the ledger.
func clip(texts ...*string) {
	const most = 200
	for _, text := range texts {
		*text = fmt.Sprintf("%.*s", most, *text)
	}
}

func clipped(v runfile.Variant) runfile.Variant {
	clip(&v.Title, &v.Difficulty, &v.Edition, &v.Bin, &v.BinTitle)
	return v
}

func endingOf(summary *runfile.Summary) ending {
	if summary == nil {
		return ending{}
	}
	const mostNames = 32
	s := *summary
	s.Cans, s.Linings = s.Cans[:min(len(s.Cans), mostNames)], s.Linings[:min(len(s.Linings), mostNames)]
	clip(&s.Cause)
	for _, names := range [][]string{s.Cans, s.Linings} {
		for i := range names {
			clip(&names[i])
		}
	}
	return ending{s.Won, s.Score, jsonOf(s)}
}

func jsonOf[T runfile.Variant | runfile.Summary](value T) string {
	text, _ := json.Marshal(value) // neither holds anything that could fail
	return string(text)
}

// startOf returns the time that a name gives. An import's is only when it came.
func startOf(id string) moment {
	started, err := time.Parse(nameLayout, id[:min(len(id), len(nameLayout))])
	if err != nil || isImport(id) {
		return 0
	}
	return momentOf(started)
}

// readRow reads a run's file. The stamp must be from before.
func (s *Store) readRow(id string, at stamp) row {
	r := row{id: id, contents: contents{stamp: at, started: startOf(id)}}
	file, err := s.ReadRun(s.RunPath(id))
	if err != nil {
		r.fault = withoutPath(err).Error()
		return r
	}
	r.key = keyOf(id, file.Header)
	r.started = cmp.Or(momentOf(file.Started), r.started)
	r.seed, r.profile, r.daily, r.variant = file.Seed, file.Profile, file.Daily, clipped(file.Variant)
	r.ownMap, r.ended, r.turns, r.yard = file.Map != "", file.Ended, len(file.Steps), file.Yard()
	r.end = endingOf(file.Summary)
	r.reached, r.result = r.turns, r.end
	if !isImport(id) {
		r.follows = file.Rescues
	}
	if file.Damage != nil {
		r.fault = file.Damage.Error()
	}
	clip(&r.profile, &r.daily, &r.follows)
	return r
}

// keyOf tells runs apart. One that has no time, as a bot's has not, goes by its file's name.
func keyOf(id string, h runfile.Header) string {
	name := ""
	if h.Started.IsZero() {
		name = cmp.Or(h.Rescues, id)
	}
	hash := fnv.New64a()
	_, _ = fmt.Fprintf(hash, "%d %d %q", momentOf(h.Started), h.Seed, []string{name, h.Profile, h.Serial, h.Daily, h.Title})
	return fmt.Sprintf("%016x", hash.Sum64())
}
