package narrate

import (
	"fmt"
	"image"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// when says how soon something that is some turns away comes.
func when(v *view.View, turns int) string {
	if v.Rules.RealTime {
		return "in " + Span(v.Rules.Campaign, turns)
	}
	if turns > 1 && v.Yard != nil {
		return "in " + Count(turns, "turn")
	}
	return "after your next action"
}

// Mark describes a tile on which a spell will land.
func Mark(v *view.View, mark view.Mark) Entry {
	effects := hostileEffects(v.Rules.Campaign, mark.Spell)
	said := sentences{fmt.Sprintf("Its %s lands here %s: %s.", mark.Spell.Name, when(v, mark.In), effects)}
	said.addIf(mark.Spell.Unstoppable, "It cannot be countered.")
	said.addIf(mark.Looms() && !mark.Spell.Unstoppable, "It can be countered only on the Beat.")
	said.addIf(mark.Harmless, "It will not harm you.")
	return Entry{Title: "Marked by the " + mark.Source.Kind, Text: said.String()}
}

// Trigger describes a tile on which a trigger is about to go off.
func Trigger(v *view.View, threat view.Threat) Entry {
	holder := threat.Source.Kind
	if tile := threat.Spell.Trigger.Tile; tile != nil {
		holder = tile.Name
	}
	text := fmt.Sprintf("It hits here %s: %s.", when(v, threat.In), hostileEffects(v.Rules.Campaign, threat.Spell))
	return Entry{Title: "Threatened by the " + holder, Text: text}
}

// Sweep describes a tile under a raised weapon.
func Sweep(v *view.View, sweep view.Mark) Entry {
	const about = "The %s sweeps this tile %s, for %d."
	text := fmt.Sprintf(about, sweep.Source.Kind, when(v, sweep.In), game.BlowHarm(v, sweep.Source.Creature))
	return Entry{Title: "Under a raised weapon", Text: text}
}

// Cloud describes a tile on which a spell lingers.
func Cloud(v *view.View, cloud view.Cloud) Entry {
	rules := v.Rules.Campaign
	text := fmt.Sprintf("%s. It clears in %s.", Capital(Effects(rules, cloud.Spell)), Span(rules, cloud.Turns))
	return Entry{Title: Capital(cloud.Spell.Name), Text: text}
}

// Missile describes a spell in flight.
func Missile(v *view.View, missile view.Missile) Entry {
	text := fmt.Sprintf("It is flying %v: %s.", missile.Way, Effects(v.Rules.Campaign, missile.Spell))
	return Entry{Title: Capital(missile.Spell.Name), Text: text}
}

// Reach warns of the enemies that could strike a hero on a tile. It starts with a space,
// unless there are none.
func Reach(v *view.View, p image.Point) string {
	var blows []string
	for _, threat := range v.ThreatsAt(p) {
		if threat.Danger == view.FromBlow {
			blows = append(blows, fmt.Sprintf("%s (%d)", one(threat.Source.Kind, threat.Source.Creature.Boss), threat.Harm))
		}
	}
	if len(blows) == 0 || v.HasBody(p) {
		return ""
	}
	return " In reach of " + list(blows, "and") + "."
}
