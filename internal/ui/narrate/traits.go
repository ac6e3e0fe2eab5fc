package narrate

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// addTraits tells of the keys that set a kind of body's habits apart from the rest.
func (s *sentences) addTraits(kind *content.Creature) {
	s.addIf(kind.Quick, "It can step and strike in one turn.")
	s.addIf(kind.Flies, "It flies over gaps, and the ground cannot harm it.")
	s.addIf(kind.Count < 0, fmt.Sprintf("While it lives, each count is %d shorter.", -kind.Count))
	s.addIf(kind.Count > 0, fmt.Sprintf("While it lives, each count is %d longer.", kind.Count))
}

// addDefences tells how a kind of body takes hits and pushes.
func (s *sentences) addDefences(rules *campaign.Campaign, kind *content.Creature) {
	s.addIf(kind.Shield > 0, fmt.Sprintf("It starts with a shield of %d.", kind.Shield))
	s.addIf(len(kind.Takes) > 0, Takes(kind.Takes...))
	s.addIf(kind.Reflects, "It sends a line spell straight back, unhurt.")
	s.addIf(kind.StopsLines && !kind.Reflects, "It stops a line spell.")
	s.addIf(kind.Slides, "Once pushed, it slides until it hits something.")
	s.addIf(kind.IsProp() && rules.HasYards() && !kind.Slides && !kind.Immovable, "It can be pushed.")
	var never sentences
	never.addIf(kind.Immovable, "moved")
	for _, status := range kind.Immune {
		never = append(never, status.Name)
	}
	s.addIf(len(never) > 0, "It cannot be "+list(never, "or")+".")
}

// HasSides reports whether it matters which side of a kind of body is hit.
func HasSides(kind *content.Creature) bool {
	return slices.ContainsFunc(kind.Takes, func(m content.Modifier) bool { return m.Side != "" })
}

// addNextPhase says when a body of several changes.
func (s *sentences) addNextPhase(kind *content.Creature) {
	if next := kind.NextPhase(); next != nil {
		*s = append(*s, fmt.Sprintf("It changes at %d HP, where any hit stops.", next.PhaseHP))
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
		said = append(said, fmt.Sprintf("It faces %v.", body.Facing))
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
