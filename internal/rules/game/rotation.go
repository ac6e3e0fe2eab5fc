package game

import (
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// NextSpells returns so many that a living caster would mark in turn, if nothing changed and it
// passed over none as useless.
func NextSpells(caster view.Body, count int) (spells []*content.Spell) {
	b := body{State: caster.State, kind: caster.Creature}
	for range count {
		spells = append(spells, b.nextSpell())
		b.passSpell()
	}
	return spells
}
