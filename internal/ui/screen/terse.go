package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// terseEffects words all of a spell's effects for where there is little room, and then for where
// there is less, as in "2+1 damage, glass" and "2+1 dmg, glass". The first blow has the extra damage.
func terseEffects(s *content.Spell, extra int) []string {
	if s == nil {
		return nil
	}
	list := func(damage, next string) string {
		var parts []string
		unspent := extra
		for _, effect := range s.Effects {
			amount := fmt.Sprint(effect.Amount)
			if unspent > 0 && effect.Shakes() {
				amount += fmt.Sprint("+", unspent)
				unspent = 0
			}
			parts = append(parts, terseEffect(effect, amount, damage, next))
		}
		if s.Element != "" {
			parts = append(parts, s.Element)
		}
		return narrate.Capital(strings.Join(parts, ", "))
	}
	return []string{list("damage", "next can"), list("dmg", "next")}
}

func terseEffect(e content.Effect, amount, damage, next string) string {
	names := spell.EffectNames()
	name := names[slices.IndexFunc(names, func(name string) bool { return spell.EffectNamed(name) == e.Kind })]
	switch {
	case e.Lays != nil:
		return e.Lays.Name
	case e.Summons != nil && e.Amount > 1:
		return narrate.Count(e.Amount, e.Summons.Name)
	case e.Summons != nil:
		return e.Summons.Name
	case e.Gives != nil && e.Kind.Status == "":
		return strings.ToLower(e.Gives.Title) + " " + amount
	case e.Kind.Wounds && e.Target == spell.Caster:
		return amount + " " + damage + " to you"
	case e.Kind.Wounds:
		return amount + " " + damage
	case name == "prime":
		return next + " +" + amount
	case e.Amount > 0:
		return name + " " + amount
	case e.Distance > 0:
		return fmt.Sprint(name, " ", e.Distance)
	}
	return name
}

// Fitting returns the first of some text and its terser wordings that fits, or else the tersest.
func Fitting(text string, terser []string, fits func(string) bool) string {
	for _, next := range terser {
		if fits(text) {
			break
		}
		text = next
	}
	return text
}
