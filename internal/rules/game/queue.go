package game

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
)

// These methods of a casting are the effects on the hero's queue.

func (c *casting) Prime(damage int) {
	if clock := &c.w.clock; clock.primed < damage {
		clock.primed = damage
		c.w.witness.report(view.Event{Type: view.Primed, Amount: damage}, heroIndex)
	}
}

func (c *casting) Reload() { c.w.progress.reloads = true }

// AddDud waits for the end of the turn, or a Beat under way would use the dud up.
func (c *casting) AddDud() { c.w.progress.clogs = true }

// StealTab takes the one that is nearest to the front. A thief holds one at most.
func (c *casting) StealTab(thief int) {
	w := c.w
	b := &w.floor.bodies[thief]
	for place := 0; place < w.bin.size && b.isFoe() && b.StolenTab == nil; place++ {
		if tab := w.bin.tabAt(place); tab != nil {
			w.bin.lost[place].tab = true
			b.StolenTab = tab
			w.chooseHatch(b)
			w.witness.report(view.Event{Type: view.Robbed, Tab: tab}, thief)
		}
	}
}

// SwallowCan first gives back any can that the eater holds.
func (c *casting) SwallowCan(eater int) {
	w := c.w
	b := &w.floor.bodies[eater]
	if !b.isFoe() {
		return
	}
	if b.Swallowed != nil {
		w.cancelMarks(eater)
		w.restoreCan(b)
	}
	if !w.bin.lost[0].can {
		w.bin.lost[0].can = true
		b.Swallowed = w.bin.slots[0]
		w.witness.report(view.Event{Type: view.Robbed, Spell: b.Swallowed}, eater)
	}
}

func (w *world) restoreCan(from *body) {
	if can := from.Swallowed; can != nil {
		w.bin.lost[w.bin.placeOf(can)].can = false
		from.Swallowed = nil
		w.witness.report(view.Event{Type: view.Restored, Spell: can}, heroIndex)
	}
}

func (w *world) restoreTab(from *body) {
	if tab := from.StolenTab; tab != nil {
		w.bin.lost[slices.Index(w.bin.tabs[:], tab)].tab = false
		from.StolenTab = nil
		w.witness.report(view.Event{Type: view.Restored, Tab: tab}, heroIndex)
	}
}
