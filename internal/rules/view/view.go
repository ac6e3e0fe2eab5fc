// Package view holds what crosses the border of the rules: an [Action] goes
// in, and [Event]s and a [View] come out. None of them tells anything that the
// hero does not know.
package view

import (
	"image"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
)

// ID tells apart the bodies and items of a run. IDs are given out on first
// sight, so they reveal nothing unseen.
type ID int32

// HeroID is the hero's ID. Everything else counts up from 1.
const HeroID ID = 0

// Outcome says whether the run is over.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

// View is all that the hero knows. It is a snapshot: later turns do not change
// it.
type View struct {
	Turn, Floor, Floors, Score int
	Outcome                    Outcome
	// Cause is set once the run is lost.
	Cause Cause

	Hero Body

	// Terrain is as last seen, and stone where Seen is off.
	Terrain       *grid.Grid[dungeon.Tile]
	Seen, Visible *grid.Mask
	// Sight is how far the hero sees now, or 0 for no limit.
	Sight int

	// Enemies are those in sight. Items and Corpses are those ever seen on
	// this floor. Enemies and Items are in order of ID.
	Enemies []Body
	Corpses []Body
	Items   []Item
	// Labels are this floor's labelled items, in the campaign's order.
	Labels []Label

	// Traps are those ever seen, and dead enemies that have a last spell to cast.
	Traps      []Body
	Clouds     []Cloud
	Chutes     []Chute
	Missiles   []Missile
	LadderShut bool
	// Dormant says that the floor's relic is not yet taken, so enemies lie still.
	Dormant bool
	// Sleepers are the dormant enemies that were seen, and are now out of sight.
	Sleepers []Body

	// BeatIn is the clock's count, or 0 if there is no clock. The action taken
	// at 1 is the Beat.
	BeatIn  int
	Ticking bool
	// Clean says that no enemy is left alive on the floor. Only a campaign that rewards it tells.
	// WouldFollow says that it is known not to be, and that leaving now brings enemies along.
	Clean, WouldFollow bool
	// Shaken says that the hero has kept moving since the last Beat, where that counts.
	// Shake is what that adds to the front can: nothing, if it is known to deal no damage.
	Shaken bool
	Shake  int
	// Bin is the hero's cans, front first. Cans are those, and the ones in Items.
	Bin, Cans []Can
	// Aim is the tiles that the front can would hit from here.
	Aim   []image.Point
	Marks []Mark
	// Sweeps are the tiles that raised weapons will cross.
	Sweeps []Mark

	// Legal leaves out rides, which not every host can play.
	Legal   []Action
	MayRide bool
}

// Cause is what ended a run: a status, or an enemy's kind and its spell if it
// used one.
type Cause struct{ Enemy, Spell, Status string }

// Body is the hero, an enemy or a trap.
type Body struct {
	Ref
	At     image.Point
	Facing grid.Direction
	HP     int
	// MaxHP is 0 for no maximum.
	MaxHP     int
	Statuses  []Status
	Awareness brain.Awareness
	// Spell is what an enemy has marked, or else will cast next.
	Spell string
	// Pause is how many turns it will stand noticing the hero, and Rest how many
	// it must wait to step.
	Pause, Rest int
	// WindUp is how many turns remain until its sweep, and Grace how many it stays
	// invulnerable.
	WindUp, Grace int
	// Armed says that it holds an arrow, or whatever else the clock hands it, in
	// real time.
	Armed bool
	// Countered says that it will drop its can.
	Countered bool
}

// Can is what the hero knows of a can.
type Can struct {
	Label string
	Shape spell.Shape
	// Spell is empty until a can of this label has fired.
	Spell string
}

// Mark is a tile about to be hit.
type Mark struct {
	At     image.Point
	Source Ref
	// From is where the source stood, and Way how it aimed.
	From  image.Point
	Way   grid.Direction
	Spell string
	// In is the turns until the tile is hit, or at the soonest could be.
	In int
	// Flying says that a missile is on its way, and From is where that is.
	Flying bool
}

// Chute is the mouth of another way down. It is shut whenever the ladder is.
type Chute struct {
	At image.Point
	// Seed and Grade make its stage.
	Seed  uint64
	Grade int
	// Prize is the spell of the can that it holds, if any.
	Prize string
}

// Missile is a spell in flight.
type Missile struct {
	At    image.Point
	Way   grid.Direction
	Spell string
	// Turns is how many more it stays over this tile.
	Turns int
}

// Cloud is a tile where a spell lingers.
type Cloud struct {
	At    image.Point
	Spell string
	Turns int
	// Hostile says that it is not the hero's own, and so affects the hero.
	Hostile bool
}

// Item is something lying on the floor.
type Item struct {
	Ref
	At image.Point
	// Top says that it is the oldest spell can on its tile.
	Top bool
}

// Status is a lasting effect on a body.
type Status struct {
	Name  string
	Turns int
}

// Label is one look of an item whose effect is shuffled.
type Label struct {
	Kind, Name string
	// Status is what it does, or empty until the hero has tried it.
	Status string
}

// EnemyAt returns the enemy in sight on a tile.
func (v *View) EnemyAt(p image.Point) (Body, bool) {
	for _, enemy := range v.Enemies {
		if enemy.At == p {
			return enemy, true
		}
	}
	return Body{}, false
}

// Known returns the status that an item is known to give, if any.
func (v *View) Known(item Ref) string {
	for _, label := range v.Labels {
		if label.Kind == item.Kind && label.Name == item.Label {
			return label.Status
		}
	}
	return ""
}

// CanLabelled returns what is known of a can that the hero has or has seen.
func (v *View) CanLabelled(label string) (Can, bool) {
	for _, can := range v.Cans {
		if can.Label == label {
			return can, true
		}
	}
	return Can{}, false
}

// CanUnderfoot returns the can that a take would pick up.
func (v *View) CanUnderfoot() (Can, bool) {
	for _, item := range v.Items {
		if can, isCan := v.CanLabelled(item.Label); isCan && item.At == v.Hero.At && item.Top {
			return can, true
		}
	}
	return Can{}, false
}

// ChuteAt returns the chute on a tile.
func (v *View) ChuteAt(p image.Point) (Chute, bool) {
	for _, chute := range v.Chutes {
		if chute.At == p {
			return chute, true
		}
	}
	return Chute{}, false
}

// MarksAt returns the marks on a tile.
func (v *View) MarksAt(p image.Point) (marks []Mark) {
	for _, mark := range v.Marks {
		if mark.At == p {
			marks = append(marks, mark)
		}
	}
	return marks
}

// Threatened reports whether a mark, or an enemy that could act, is in sight.
func (v *View) Threatened() bool { return !v.Dormant && len(v.Enemies)+len(v.Marks) > 0 }

// Clear reports whether a tile is known to let spells through.
func (v *View) Clear(p image.Point) bool { return v.Terrain.At(p).Clear() }

// HasBody reports whether an enemy in sight is on a tile.
func (v *View) HasBody(p image.Point) bool {
	_, there := v.EnemyAt(p)
	return there
}

// Distance is |dx|+|dy|: the steps between two tiles with nothing in the way.
func Distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
