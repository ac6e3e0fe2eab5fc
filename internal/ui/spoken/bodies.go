package spoken

import (
	"fmt"

	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// placeOf gives a body's tile, or the rows and columns of a large one.
func (b *board) placeOf(body view.Body) string { return b.boxPlace(body.Box()) }

// stance says how an armoured body faces, and which of its sides the hero is at.
func (b *board) stance(body view.Body) string {
	side := spell.SideOf(body.Box(), body.Facing, b.View.Hero.At)
	if !narrate.HasSides(body.Creature) || side == "" {
		return ""
	}
	return fmt.Sprintf("facing %v, its %s to you", body.Facing, side)
}

// loot says what a body has taken from the hero, and where it is taking that.
func (b *board) loot(body view.Body) string {
	var parts []string
	if body.StolenTab != nil {
		parts = append(parts, "has your "+narrate.Capital(body.StolenTab.Name)+" tab")
	}
	if body.Swallowed != nil {
		parts = append(parts, "has your "+narrate.Capital(body.Swallowed.Name))
	}
	if hatch, flees := b.View.HatchOf(body); flees {
		parts = append(parts, "its hatch is "+b.where(hatch))
	}
	return joined(", ", parts...)
}

// phaseOf is empty for a body that has only one.
func phaseOf(body view.Body) string {
	if len(body.Creature.Phases) < 2 {
		return ""
	}
	return narrate.Phase(body.Creature)
}

// entrance introduces a yard's boss, if it has one.
func (b *board) entrance() string {
	boss, present := b.View.Boss()
	if !present {
		return ""
	}
	size := ""
	if side := boss.Box().Dx(); side > 1 {
		size = fmt.Sprintf("%d tiles by %[1]d", side)
	}
	return line(joined(", ", "Boss: the "+boss.Kind, size), boss.Creature.Question)
}
