package screen

import (
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Almanac is the book of what the player has met, open at one entry of one chapter. A chapter is
// a field to a pointer, and an entry is a choice.
type Almanac struct {
	Chapters []Chapter
	Chapter  int
	// Entries are the open chapter's. Left says how many of them are still to come.
	Entries  []AlmanacEntry
	Selected int
	Left     string
	// Demo is the selected entry's, if it has one.
	Demo    *Demo
	Buttons []Button
}

// Entry returns the selected one.
func (a *Almanac) Entry() AlmanacEntry { return a.Entries[a.Selected] }

// Chapter is one part of the almanac. Sprite is its first entry's.
type Chapter struct {
	Title, Sprite string
	Known, Total  int
}

// AlmanacEntry is one thing. Of one that is not Known, only the outline of its sprite may be shown.
type AlmanacEntry struct {
	narrate.Entry
	// Label is its name alone.
	Label string
	Known bool
	// Lead is a line that stands out above its text.
	Lead string
	// Number stands for the sprite of one that has none.
	Number int
	// Done and Goal are how far a feat has got, if there is one.
	Done, Goal int
}

// Demo is a demonstration as it stands.
type Demo struct {
	// Board has no buttons, log or hint.
	Board *Board
	// Take tells it from another playing of the same actions, if there is one.
	Take, Caption string
	Played, Turns int
}
