package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/view"
)

type item struct {
	levelgen.Item
	id view.ID // 0 until seen
}

// meaning is what one label does on this floor.
type meaning struct {
	levelgen.Meaning
	known bool
}

// oldestCan returns the index among the items of the first can on a tile, or -1.
func (f *floor) oldestCan(p image.Point) int {
	for i := range f.items {
		if f.items[i].At == p && f.items[i].Look.IsCan {
			return i
		}
	}
	return -1
}

// pickUp uses every item under the hero, oldest first, except cans.
func (w *world) pickUp() {
	f, at := &w.floor, w.hero().At
	used := false
	for i := range f.items {
		if it := &f.items[i]; it.At == at && !it.Look.IsCan {
			w.use(it)
			used = true
		}
	}
	if used {
		f.items = slices.DeleteFunc(f.items, func(it item) bool { return it.At == at && !it.Look.IsCan })
	}
}

func (w *world) use(it *item) {
	f, look := &w.floor, it.Look
	if w.witness != nil {
		w.witness.number(&it.id)
	}
	w.award(view.Event{Type: view.PickedUp, Object: view.ItemRef(it.id, look)}, heroIndex, look.Score)
	w.heal(heroIndex, look.Heal, nil)
	if look.Relic && f.dormant {
		f.dormant = false
		if !f.ladderShut() {
			w.witness.report(view.Event{Type: view.LadderOpened}, heroIndex)
		}
	}
	if i := slices.IndexFunc(f.meanings, func(m meaning) bool { return m.Look == look }); i >= 0 {
		f.meanings = slices.Clone(f.meanings)
		f.meanings[i].known = true
		w.afflict(heroIndex, f.meanings[i].Status, f.meanings[i].Status.ItemTurns, false)
	}
}

// take swaps the can underfoot with the one in a slot.
func (w *world) take(slot int) {
	f := &w.floor
	index := f.oldestCan(w.hero().At)
	taken, left := f.items[index], w.bin.slots[slot-1]
	w.bin.slots[slot-1] = taken.Spell
	f.items = slices.Delete(f.items, index, index+1)
	if w.witness != nil {
		object := view.ItemRef(taken.id, taken.Look)
		w.witness.report(view.Event{Type: view.Took, Object: object, Spell: w.witness.spellOf(taken.Spell)}, heroIndex)
	}
	w.drop(heroIndex, w.lookOf(left), left)
}

// drop leaves an item on a body's tile. A can comes with its spell.
func (w *world) drop(index int, look *content.Item, can *content.Spell) {
	it := item{Item: levelgen.Item{Look: look, Spell: can, At: w.floor.bodies[index].At}}
	if w.witness != nil && w.floor.sees(it.At) {
		w.witness.number(&it.id)
		object := view.ItemRef(it.id, look)
		w.witness.report(view.Event{Type: view.Dropped, Object: object, Spell: w.witness.spellOf(can)}, index)
	}
	w.floor.items = append(w.floor.items, it)
}
