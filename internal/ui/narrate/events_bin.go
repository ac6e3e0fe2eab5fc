package narrate

import (
	"fmt"

	"github.com/binday-game/binday/internal/rules/view"
)

// ofBin tells of what befalls the hero's queue, tabs and linings.
func ofBin(e view.Event) Line {
	switch e.Type {
	case view.Kept:
		if e.Spell.IsLarge() {
			return say(fmt.Sprintf("You now have a large %s in slot %d.", Capital(e.Spell.Name), e.Amount), Good)
		}
		return say(fmt.Sprintf("You put %s in slot %d.", Capital(e.Spell.Name), e.Amount), Plain)
	case view.Ordered:
		return say("You put your cans in a new order.", Plain)
	case view.Fitted:
		return say(fmt.Sprintf("You fit the %s tab to slot %d.", Capital(e.Tab.Name), e.Amount), Plain)
	case view.Lined:
		return say(fmt.Sprintf("You line your bin with %s.", Capital(e.Lining.Name)), Plain)
	case view.Recycled:
		return say("You recycle the prize.", Plain)
	case view.Restored:
		return say("You get "+loot(e)+" back!", Good)
	case view.Clogged:
		return say("A dud drops into the front of your queue.", Warning)
	case view.Dudded:
		return say("The Beat comes, and you have no can to fire.", Warning)
	case view.Primed:
		return say(fmt.Sprintf("Your next can is primed, for %d more.", e.Amount), Good)
	case view.Reloaded:
		return say(Capital(e.Spell.Name)+" comes back to the front.", Good)
	default:
		return Line{}
	}
}

// loot names the tab or the can that an event is about.
func loot(e view.Event) string {
	if e.Tab != nil {
		return "your " + Capital(e.Tab.Name) + " tab"
	}
	return "your " + Capital(e.Spell.Name)
}
