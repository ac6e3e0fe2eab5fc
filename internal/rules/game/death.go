package game

import (
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

func (w *world) kill(index int, h harm) {
	b := &w.floor.bodies[index]
	b.HP = 0
	// One that has gone down a hole sets nothing off.
	gone := !w.floor.layout.At(b.At).Walk
	if !gone {
		w.raise(index, happening{moment: spell.Died, by: h.by, other: h.from})
	}
	if b.isFoe() && h.from != nobody && h.from != index {
		w.raise(h.from, happening{moment: spell.Kills, by: h.by, other: index})
	}
	points, bounty := b.kind.Score, 0
	if b.Summoned {
		points = 0
	}
	if !w.floor.perceives(index) {
		points, bounty = 0, points
	}
	w.award(view.Event{Type: view.Died, Tile: h.tile}, index, points)
	w.restoreTab(b)
	w.restoreCan(b)
	w.takeOff(index)
	b.bounty = int32(bounty)
	if w.rules.Reacts {
		b.keepsTriggers = true
		w.reactions.dying = append(w.reactions.dying, index)
	}
	if b.kind.LastSpell == nil || gone {
		w.layToRest(index)
	}
	// Where a death may bring more enemies, only the reactions can tell if it was the last.
	if !w.rules.Reacts {
		w.rewardKills()
	}
}

// takeOff leaves a fixture in place of a body that has died or fled.
func (w *world) takeOff(index int) {
	b := &w.floor.bodies[index]
	w.snapTether(index)
	w.reactions.foeDied = w.reactions.foeDied || b.isFoe()
	w.reactions.bossDied = w.reactions.bossDied || b.kind.Boss
	w.floor.count(b, -1)
	w.floor.cover(b, nobody)
	*b = body{
		State: view.State{At: b.At, Facing: b.Facing, Countered: b.Countered, Summoned: b.Summoned},
		kind:  b.kind, id: b.id, form: fixture, origin: b.origin,
	}
}

// rewardKills opens the ladder if the last boss has died, and heals or clears the yard if the
// last enemy has.
func (w *world) rewardKills() {
	r := &w.reactions
	if r.bossDied && w.rules.Yards == nil && !w.floor.ladderShut() {
		w.witness.report(view.Event{Type: view.LadderOpened}, heroIndex)
	}
	if r.foeDied && w.clean() {
		w.witness.report(view.Event{Type: view.Cleaned}, heroIndex)
		if !w.floor.cleaned {
			w.heal(heroIndex, w.rules.CleanHeal, nil)
		}
		w.floor.cleaned = true
	}
	if r.bossDied && w.rules.Yards != nil && w.floor.bosses == 0 && w.playing() {
		w.rout()
	}
	r.bossDied, r.foeDied = false, false
	if w.rules.Yards != nil {
		w.clearIfEmpty()
	}
}

// spend clears the marks of an enemy that has fired, or counts as having fired.
func (w *world) spend(index int) {
	b := &w.floor.bodies[index]
	b.marks = marks{}
	b.fired = true
	if b.isFuse() {
		// If its summons comes to nothing, that is the end of the last enemy.
		w.reactions.foeDied = w.reactions.foeDied || b.willSummon()
		w.layToRest(index)
	}
}

// layToRest leaves a corpse, and its drops.
func (w *world) layToRest(index int) {
	b := &w.floor.bodies[index]
	b.form = corpse
	if b.origin != nil {
		for _, look := range b.origin.Drops {
			w.drop(index, look, nil)
		}
	}
	if b.Countered {
		w.drop(index, w.lookOf(b.kind.Can), b.kind.Can)
	}
	b.found = w.floor.sees(b.At)
}
