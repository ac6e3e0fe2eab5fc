package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Enemy describes a kind of enemy, trap or prop, from its data. The text ends with any question.
func Enemy(rules *campaign.Campaign, kind *content.Creature) Entry {
	gist, rest := EnemyInParts(rules, kind)
	said := sentences{gist}
	said.addIf(rest != "", rest)
	said.addIf(kind.Question != "", kind.Question)
	entry := Entry{Capital(kind.Name), said.String(), symbol.Creature(kind)}
	if kind.MaxHP > 0 {
		entry.Title += fmt.Sprintf(", %d HP", kind.MaxHP)
	}
	return entry
}

// EnemyInParts is the text of [Enemy] less the question: what it is and does, and then how it
// reacts and what it withstands.
func EnemyInParts(rules *campaign.Campaign, kind *content.Creature) (gist, rest string) {
	answers := answersOf(rules, kind)
	answers.addNextPhase(kind)
	return append(sentences{kind.About}, attacksOf(rules, kind)...).String(), answers.String()
}

// attacksOf says what a kind of body does by itself, and what comes of countering that.
func attacksOf(rules *campaign.Campaign, kind *content.Creature) (said sentences) {
	said.addIf(kind.Damage > 0 && kind.Role == campaign.Relentless,
		fmt.Sprintf("It hits for %d, and never gives up the chase.", kind.Damage))
	said.addIf(kind.Damage > 0 && kind.Role != campaign.Relentless, fmt.Sprintf("It hits for %d.", kind.Damage))
	said.addIf(kind.Role == campaign.Archer, "It keeps its distance.")
	said.addIf(kind.WindUpTurns > 0, "It raises its weapon first, and then sweeps three tiles: step back.")
	said.addIf(kind.Role == campaign.Archer && kind.KeepsShot, "It gets one shot each cycle.")
	said.addIf(kind.StepTurns > 1 && !rules.Rules.RealTime, fmt.Sprintf("It steps once in %d turns.", kind.StepTurns))
	said.addTraits(kind)
	said.addMarks(rules, kind)
	said.addCounter(rules, kind)
	return said
}

// answersOf says how a kind of body reacts, and what it withstands.
func answersOf(rules *campaign.Campaign, kind *content.Creature) (said sentences) {
	said.addTriggers(rules, kind, slices.DeleteFunc(slices.Clone(kind.Triggers), followsAnyCounter))
	said.addIf(kind.Flees, "It runs for a hatch with its loot.")
	said.addDefences(rules, kind)
	return said
}

// one names an enemy of a kind: a boss is the only one.
func one(name string, boss bool) string {
	if boss {
		return "the " + name
	}
	return an(name)
}

// Hero describes the hero, less its statuses.
func Hero(v *view.View) Entry {
	kind := v.Hero.Creature
	return Entry{fmt.Sprintf("%s, %d HP", Capital(kind.Name), v.Hero.HP), kind.About, symbol.Hero(kind.Sprite)}
}

// Body describes an enemy, a trap or a prop as it is now.
func Body(v *view.View, body view.Body) Entry {
	rules, kind := v.Rules.Campaign, body.Creature
	entry := Enemy(rules, kind)
	switch {
	case kind.IsTrap():
		return entry
	case body.HP == 0:
		entry.Title = Capital(kind.Name) + ", about to go off"
		entry.Text = "It is dead, and can be walked over but not shoved. " + entry.Text
		return entry
	}
	entry.Title = fmt.Sprintf("%s, %d of %d HP", Capital(kind.Name), body.HP, body.MaxHP)
	if kind.Boss && v.Yard != nil {
		// It has many rules for a small card, and its bar shows its question and its phases.
		kind = forNow(body)
		entry.Text = slices.Concat(attacksOf(rules, kind), answersOf(rules, kind)).String()
	}
	said := sentences{Plight(v, body), entry.Text}
	if blows, cost, wins := game.Duel(v, body); wins {
		const duel = "If you strike first, it takes %s and costs you %d HP."
		said = append(said, fmt.Sprintf(duel, Count(blows, v.Rules.Hero.Verb), cost))
	}
	said.addIf(v.Dormant && !kind.IsProp(), "It lies still, for now.")
	said.addIf(!v.Dormant && kind.GivesUp() && v.Yard == nil, awareness[body.Awareness])
	if len(kind.Spells) > 1 && body.Spell != nil {
		said = append(said, "Next: "+body.Spell.Name+".")
	}
	said.addIf(body.Armed, "It is ready to shoot.")
	said.addIf(body.Countered, "It will drop its can.")
	said.addIf(body.Shield > 0, "Its shield will stop the next "+countHits(body.Shield)+".")
	for _, active := range body.Statuses {
		said = append(said, fmt.Sprintf("%s for %s.", active.Title, Span(rules, active.Turns)))
	}
	entry.Text = said.String()
	return entry
}

// forNow returns a body's kind with only its next spell. The marks themselves show when that lands.
func forNow(body view.Body) *content.Creature {
	kind := *body.Creature
	if body.Spell != nil {
		next := *body.Spell
		next.Early = false
		kind.Spells = []*content.Spell{&next}
	}
	if body.Swallowed != nil {
		kind.Can = nil // a counter wins back the hero's own
	}
	return &kind
}

var awareness = [...]string{
	brain.Unaware: "It has not noticed you.",
	brain.Aware:   "It sees you.",
	brain.Alert:   "It is searching for you.",
}

// Scraps describes a corpse.
func Scraps(kind *content.Creature) Entry {
	scraps := symbol.Symbol{Sprite: cmp.Or(kind.Corpse, kind.Sprite), Glyph: symbol.ScrapsGlyph}
	return Entry{"Scraps", "All that is left of " + an(kind.Name) + ".", scraps}
}

// Lost describes the place where an enemy was last seen.
func Lost(kind *content.Creature) Entry {
	return Entry{Title: "Last seen", Text: Capital(one(kind.Name, kind.Boss)) + " was here, and may be searching for you."}
}
