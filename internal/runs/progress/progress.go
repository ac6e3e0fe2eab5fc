// Package progress is what a player has met and done, and so what is open to them. It is a
// pure fold over the views and events of runs, so live play and a replay come to the same.
// Package unlocks keeps it between launches.
//
// To show it, take a campaign's [Record] from screen.App.Progress, or within package screen
// from u.progress.of(rules), and ask:
//
//	record.Has(progress.Enemy, creature.Name)  // and Can, LargeCan, Tab, Lining, Terrain
//	record.IsOpen(bin)                         // for each of the campaign's Bins
//	bin.Feat.String(), record.Towards(bin.Feat), bin.Feat.Count
//	record.MostMissedWon(rules, bin)
//
// A stored run's campaign has no Bins, so take them from the campaign that is on offer.
// The setting OpenAll opens everything, and is for the caller to honour.
package progress

import (
	"maps"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
)

// Kind is a sort of thing that can be met.
type Kind uint8

// The kinds. Enemy takes in props and traps. A LargeCan has the name of its small form.
const (
	Enemy Kind = iota
	Can
	LargeCan
	Tab
	Lining
	Terrain

	// Kinds is how many there are.
	Kinds
)

// Measure is a deed, counted over a span.
type Measure struct {
	Deed   campaign.Deed
	Within campaign.Span
}

// Record is a player's progress in one campaign, whatever its edition and difficulty. It only
// grows. Its lists and maps are shared, and must not be changed. The zero Record is a new player's.
type Record struct {
	// Met has the names of each kind, sorted.
	Met [Kinds][]string
	// Best has the most of each measure, whether or not any feat asks for it.
	Best map[Measure]int
	// Won has the most missed collections that each bin has won with, by [campaign.Campaign.Bin].
	Won map[string]int
}

// Has reports whether a thing has been met.
func (r Record) Has(kind Kind, name string) bool {
	_, found := slices.BinarySearch(r.Met[kind], name)
	return found
}

// Towards returns the best try at a feat, up to its count.
func (r Record) Towards(feat campaign.Feat) int {
	return min(int(feat.Count), r.Best[Measure{feat.Deed, feat.Within}])
}

// IsOpen reports whether a bin's feat is done, or it has none.
func (r Record) IsOpen(bin campaign.Bin) bool { return r.Towards(bin.Feat) == int(bin.Feat.Count) }

// MostMissedWon returns the most missed collections of a win with one of a campaign's bins.
func (r Record) MostMissedWon(rules *campaign.Campaign, bin campaign.Bin) (missed int, won bool) {
	name := bin.Name
	if name == rules.Bins[0].Name {
		name = ""
	}
	missed, won = r.Won[name]
	return missed, won
}

// MissedOpen returns how many of a campaign's missed collections are open: one more than any bin
// has won with.
func (r Record) MissedOpen(rules *campaign.Campaign) (open int) {
	for _, missed := range r.Won {
		open = max(open, missed+1)
	}
	return min(open, len(rules.Missed))
}

// With returns all that is in either. The order makes no difference, nor does adding one twice.
func (r Record) With(other Record) Record {
	for kind, names := range other.Met {
		both := slices.Concat(r.Met[kind], names)
		slices.Sort(both)
		r.Met[kind] = slices.Compact(both)
	}
	r.Best, r.Won = greater(r.Best, other.Best), greater(r.Won, other.Won)
	return r
}

// Equal reports whether two have the same.
func (r Record) Equal(other Record) bool {
	sameMet := slices.EqualFunc(r.Met[:], other.Met[:], slices.Equal)
	return sameMet && maps.Equal(r.Best, other.Best) && maps.Equal(r.Won, other.Won)
}

func greater[K comparable](a, b map[K]int) map[K]int {
	both := map[K]int{}
	maps.Copy(both, a)
	for key, number := range b {
		both[key] = max(both[key], number)
	}
	return both
}

// Progress has a [Record] for each campaign, by its ID. It is shared, and must not be changed.
type Progress map[string]Record

// Of returns a campaign's record.
func (p Progress) Of(rules *campaign.Campaign) Record { return p[rules.ID()] }

// With is [Record.With] for each campaign.
func (p Progress) With(other Progress) Progress {
	both := Progress{}
	maps.Copy(both, p)
	for name, record := range other {
		both[name] = both[name].With(record)
	}
	return both
}

// Equal reports whether two have the same.
func (p Progress) Equal(other Progress) bool { return maps.EqualFunc(p, other, Record.Equal) }
