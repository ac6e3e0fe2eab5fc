package narrate

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
)

// addMarks tells of an enemy's spells. It names them if it has several, as its card says which is next.
func (s *sentences) addMarks(rules *campaign.Campaign, kind *content.Creature) {
	spells := distinct(kind.Spells)
	allEarly := len(spells) > 0 && !slices.ContainsFunc(spells, func(marked *content.Spell) bool { return !marked.Early })
	for i, marked := range spells {
		caster := "It"
		if len(spells) > 1 {
			caster = [...]string{"Its ", "Then its "}[min(i, 1)] + marked.Name
		}
		parts := sentences{caster + " marks " + enemySpell(rules, marked)}
		parts.addIf(marked.Early && (!allEarly || len(spells) == 1), "a whole count ahead")
		parts.addIf(marked.Unstoppable, "and cannot be countered")
		*s = append(*s, parts.withCommas()+".")
	}
	s.addIf(allEarly && len(spells) > 1, "Each shows for a whole count.")
	if kind.LastSpell != nil {
		*s = append(*s, "Once dead, it marks "+enemySpell(rules, kind.LastSpell)+".")
	}
}

func distinct(spells []*content.Spell) (kept []*content.Spell) {
	for _, s := range spells {
		if s != nil && !slices.Contains(kept, s) {
			kept = append(kept, s)
		}
	}
	return kept
}

// addCounter says which of an enemy's spells to counter, and all that comes of it.
func (s *sentences) addCounter(rules *campaign.Campaign, kind *content.Creature) {
	spells := distinct(append(slices.Clone(kind.Spells), kind.LastSpell))
	var open, costs []string
	for _, marked := range spells {
		if !marked.Unstoppable {
			open = append(open, marked.Name)
		}
	}
	if len(open) == 0 && len(spells) > 0 {
		return
	}
	what := "it"
	if len(open) < len(spells) {
		what = "its " + list(open, "or")
	}
	for _, t := range kind.Triggers {
		if followsAnyCounter(t) {
			costs = append(costs, reaction(rules, t, byEnemy))
		}
	}
	condition := "If you counter " + what
	if kind.Can != nil {
		*s = append(*s, "Counter "+what+" to steal "+Capital(kind.Can.Name)+".")
		condition = "If you do"
	}
	s.addIf(len(costs) > 0, condition+", it "+clauses(costs)+".")
}

// AnswersCounters reports whether a kind of body does something whenever it is countered.
func AnswersCounters(kind *content.Creature) bool {
	return slices.ContainsFunc(kind.Triggers, followsAnyCounter)
}

// followsAnyCounter reports whether a trigger is simply part of what a counter comes to.
func followsAnyCounter(t *content.Trigger) bool {
	return t.On == spell.Countered && t.HPAtMost == 0 && t.Count == 0 && t.With == ""
}
