package game

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
)

// bin is the hero's cans, front first.
type bin struct {
	slots [campaign.MaxCans]*content.Spell
	size  int
	// turned is how many places they have gone round by.
	turned int
}

func newBin(cans []*content.Spell) (b bin) {
	b.size = copy(b.slots[:], cans)
	return b
}

func (b *bin) cans() []*content.Spell { return b.slots[:b.size] }

func (b *bin) holds(can *content.Spell) bool { return slices.Contains(b.cans(), can) }

// advance sends the front can to the back, and returns it.
func (b *bin) advance() *content.Spell {
	front := b.slots[0]
	copy(b.slots[:], b.slots[1:b.size])
	b.slots[b.size-1] = front
	b.turned = (b.turned + 1) % b.size
	return front
}

// restart turns them on until the one that began at the front is there again.
func (b *bin) restart() {
	for b.turned != 0 {
		b.advance()
	}
}
