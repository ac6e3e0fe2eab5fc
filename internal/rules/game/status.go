package game

import (
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// afflict gives a body a status, or restarts its count.
func (w *world) afflict(index int, status *content.Status, turns int, byTrigger bool) {
	b := &w.floor.bodies[index]
	if slices.Contains(b.kind.Immune, status) {
		w.witness.report(view.Event{Type: view.Resisted, Status: status}, index)
		return
	}
	if b.kind.IsProp() && status.OnlyHinders() && len(b.kind.Triggers) == 0 {
		return // it never did anything
	}
	// The hero always gets an action between two stuns, or they might never end.
	if index == heroIndex && status.NoActions && (w.progress.heroIdle || b.condition(w.rules).noActions) {
		return
	}
	if index == heroIndex || b.StatusTurns[status.ID] == 0 {
		w.witness.report(view.Event{Type: view.StatusStarted, Status: status, Amount: turns}, index)
	}
	// A turn in which it has acted already is not one that it loses. Stored runs rely on a
	// spell's making no such allowance for an enemy.
	if (status.NoSteps || status.NoActions) && (index == heroIndex || byTrigger) && w.onlyTickIsLeft(index) {
		turns++
	}
	b.StatusTurns[status.ID] = int8(turns)
	if status.NoActions {
		w.cancelMarks(index)
	}
	if status.Forgets {
		b.Memory = brain.Memory{}
	}
}

// onlyTickIsLeft reports whether a body has had its go in this turn, and its statuses have
// yet to count the turn off.
func (w *world) onlyTickIsLeft(index int) bool {
	p := &w.progress
	return !p.ticked && (index < p.nextActor || index >= p.actors || w.floor.bodies[index].fired)
}

// tickStatuses applies each body's statuses in the campaign's order, unless or
// until the run is over.
func (w *world) tickStatuses() {
	for index := range w.floor.bodies {
		b := &w.floor.bodies[index]
		if !b.hasStatus() {
			continue
		}
		for _, status := range w.rules.Statuses {
			if b.StatusTurns[status.ID] == 0 || !w.playing() {
				continue
			}
			w.heal(index, status.Heal, status)
			w.hurt(index, status.Damage, harm{by: spell.ByStatus, from: nobody, status: status})
			if b.HP == 0 && index != heroIndex {
				break // its statuses died with it
			}
			b.StatusTurns[status.ID]--
			if b.StatusTurns[status.ID] == 0 && b.HP > 0 {
				w.witness.report(view.Event{Type: view.StatusEnded, Status: status}, index)
			}
		}
	}
	w.progress.ticked = true
	w.react()
}
