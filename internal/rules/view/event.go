package view

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
)

// EventType says what happened.
type EventType uint8

// The types of event, with the fields that each sets besides Subject and At.
const (
	Moved         EventType = iota // From; in real time, Amount is the turns that the step takes
	Waited                         //
	Opened                         // From; At is the door
	Noticed                        // Roused: the subject has seen the hero
	Struck                         // From, Object, Amount; At is the object's tile
	Died                           // Amount is the score; Tile, if one did it
	Dropped                        // Object is the item
	PickedUp                       // Object is the item; Amount is the score
	Healed                         // Amount, and Status if one did it
	Hurt                           // Amount; Status, or Spell and its caster as Object, or else a collision
	StatusStarted                  // Status; Amount is its turns
	StatusEnded                    // Status
	Descended                      // Amount is the score; At is on the floor just left
	RunWon                         // Amount is the score
	RunLost                        //
	Shoved                         // From, Object; At is the object's tile
	Thrown                         // From: the subject was moved by force; Tile, if one carried, sped or took it
	Resisted                       // the subject cannot be moved, or given the Status
	Marked                         // Spell
	Cancelled                      // the subject's marks are gone
	Countered                      // From, Object, Spell; At is the object's tile
	Cast                           // Spell, Way, Tiles; the subject has NoID if it is a tile
	Identified                     // Object is the can; Spell
	Took                           // Object is the can taken; Spell, if known
	Rested                         // the clock has stopped
	LadderOpened                   //
	WoundUp                        // Way; Amount is the turns until the sweep
	Swept                          // Way, Tiles
	Cleaned                        // the floor's last enemy is dead
	Followed                       // the subject has come down after the hero
	Shielded                       // Amount is the hits that the subject will ignore
	Blocked                        // the subject's shield has taken a hit, from any Object; Amount is those left
	Summoned                       // the subject has appeared; From is where it came from
	Split                          // as Summoned, for the new half of a body
	Laid                           // Tile is what Tiles have become; the subject has NoID
	Fizzled                        // a chain of reactions has met its bound; the subject has NoID
	Arrived                        // the subject has come out of the hatch at From
	HeldBack                       // the subject has held a hatch shut on the Object, which has NoID
	Cleared                        // the yard's last enemy is dead
	Rewound                        // From is where the hero stood before
	Kept                           // Spell has been put in the bin between yards; Amount is its slot
	Ordered                        // the cans have been put in another order
	Fitted                         // Tab has been put on a place between yards; Amount is its slot
	Lined                          // Lining has been taken
	Recycled                       // the prize has been given up; a Healed follows
	Deflected                      // as Hurt, for damage that came to nothing
	Reflected                      // the subject has turned Spell back; a Cast follows
	Phased                         // the subject has come to its next phase
	Stalled                        // the subject has driven into what stops it
	Robbed                         // the subject has taken the hero's Tab, or the can that is Spell
	Restored                       // the hero has that Tab or Spell back
	Fled                           // the subject has gone down a hatch
	Clogged                        // a dud is at the front of the hero's queue
	Dudded                         // the Beat has fired nothing, for a dud or a swallowed can
	Primed                         // the hero's next can will deal Amount more
	Reloaded                       // Spell stays at the front
	Began                          // the hero has come to another yard

	// EventTypes is how many types there are.
	EventTypes
)

// Event is something that the hero perceived.
type Event struct {
	Type            EventType
	Subject, Object Ref
	From, At        image.Point
	Amount          int
	Status          *content.Status
	Spell           *content.Spell
	Tile            *content.Tile
	Tab             *content.Tab
	Lining          *content.Lining
	Way             grid.Direction
	// Carrier is the tile that pushed a body into a collision, if one did.
	Carrier *content.Tile
	// Onto says that a throw ends on its Tile.
	Onto bool
	// Roused says that the subject was unaware until now.
	Roused bool
	// ByChute says that it was not by the ladder that the hero descended.
	ByChute bool
	Tiles   []image.Point
}

// HurtsHero reports whether the event cost the hero HP.
func (e Event) HurtsHero() bool {
	return e.Type == Struck && e.Object.ID == HeroID || e.Type == Hurt && e.Subject.ID == HeroID
}

// IsCollision reports whether the event is damage from no blow, spell, status or tile that the
// hero can make out.
func (e Event) IsCollision() bool {
	return e.Type == Hurt && e.Spell == nil && e.Status == nil && e.Tile == nil
}

// Falls reports whether the event takes a body down a hole.
func (e Event) Falls() bool { return e.Type == Thrown && e.Onto && !e.Tile.Walk }

// IsKill reports whether the event is the death of an enemy, and not of a prop.
func (e Event) IsKill() bool { return e.Type == Died && !e.Subject.Creature.IsProp() }
