package screen

// Highlight is the best Beat of a run, as its replay stands. It goes with a page beside an ending's
// scene, or by itself in a film.
type Highlight struct {
	// Board has no buttons, log or hint.
	Board *Board
	// Place says where it was, Headline why it was the best, and Story how it was done.
	Place, Headline, Story string
	// Can is what the hero fired, or nil.
	Can *Prize
	// Count is the clock's, from Counts down to 1. It is 0 once the Beat has been played.
	Count, Counts int
	// Large asks for all the room that the page leaves.
	Large bool
	// Saved is the percentage of its GIF that has been made, or 0 if none is being made.
	Saved int
	// Credit names the game, in a film.
	Credit string
}

// Picture says what else in a frame shows the same as a row. A host that draws that leaves the row out.
type Picture uint8

// The pictures.
const (
	NoPicture Picture = iota
	// OfRoute is the route, with its bin and linings.
	OfRoute
	OfHighlight
)

// ShownHighlight returns the highlight, unless another screen has covered the ending.
func (f *Frame) ShownHighlight() *Highlight {
	if f.Scene == TitleScene || f.Board != nil || f.Stage != nil || f.Almanac != nil {
		return nil
	}
	return f.Highlight
}
