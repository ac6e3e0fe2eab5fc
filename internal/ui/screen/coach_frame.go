package screen

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Coach is the search for a way out of a lost yard, or what came of it.
type Coach struct {
	Title, Subtitle string
	// Text is how the search stands, or what the player's move cost. Remedy finishes that sentence.
	Text, Remedy string
	// Lanes has what the player did and then the way out. Until one is found, it has at most the
	// turn that is being tried.
	Lanes []Lane
	// Searching says that Percent is how far the search has got.
	Searching bool
	Percent   int
	// Track, if set, counts the moves on show. Its one tick is where the player's end.
	Track   *Timeline
	Buttons []Button
}

// Lane is one line of play as it stands.
type Lane struct {
	Title string
	Tone  narrate.Tone
	// Board has no buttons, log or hint.
	Board *Board
	// Caption is the move that is under way or next, or how the line ended.
	Caption string
	// Way is that of the next move, if it is a step that is being forecast.
	Way grid.Direction
	// Verdict is set once the line is over.
	Verdict string
	// Past says that the other line has gone on without it, so that a small screen may leave it out.
	Past bool
}
