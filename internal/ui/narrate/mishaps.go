package narrate

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// These tell of the deeds by which a body hurts itself.

// crash tells of a drive's end. What stopped it is the first to die.
func (d *deed) crash() string {
	text := "The " + d.cause.Subject.Kind + " crashes"
	own, rest := d.apart(d.cause.Subject)
	if len(rest.victims) > 0 && rest.victims[0].dead {
		text += " into the " + rest.victims[0].Kind
		rest.victims = rest.victims[1:]
	}
	switch {
	case own == nil:
		text += "!"
	case own.dead:
		text += ", and " + own.death() + "!"
	default:
		text += fmt.Sprintf(", and takes %d!", own.damage)
	}
	if len(rest.victims) > 0 {
		text += " " + rest.outcome("The crash")
	}
	return text
}

// apart returns a body, if the deed wounded it, and the deed without it.
func (d *deed) apart(body view.Ref) (own *victim, rest deed) {
	rest = *d
	index := slices.IndexFunc(d.victims, func(v *victim) bool { return v.ID == body.ID && (v.dead || v.damage > 0) })
	if index < 0 {
		return nil, rest
	}
	rest.victims = slices.Delete(slices.Clone(d.victims), index, index+1)
	return d.victims[index], rest
}

// backfire tells of a body that was caught by its own spell, and then of any others.
func backfire(own *victim, rest deed, s *content.Spell) string {
	text := fmt.Sprintf("The %s takes %d from its own %s.", own.Kind, own.damage, spellName(s))
	if own.dead && own.Creature.IsProp() {
		text = fmt.Sprintf("The %s %s.", own.Kind, own.death())
	} else if own.dead {
		text = fmt.Sprintf("The %s is caught by its own %s, and %s.", own.Kind, spellName(s), own.death())
	}
	if len(rest.victims) > 0 {
		text += " " + rest.outcome("The "+spellName(s))
	}
	return text
}
