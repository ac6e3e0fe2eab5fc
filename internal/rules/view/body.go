package view

import (
	"image"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
)

// ID tells apart the bodies and items of a run. IDs are given out on first
// sight, so they reveal nothing unseen.
type ID int32

// Everything but these counts up from 1.
const (
	HeroID ID = 0
	// NoID stands for a tile, or for someone unknown.
	NoID ID = -1
)

// Ref names a body or an item.
type Ref struct {
	ID   ID
	Kind string
	// Label tells apart items of one kind, such as the colours of cans.
	Label string
	// Creature is set for a body, and Item for an item.
	Creature *content.Creature
	Item     *content.Item
}

// Nobody refers to a tile, or to someone unknown.
var Nobody = Ref{ID: NoID}

// BodyRef names a body.
func BodyRef(id ID, kind *content.Creature) Ref { return Ref{ID: id, Kind: kind.Name, Creature: kind} }

// ItemRef names an item.
func ItemRef(id ID, look *content.Item) Ref {
	return Ref{ID: id, Kind: look.Name, Label: look.Label, Item: look}
}

// Sprite returns the sprite of a body or an item. A can's goes with its label, whatever
// spell the shuffle has put inside.
func (r Ref) Sprite() string {
	if r.Item != nil {
		return r.Item.Sprite
	}
	return r.Creature.Sprite
}

// State is all that shows of a body that is in sight. The rules keep each body in this
// very form, so a field that is added here reaches the view and the forecast by itself.
type State struct {
	At     image.Point
	Facing grid.Direction
	// Armed says that it holds an arrow, or whatever else the clock hands it, in real time.
	Armed bool
	// Countered says that it will drop its can.
	Countered bool
	// Summoned says that it was not there from the start, and so scores nothing.
	Summoned bool
	// Roused says that it woke without seeing the hero, and has yet to.
	Roused bool
	// Hatch is the one that it is fleeing to, counted from 1, or 0.
	Hatch int8
	// StatusTurns has the turns left of each status, by its ID.
	StatusTurns [campaign.MaxStatuses]int8

	HP int
	// Shield is how many more hits it ignores.
	Shield int
	brain.Memory
	// Next is an enemy's place in its rotation of spells.
	Next int
	// Pause is how many turns it will stand noticing the hero, and Rest how many
	// it must wait to step.
	Pause, Rest int
	// WindUp is how many turns remain until its sweep, Cooldown until it may strike again,
	// and Grace how many it stays invulnerable.
	WindUp, Cooldown, Grace int
	// These are what it has taken from the hero, who gets them back if it dies.
	StolenTab *content.Tab
	Swallowed *content.Spell
}

// Body is the hero, an enemy, a trap or a prop.
type Body struct {
	Ref
	State
	// MaxHP is 0 for no maximum.
	MaxHP    int
	Statuses []Status
	// Spell is what an enemy has marked, or else will cast next, if anything.
	Spell *content.Spell
	// MayMark says that it will be able to mark for the next Beat, and has not yet.
	MayMark bool
	// Pack is the same for the enemies in sight that wake together, or else 0.
	Pack ID
}

// Box returns the tiles that it takes up, of which At is the top left.
func (b *Body) Box() image.Rectangle {
	if b.Creature == nil {
		return spell.Box(b.At, 1)
	}
	return b.Creature.Box(b.At)
}

// Status is a lasting effect on a body.
type Status struct {
	*content.Status
	Turns int
}
