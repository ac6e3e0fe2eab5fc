package narrate

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// addTraits tells of the keys that set a kind of body apart from the rest.
func (s *sentences) addTraits(kind *content.Creature) {
	s.addIf(kind.Quick, "It can step and strike in one turn.")
	s.addIf(kind.Flies, "It flies over whatever a spell can cross, and the ground does nothing to it.")
	s.addIf(kind.Reflects, "It turns a line back the way that it came, unhurt.")
	s.addIf(kind.Flees, "With its loot it runs for a hatch, and is gone.")
	s.addIf(kind.Count < 0, fmt.Sprintf("While it lives, each count is %d shorter.", -kind.Count))
	s.addIf(kind.Count > 0, fmt.Sprintf("While it lives, each count is %d longer.", kind.Count))
	for _, m := range kind.Takes {
		*s = append(*s, Takes(m))
	}
}

// HasSides reports whether it matters which side of a kind of body is hit.
func HasSides(kind *content.Creature) bool {
	return slices.ContainsFunc(kind.Takes, func(m content.Modifier) bool { return m.Side != "" })
}

// addMarkings says which of an enemy's marks are unlike the usual.
func (s *sentences) addMarkings(spells []*content.Spell) {
	var early, unstoppable []string
	var names []string
	for _, marked := range spells {
		if slices.Contains(names, marked.Name) {
			continue
		}
		names = append(names, marked.Name)
		if marked.Early {
			early = append(early, marked.Name)
		}
		if marked.Unstoppable {
			unstoppable = append(unstoppable, marked.Name)
		}
	}
	s.addIf(len(early) > 0 && len(early) == len(names), "Its marks show for a whole count.")
	s.addIf(len(early) > 0 && len(early) < len(names), "It marks its "+list(early, "and")+" a whole count ahead.")
	s.addIf(len(unstoppable) > 0, "Its "+list(unstoppable, "and")+" cannot be countered.")
}

// addPhases says what a body of several has yet to become.
func (s *sentences) addPhases(kind *content.Creature) {
	s.addIf(kind.Phase > 0, "It is in "+Phase(kind)+".")
	if next := kind.NextPhase(); next != nil {
		*s = append(*s, fmt.Sprintf("At %d HP it goes into %s.", next.PhaseHP, Phase(next)))
	}
}

// Phase names one of a body's, as in "phase 2 of 3, Roaring".
func Phase(kind *content.Creature) string {
	text := fmt.Sprintf("phase %d of %d", kind.Phase+1, len(kind.Phases))
	if kind.PhaseName != "" {
		text += ", " + kind.PhaseName
	}
	return text
}

// Plight says what is so of a body for now: how it faces, if that matters, and what it has taken.
func Plight(v *view.View, body view.Body) string {
	var said sentences
	if HasSides(body.Creature) && body.Facing != 0 {
		back := spell.Back.From(body.Facing)
		said = append(said, fmt.Sprintf("Its front is to the %v, and its back to the %v.", body.Facing, back))
	}
	if tab := body.StolenTab; tab != nil {
		said = append(said, fmt.Sprintf("It has your %s tab: kill it to get that back.", Capital(tab.Name)))
	}
	if hatch, flees := v.HatchOf(body); flees && hatch == body.At {
		said = append(said, "It is at its hatch, and will be gone after your next action.")
	} else if flees {
		said = append(said, "It is running for a hatch "+Count(view.Distance(body.At, hatch), "step")+" away.")
	}
	if can := body.Swallowed; can != nil {
		said = append(said, fmt.Sprintf("It has swallowed your %s: counter that to get it back.", Capital(can.Name)))
	}
	return said.String()
}
