package screen

import (
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Between is the screen between yards, over the board of the one that is cleared. It has two
// steps: the cans, and the yards.
type Between struct {
	// Title says what has been done, and Prompt what to do.
	Title, Prompt string
	// HP is the hero's now, and NextHP once it goes on.
	HP, NextHP, MaxHP int

	// Hero is its sprite.
	Hero string

	// Offers are all that may be taken, and Bin the cans that are held, front first.
	Offers, Bin []Prize
	// Linings are those held. In the step for the cans, each is a field that can be pointed at.
	Linings []Prize
	// Changes, unless it is empty, has one for each of Bin: what the card in hand, the selected offer or
	// the selected yard's prize would do there.
	Changes []Change
	// Yards is empty in the step for the cans.
	Yards []YardOffer
	// Selected is an index into Yards, or else into Offers and then Bin. So is Held, the can
	// that is waiting for a place, which is -1 if there is none.
	Selected, Held int
	// Left warns of the offers that going on would leave behind, if there are any.
	// Asking says that the Prompt is a question, which the same press again will answer.
	Left   string
	Asking bool
	// Topics are the enemies and terrain of the yards, each a field that can be pointed at.
	Topics []Topic
	// Pointed is the topic to explain, or else the lining, or -1.
	Pointed int
	Buttons []Button
}

// Cans returns the offers and then the bin.
func (b *Between) Cans() []Prize { return append(b.Offers[:len(b.Offers):len(b.Offers)], b.Bin...) }

// YardOffer is a yard that may come next.
type YardOffer struct {
	Title string
	// Board has the yard as it would begin, and no HUD.
	Board *Board
	// Terrain has indexes into the topics, and Hatch one, or -1 if it has none.
	Terrain []int
	Hatch   int
	Waves   []WaveOffer
	Prize   Prize
	// Boss is nil unless it has one.
	Boss *Boss
}

// Boss is the enemy that a yard on offer is about.
type Boss struct {
	// Name is as in "The Boiler". Topic is an index into the topics.
	Name, Question, Sprite string
	HP, Topic              int
}

// WaveOffer is one of a yard's waves.
type WaveOffer struct {
	// When is a word or two. Kinds lists its enemies, and Packs names its packs, or else is the same.
	When, Kinds, Packs string
	// Size stands in for its Packs where they do not fit.
	Size   string
	Crowds []Crowd
}

// Crowd is a wave's enemies of one kind.
type Crowd struct {
	Topic, Count int
	// New says that this is the first that the run sees of the kind.
	New bool
}

// Topic is something in a yard on offer that can be read about.
type Topic struct {
	narrate.Entry
	// Label is the thing's name alone, and Yard an index into the yards.
	Label string
	Yard  int
	// New says that it is a kind of enemy that this run has not met. Question is the one that it asks.
	New      bool
	Question string
}
