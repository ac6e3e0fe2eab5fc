package outlook

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// leastRotation is enough Beats to tell a spell that alternates from one that repeats.
const leastRotation = 3

// Rotation returns a body's spells for the coming Beats, in order, for as long as its phase lasts.
// The first is nil if it has lost its marks for this Beat. A body with only one spell has no rotation.
func Rotation(v *view.View, body view.Body) (spells []*content.Spell) {
	own := body.Creature.Spells
	if body.Spell == nil || len(own) < 2 && body.Swallowed == nil {
		return nil
	}
	marked := slices.ContainsFunc(v.Marks, func(m view.Mark) bool { return m.Source.ID == body.ID && !m.Flying })
	switch {
	case marked:
		spells = append(spells, body.Spell)
	case body.Spell.Early:
		spells = append(spells, nil)
	}
	return append(spells, game.NextSpells(body, max(leastRotation, len(own))-len(spells))...)
}

// BeatName names one of a [Rotation].
func BeatName(s *content.Spell) string {
	if s == nil {
		return "Rest"
	}
	return narrate.Capital(s.Name)
}
