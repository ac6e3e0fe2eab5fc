// Package view holds what crosses the border of the rules: an [Action] goes
// in, and [Event]s and a [View] come out. None of them tells anything that the
// hero does not know.
package view

import (
	"image"

	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/terrain"
)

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
	// Rules are no secret: the help tells all of them.
	Rules *content.Rules

	Turn, Floor, Floors, Score int
	Outcome                    Outcome
	// Cause is set once the run is lost.
	Cause Cause

	Hero Body
	// Yard is nil in a campaign whose floors are not yards.
	Yard *Yard

	// Terrain is as last seen, and stone where Seen is off.
	Terrain       terrain.Map
	Seen, Visible *grid.Mask
	// Sight is how far the hero sees now, or 0 for no limit.
	Sight int

	// Enemies and Props are those in sight. Items and Corpses are those ever seen on
	// this floor. Each list is in order of ID.
	Enemies []Body
	Props   []Body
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
	// Sleepers are the dormant enemies that are out of sight, as they were last seen.
	Sleepers []Body
	// LeftProps are the props that are out of sight, as they were last seen.
	LeftProps []Body
	// Order has the bodies of those lists, and the makers of marks and missiles, in the
	// order that they act.
	Order []ID
	// LastID is the latest to be given out. Summoned counts the summoned bodies ever seen
	// on this floor.
	LastID   ID
	Summoned int

	// BeatIn is the clock's count, or 0 if there is no clock. The action taken
	// at 1 is the Beat.
	BeatIn int
	// CountLength is what this count began at.
	CountLength int
	Ticking     bool
	// Unseen is the turns since an enemy last saw the hero, while the clock runs.
	Unseen int
	// Clean says that no enemy is left alive on the floor. Only a campaign that rewards it tells.
	// WouldFollow says that it is known not to be, and that leaving now brings enemies along.
	Clean, WouldFollow bool
	// Cleaned says that the hero has had this floor's heal for that, which comes only once.
	Cleaned bool
	// Shaken says that the hero has kept moving since the last Beat, where that counts.
	// Shake is what that adds to the front can: nothing, if it is known to deal no damage.
	Shaken bool
	Shake  int
	// Primed is the part of a shake that does not depend on moving.
	Primed int
	// CounterExtra is the damage that a stolen spell would gain.
	CounterExtra int
	// Dud says that one is in front of the cans. The next Beat uses it up, and fires no can.
	Dud     bool
	Linings content.Linings
	// Bin is the hero's cans, front first. Cans are those, and the ones in Items.
	Bin, Cans []Can
	// Aim is the tiles that the front can would hit from here.
	Aim   []image.Point
	Marks []Mark
	// Attacker is the one whose spell a counter would take, or NoID.
	Attacker ID
	// Sweeps are the tiles that raised weapons will cross.
	Sweeps []Mark
	// Threats are all that is known to harm the hero, tile by tile.
	Threats []Threat

	// Legal leaves out rides, which not every host can play.
	Legal   []Action
	MayRide bool
}

// Cause is what ended a run: a status, a tile, or an enemy and its spell if it used one.
// It has their names.
type Cause struct {
	Enemy, Spell, Status, Tile string
	// Boss says that the enemy is one.
	Boss bool
}

// Can is what the hero knows of a can.
type Can struct {
	Look  *content.Item
	Shape spell.Shape
	// Spell is nil until a can of this label has fired. It is as its tab leaves it.
	Spell *content.Spell
	// Tab is the one on its place in the bin, if any.
	Tab *content.Tab
	// These say that an enemy has the can, or the tab, for now.
	Swallowed, TabStolen bool
}

// AppendTiles appends all that it would cover.
func (c Can) AppendTiles(dst []image.Point, ground spell.Ground, from image.Point, way grid.Direction) []image.Point {
	if c.Spell != nil {
		return c.Spell.AppendTiles(dst, ground, from, way)
	}
	return c.Shape.AppendTiles(dst, ground, from, way)
}

// FittedCan is [KnownCan] in a place with a tab, which may be nil.
func FittedCan(s *content.Spell, tab *content.Tab) Can {
	can := KnownCan(s.With(tab))
	can.Tab = tab
	return can
}

// KnownCan returns a can with its own label and its spell known, as all are in yards.
func KnownCan(s *content.Spell) Can { return Can{Look: s.Can, Shape: s.Shape, Spell: s} }

