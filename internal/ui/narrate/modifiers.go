package narrate

import (
	"fmt"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
)

// Takes words the modifiers of the damage that an enemy takes, as in "It takes nothing at its
// front, and 1 at most at its sides."
func Takes(modifiers ...content.Modifier) string {
	var parts []string
	for _, m := range modifiers {
		parts = append(parts, taken(m))
	}
	return "It takes " + clauses(parts) + "."
}

func taken(m content.Modifier) string {
	said := sentences{amountOf(m)}
	said.addIf(sourceOf(m) != "", "from "+sourceOf(m))
	said.addIf(m.Side != "", "at its "+sideOf(m.Side))
	said.addIf(m.Beyond > 0, "from over "+Count(int(m.Beyond), "step")+" away")
	said.addIf(m.Marking, "while it has marked")
	return said.String() + limitOf(m)
}

func amountOf(m content.Modifier) string {
	switch {
	case m.None:
		return "nothing"
	case m.Add > 0:
		return fmt.Sprintf("%d more", m.Add)
	case m.Add < 0:
		return fmt.Sprintf("%d less", -m.Add)
	}
	return fmt.Sprintf("%d at most", m.Most)
}

// limitOf is the limit that [amountOf] leaves out.
func limitOf(m content.Modifier) string {
	if m.None || m.Add == 0 || m.Most == 0 {
		return ""
	}
	return fmt.Sprintf(", up to %d", m.Most)
}

func sourceOf(m content.Modifier) string {
	means := plural(string(m.By))
	switch m.By {
	case "":
		return m.With
	case spell.BySpell: // players know their own as cans
		means = "cans and spells"
	case spell.ByTile:
		means = "the ground"
	case spell.ByTrigger:
		means = "reactions"
	default:
	}
	if m.With != "" {
		return means + " with " + m.With
	}
	return means
}

func sideOf(side spell.Side) string {
	if side == spell.Flank {
		return "sides"
	}
	return string(side)
}
