package game

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
)

// bin is the hero's queue, front first, and its linings. A place's can, tab and losses go round together.
type bin struct {
	// slots has the cans without their tabs.
	slots [campaign.MaxCans]*content.Spell
	tabs  [campaign.MaxCans]*content.Tab
	lost  [campaign.MaxCans]loss
	// dud says that one is in front of them all.
	dud  bool
	size int
	// turned is how many places they have gone round by.
	turned  int
	linings content.Linings // shared
}

// loss says what an enemy has taken from a place.
type loss struct{ can, tab bool }

func newBin(rules *content.Rules) bin {
	b := bin{linings: rules.StartingLinings}
	b.size = copy(b.slots[:], rules.StartingCans)
	copy(b.tabs[:b.size], rules.StartingTabs)
	return b
}

func (b *bin) cans() []*content.Spell { return b.slots[:b.size] }

// placeOf returns where a can is, small or large, or -1.
func (b *bin) placeOf(can *content.Spell) int {
	return slices.IndexFunc(b.cans(), func(held *content.Spell) bool {
		return held == can || held.Small != nil && held.Small == can.Small
	})
}

func (b *bin) holds(can *content.Spell) bool { return b.placeOf(can) >= 0 }

// tabAt returns the tab that is at work on a place, if any.
func (b *bin) tabAt(place int) *content.Tab {
	if b.lost[place].tab {
		return nil
	}
	return b.tabs[place]
}

// frontTab returns the tab that the next Beat fires with, if any.
func (b *bin) frontTab() *content.Tab {
	if b.dud {
		return nil
	}
	return b.tabAt(0)
}

// front returns the can that the next Beat fires, with its tab, or nil.
func (b *bin) front() *content.Spell {
	if b.size == 0 || b.dud || b.lost[0].can {
		return nil
	}
	return b.slots[0].With(b.frontTab())
}

// advance uses up a dud, or else sends the front place to the back.
func (b *bin) advance() {
	if b.dud {
		b.dud = false
		return
	}
	rotate(b.slots[:b.size])
	rotate(b.tabs[:b.size])
	rotate(b.lost[:b.size])
	b.turned = (b.turned + 1) % b.size
}

func rotate[T any](queue []T) {
	front := queue[0]
	copy(queue, queue[1:])
	queue[len(queue)-1] = front
}

// retreat brings the back place to the front.
func (b *bin) retreat() {
	for range b.size - 1 {
		b.advance()
	}
}

// restart makes good all losses, and turns them on until the place that began at the front is there again.
func (b *bin) restart() {
	b.dud, b.lost = false, [campaign.MaxCans]loss{}
	for b.turned != 0 {
		b.advance()
	}
}
