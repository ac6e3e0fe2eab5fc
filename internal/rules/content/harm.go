package content

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
)

// judgeHarm works out what the hero would rather avoid, once all effects are compiled.
func (c compiler) judgeHarm() {
	// One may do its harm by way of another, so this goes round until nothing changes.
	for c.spreadHarm() {
	}
	for _, tile := range c.Tiles {
		for _, t := range tile.Triggers {
			for _, e := range effectsOnStayer(t) {
				if e.Kind.Wounds && t.Count <= 1 {
					tile.Damage += e.Amount
				}
			}
		}
	}
	for i, s := range c.Spells {
		harms := func(e Effect) bool { return s.Reaches(&e, false, true) && e.Harms() }
		s.Yields = !slices.ContainsFunc(s.Effects, harms) && !isPlain(c.Campaign.Spells[i].Effects)
	}
}

// spreadHarm reports whether it found anything more to be harmful.
func (c compiler) spreadHarm() (found bool) {
	for _, status := range c.Statuses {
		if !status.Harmful && slices.ContainsFunc(status.Triggers, harmsHolder) {
			status.Harmful, found = true, true
		}
	}
	for _, tile := range c.Tiles {
		if !tile.Harmful && slices.ContainsFunc(tile.Triggers, harmsStayer) {
			tile.Harmful, found = true, true
		}
	}
	return found
}

// effectsOnStayer returns what a tile's trigger does to a hero who stays on the tile.
func effectsOnStayer(t *Trigger) []Effect {
	if !t.Tile.Walk || !t.On.Kind().Timed || !t.Spell.Shape.CoversCaster() {
		return nil
	}
	misses := func(e Effect) bool { return !t.Spell.Reaches(&e, false, true) }
	return slices.DeleteFunc(slices.Clone(t.Spell.Effects), misses)
}

func harmsStayer(t *Trigger) bool {
	return slices.ContainsFunc(effectsOnStayer(t), func(e Effect) bool { return e.Harms() })
}

func harmsHolder(t *Trigger) bool {
	return slices.ContainsFunc(t.Spell.Effects, func(e Effect) bool {
		onHolder := e.Target == spell.Caster || e.Target == spell.Tiles && t.Spell.Shape.Footprint == spell.Self
		return onHolder && e.Harms()
	})
}

// plainEffects are those of the first release.
var plainEffects = []string{
	"damage", "heal", "push", "pull", "swap", "charge", "root", "stun", "sleep", "poison", "blind",
}

// isPlain reports whether the first release could have had some effects. Stored runs rely
// on how such a spell is aimed and countered.
func isPlain(effects []campaign.Effect) bool {
	return !slices.ContainsFunc(effects, func(e campaign.Effect) bool {
		return e.Target != "" || !slices.Contains(plainEffects, e.Do)
	})
}