// Mark is a tile about to be hit.
type Mark struct {
	At     image.Point
	Source Ref
	// From is where the source stood, and Way how it aimed.
	From  image.Point
	Way   grid.Direction
	Spell *content.Spell
	// In is the turns until the tile is hit, or at the soonest could be.
	In int
	// Flying says that a missile is on its way, and From is where that is.
	Flying bool
	// Harmless says that the spell would do the hero no harm.
	Harmless bool
}

// Looms reports whether it shows before the usual time, and so cannot yet be countered.
func (m Mark) Looms() bool { return m.Spell.Early && m.In > 1 }

// Chute is the mouth of another way down. It is shut whenever the ladder is.
type Chute struct {
	At image.Point
	// Seed and Grade make its stage.
	Seed  uint64
	Grade int
	// Prize is the spell of the can that it holds, if any.
	Prize *content.Spell
}

// Missile is a spell in flight.
type Missile struct {
	At    image.Point
	Way   grid.Direction
	Spell *content.Spell
	// Turns is how many more it stays over this tile.
	Turns int
	// Source is its shooter, and Ahead the tiles in sight that it has yet to fly over.
	Source Ref
	Ahead  []image.Point
}

// Cloud is a tile where a spell lingers.
type Cloud struct {
	At    image.Point
	Spell *content.Spell
	Turns int
	// Source has NoID if the caster is not in any of the view's lists.
	Source Ref
	// Number is the same for the tiles of one cloud. Clouds take effect in its order.
	Number int
}

// Item is something lying on the floor.
type Item struct {
	Ref
	At image.Point
	// Top says that it is the oldest spell can on its tile.
	Top bool
}

// Label is one look of an item whose effect is shuffled.
type Label struct {
	Look *content.Item
	// Status is what it does, or nil until the hero has tried it.
	Status *content.Status
}

// BodyAt returns the enemy or prop in sight on a tile.
func (v *View) BodyAt(p image.Point) (Body, bool) {
	for _, list := range [...][]Body{v.Enemies, v.Props} {
		for i := range list {
			if p.In(list[i].Box()) {
				return list[i], true
			}
		}
	}
	return Body{}, false
}

// CounterReplaces reports whether a stolen spell would fire in place of the front can.
func (v *View) CounterReplaces() bool { return v.Linings.CounterReplaces(v.Rules) }

// FrontFires reports whether the next Beat has a can to fire.
func (v *View) FrontFires() bool { return len(v.Bin) > 0 && !v.Dud && !v.Bin[0].Swallowed }

// Known returns the status that an item is known to give, if any.
func (v *View) Known(look *content.Item) *content.Status {
	for _, label := range v.Labels {
		if label.Look == look {
			return label.Status
		}
	}
	return nil
}

// CanOf returns what is known of a can that the hero has or has seen.
func (v *View) CanOf(look *content.Item) (Can, bool) {
	for _, can := range v.Cans {
		if can.Look == look {
			return can, true
		}
	}
	return Can{}, false
}

// CanUnderfoot returns the can that a take would pick up.
func (v *View) CanUnderfoot() (Can, bool) {
	for _, item := range v.Items {
		if item.At == v.Hero.At && item.Top {
			return v.CanOf(item.Item)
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

// Clear reports whether a tile is known to let spells through.
func (v *View) Clear(p image.Point) bool { return v.Terrain.At(p).Shoot }

// HasBody reports whether an enemy or a prop in sight is on a tile.
func (v *View) HasBody(p image.Point) bool {
	_, there := v.BodyAt(p)
	return there
}

// StopsLines reports whether a body in sight that does so is on a tile.
func (v *View) StopsLines(p image.Point) bool {
	body, there := v.BodyAt(p)
	return there && body.Creature.StopsLines
}

// Distance is |dx|+|dy|: the steps between two tiles with nothing in the way.
func Distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// NearerTo returns a comparison that puts tiles in order of their [Distance] from one.
func NearerTo(p image.Point) func(a, b image.Point) int {
	return func(a, b image.Point) int { return Distance(a, p) - Distance(b, p) }
}

// Within reports whether two tiles are no farther apart than a radius, as the crow flies.
func Within(a, b image.Point, radius int) bool {
	return fov.Circle.Contains(a, b, radius)
}
