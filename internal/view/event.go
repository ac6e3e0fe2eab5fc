package view

import "image"

// EventType says what happened.
type EventType uint8

// The types of event, with the fields that each sets besides Subject and At.
const (
	Moved         EventType = iota // From
	Waited                         //
	Opened                         // From; At is the door
	Noticed                        // the subject has seen the hero
	Struck                         // From, Object, Amount; At is the object's tile
	Died                           // Amount is the score
	Dropped                        // Object is the item
	PickedUp                       // Object is the item; Amount is the score
	Healed                         // Amount, and Status if one did it
	Hurt                           // Amount, Status
	StatusStarted                  // Status; Amount is its turns
	StatusEnded                    // Status
	Descended                      // Amount is the score; At is on the floor just left
	RunWon                         // Amount is the score
	RunLost                        //
)

// Ref names a body or an item.
type Ref struct {
	ID   ID
	Kind string
	// Label tells apart items of one kind, such as the colours of cans.
	Label string
}

// Event is something that the hero perceived.
type Event struct {
	Type            EventType
	Subject, Object Ref
	From, At        image.Point
	Amount          int
	Status          string
}

// HurtsHero reports whether the event cost the hero HP.
func (e Event) HurtsHero() bool {
	return e.Type == Struck && e.Object.ID == HeroID || e.Type == Hurt && e.Subject.ID == HeroID
}
