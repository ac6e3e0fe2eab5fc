package view

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
)

// Yard is what a view has of a floor that is one fight. Its lists are shared, and must not
// be changed.
type Yard struct {
	// Title is what it is called, after its landmark.
	Title string
	// Prize is what clearing it wins.
	Prize Prize
	// Waves are all of them, from the one that was there at the start.
	Waves   []Wave
	Hatches []image.Point
	// Beats is how many have passed. Due are the enemies still to come, in order.
	Beats int
	Due   []Arrival
	// Stolen are the cans that counters have taken here.
	Stolen []*content.Spell

	// Rewinds is how many are left. RewindHP is the hero's after one, or 0 if none is legal.
	Rewinds, RewindHP int

	// Cleared says that its last enemy is dead. Choice is then set, unless the run is won.
	Cleared bool
	Choice  *Choice
}

// Prize is a can, a tab, one of some linings, or some HP. The last yard's is none of them.
type Prize struct {
	// Can is in its small form. Taking one that the bin holds makes that one large.
	Can     *content.Spell
	Tab     *content.Tab
	Linings []*content.Lining
	Heal    int
}

// IsThing reports whether it is one that has to be taken, as HP does not.
func (p Prize) IsThing() bool { return p.Can != nil || p.Tab != nil || len(p.Linings) > 0 }

// Wave is enemies that come together.
type Wave struct {
	// After is the number of the Beat that it follows, or 0 for the first.
	After int
	// Packs are the names of those that make it up, if they have any.
	Packs   []string
	Enemies []*content.Creature
}

// Arrival is an enemy that is due at a hatch.
type Arrival struct {
	Kind *content.Creature
	At   image.Point
	// Wave is its place among the yard's, and After the number of the Beat that it follows.
	Wave, After int
	// Delayed says that a body has held its hatch shut. It then takes the nearest free tile.
	Delayed bool
	// In is the turns until it comes, unless the yard is full then, or empty sooner.
	In int
	// Next says that it follows the coming Beat, and so shows on the board.
	Next bool
	// NoRoom says that it is Next, and that the yard will be too full for it unless enemies die first.
	NoRoom bool
}

// DueAt returns the enemies that are still to come through a hatch, soonest first.
func (y *Yard) DueAt(hatch image.Point) []Arrival {
	due := slices.DeleteFunc(slices.Clone(y.Due), func(a Arrival) bool { return a.At != hatch })
	slices.SortStableFunc(due, func(a, b Arrival) int { return a.In - b.In })
	return due
}

// Choice is what can be done between yards. Choosing one of Next ends it, and leaves
// behind whatever has not been taken.
type Choice struct {
	// One of these has been won, until it is taken or recycled: a can, a tab, or one of some linings.
	Prize   *content.Spell
	Tab     *content.Tab
	Linings []*content.Lining
	// Recycle is the HP that giving that up would bring, or 0 if it is not legal.
	Recycle int
	// Chute may be ridden once, when no prize is waiting. Its can then becomes the prize. It has no At.
	Chute *Chute
	// Stolen are the cans of which one may be kept, until one is.
	Stolen []*content.Spell
	// MayOrder says that the cans have yet to be put in order, which can be done once.
	MayOrder bool
	// Heal is the HP that comes with choosing a yard, any prize included, before the maximum.
	Heal int
	// Next has each yard on offer, as it would begin.
	Next []*View
}

// Enlarges returns the slot, from 1, whose can would become large if another like it were taken, or 0.
func (v *View) Enlarges(can *content.Spell) int {
	return 1 + slices.IndexFunc(v.Bin, func(held Can) bool { return held.Spell.With(nil) == can && can.Large != nil })
}

// Boss returns the enemy whose death clears the yard, if there is one.
func (v *View) Boss() (Body, bool) {
	for _, enemy := range v.Enemies {
		if enemy.Creature.Boss {
			return enemy, true
		}
	}
	return Body{}, false
}

// HatchOf returns the hatch that a body is fleeing to, if it is.
func (v *View) HatchOf(body Body) (image.Point, bool) {
	if body.Hatch == 0 {
		return image.Point{}, false
	}
	return v.Yard.Hatches[body.Hatch-1], true
}

// Choosing reports whether the hero is between yards.
func (v *View) Choosing() bool { return v.Yard != nil && v.Yard.Choice != nil }

// Ground returns the smallest box that holds all of a yard but the walls round it.
func (v *View) Ground() (box image.Rectangle) {
	for p := range grid.Points(v.Terrain.Bounds()) {
		if v.Terrain.At(p).Base.Clear() {
			box = box.Union(spell.Box(p, 1))
		}
	}
	return box
}

// Rank is what a run of yards is judged by.
type Rank struct{ Yards, HP, Turns int }

// The digits of a score hold a rank.
const (
	mostTurns = 9999
	perHP     = mostTurns + 1
	perYard   = perHP * (campaign.MaxYardHP + 1)
)

// Score is higher for more yards cleared, then for more HP, and then for fewer turns.
func (r Rank) Score() int { return r.Yards*perYard + r.HP*perHP + max(0, mostTurns-r.Turns) }

// RankOf returns what a score above 0 stands for.
func RankOf(score int) Rank {
	return Rank{score / perYard, score % perYard / perHP, mostTurns - score%perHP}
}
