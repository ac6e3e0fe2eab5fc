// Package view holds what crosses the border of the rules: an [Action] goes
// in, and [Event]s and a [View] come out. None of them tells anything that the
// hero does not know.
package view

import (
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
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

// Awareness is what an enemy knows of the hero.
type Awareness uint8

// The states of awareness.
const (
	Unaware Awareness = iota
	Aware
)

// View is all that the hero knows. It is a snapshot: later turns do not change
// it.
type View struct {
	Turn, Floor, Floors, Score int
	Outcome                    Outcome
	// Cause is set once the run is lost.
	Cause Cause

	Hero     Body
	Statuses []Status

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

	Legal []Action
}

// Cause is what ended a run: an enemy's kind or a status.
type Cause struct{ Enemy, Status string }

// Body is the hero or an enemy.
type Body struct {
	Ref
	At     image.Point
	Facing grid.Direction
	HP     int
	// MaxHP is 0 for no maximum.
	MaxHP     int
	Awareness Awareness
}

// Item is something lying on the floor.
type Item struct {
	Ref
	At image.Point
}

// Status is a lasting effect on the hero.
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
