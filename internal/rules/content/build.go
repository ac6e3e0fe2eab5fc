package content

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
)

// Tab changes whatever is fired from one place in the queue. [Spell.With] says how.
type Tab struct {
	// ID is its place in [Rules.Tabs].
	ID                  int
	Name, About, Sprite string
	// Count is added to the length of the count before its place fires.
	Count int
}

// String returns its name, or nothing for nil.
func (t *Tab) String() string {
	if t == nil {
		return ""
	}
	return t.Name
}

// Changes reports whether it would make any difference on a can's place.
func (t *Tab) Changes(can *Spell) bool { return t.Count != 0 || can.With(t) != can }

// CountBefore returns the length of the count before a place with a tab, which may be nil, given
// what it would be without.
func CountBefore(tab *Tab, length int) int {
	if tab != nil {
		length += tab.Count
	}
	return min(max(length, campaign.MinCount), campaign.MaxCount)
}

// Lining is a rule that holds for the hero. Its fields are the keys of the same names.
type Lining struct {
	Name, About, Sprite              string
	Shove                            int
	CounterKeepsCan, CounterTakesAll bool
	NoPrize                          bool
	Deals, Takes                     []Modifier
	Triggers                         []*Trigger
}

// String returns its name.
func (l *Lining) String() string { return l.Name }

// Linings are those that the hero holds.
type Linings []*Lining

// Shove returns how many tiles a shove sends a body.
func (all Linings) Shove() int {
	tiles := 1
	for _, l := range all {
		tiles += l.Shove
	}
	return tiles
}

// CounterReplaces reports whether a stolen spell fires in place of the front can.
func (all Linings) CounterReplaces(rules *Rules) bool {
	return rules.CounterReplaces && !slices.ContainsFunc(all, func(l *Lining) bool { return l.CounterKeepsCan })
}

// CounterTakesAll reports whether a counter swallows every spell that marks the hero's tile.
func (all Linings) CounterTakesAll() bool {
	return slices.ContainsFunc(all, func(l *Lining) bool { return l.CounterTakesAll })
}

// With returns the spell as it fires from a place with a tab, which may be nil, in place of any that
// it has. That is the bare spell if the tab does nothing to it.
func (s *Spell) With(tab *Tab) *Spell {
	if s.Tab != nil {
		s = s.Bare
	}
	if tab == nil || s.fitted == nil {
		return s
	}
	return s.fitted[tab.ID]
}

// IsLarge reports whether it is the large form of a can.
func (s *Spell) IsLarge() bool { return s.Small != nil && s.Small != s.With(nil) }

// InPlaceOf returns the form that a can takes as it replaces another. It is large if that is the same
// can, or a large one, so that a grown bin still has reason to change.
func (s *Spell) InPlaceOf(old *Spell) *Spell {
	if s.Large != nil && (old.Small == s || old.IsLarge()) {
		return s.Large
	}
	return s
}

// AppendTiles appends all that it covers as the hero fires it, each tile once.
func (s *Spell) AppendTiles(
	dst []image.Point, ground spell.Ground, from image.Point, way grid.Direction,
) []image.Point {
	if len(s.Ways) == 0 {
		return s.Shape.AppendTiles(dst, ground, from, way)
	}
	start := len(dst)
	for _, veer := range s.Ways {
		done := len(dst)
		dst = s.Shape.AppendTiles(dst, ground, from, veer.From(way))
		repeats := func(p image.Point) bool { return slices.Contains(dst[start:done], p) }
		dst = dst[:done+len(slices.DeleteFunc(dst[done:], repeats))]
	}
	return dst
}
