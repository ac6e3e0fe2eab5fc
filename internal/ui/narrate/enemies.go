package narrate

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Enemy describes a kind of enemy, trap or prop, from its data.
func Enemy(rules *campaign.Campaign, kind *content.Creature) Entry {
	said := sentences{kind.About}
	// A boss has so many rules that a small card may not reach their end.
	said.addIf(kind.Boss && kind.Question != "", kind.Question)
	said.addIf(kind.Damage > 0 && kind.Role == campaign.Relentless,
		fmt.Sprintf("It hits for %d, and never gives up the chase.", kind.Damage))
	said.addIf(kind.Damage > 0 && kind.Role != campaign.Relentless, fmt.Sprintf("It hits for %d.", kind.Damage))
	said.addIf(kind.Role == campaign.Archer, "It keeps its distance.")
	said.addIf(kind.WindUpTurns > 0, "It raises its weapon first, and then sweeps three tiles: step back.")
	said.addIf(kind.Role == campaign.Archer && kind.KeepsShot, "It gets one shot each cycle.")
	said.addIf(kind.StepTurns > 1 && !rules.Rules.RealTime, fmt.Sprintf("It steps once in %d turns.", kind.StepTurns))
	said.addTraits(kind)
	var spells []string
	for _, s := range kind.Spells {
		spells = append(spells, enemySpell(rules, s))
	}
	said.addIf(len(spells) > 0, "It marks "+strings.Join(spells, ", then ")+".")
	said.addMarkings(kind.Spells)
	if kind.LastSpell != nil {
		said = append(said, "Once dead, it marks "+enemySpell(rules, kind.LastSpell)+".")
	}
	said.addTriggers(rules, kind.Triggers)
	said.addIf(kind.Shield > 0, fmt.Sprintf("It starts with a shield of %d.", kind.Shield))
	if kind.Can != nil {
		said = append(said, "Counter it to steal "+Capital(kind.Can.Name)+".")
	}
	said.addIf(kind.Slides, "Once pushed, it slides until it hits something.")
	said.addIf(kind.IsProp() && rules.HasYards() && !kind.Slides && !kind.Immovable, "It can be pushed.")
	said.addIf(kind.StopsLines, "A line goes no farther than it.")
	var never sentences
	never.addIf(kind.Immovable, "moved")
	for _, status := range kind.Immune {
		never = append(never, status.Name)
	}
	said.addIf(len(never) > 0, "It is never "+list(never, "or")+".")
	said.addPhases(kind)
	said.addIf(kind.Boss && rules.HasYards(), "Its death clears the yard.")
	said.addIf(!kind.Boss && kind.Question != "", kind.Question)
	entry := Entry{Capital(kind.Name), said.String(), symbol.Creature(kind)}
	if kind.MaxHP > 0 {
		entry.Title += fmt.Sprintf(", %d HP", kind.MaxHP)
	}
	return entry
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
	said := sentences{Plight(v, body), entry.Text}
	if blows, cost, wins := game.Duel(v, body); wins {
		const duel = "If you strike first, it takes %s and costs you %d HP."
		said = append(said, fmt.Sprintf(duel, Count(blows, v.Rules.Hero.Verb), cost))
	}
	said.addIf(v.Dormant && !kind.IsProp(), "It lies still, for now.")
	said.addIf(!v.Dormant && kind.GivesUp() && v.Yard == nil, awareness[body.Awareness])
	if len(kind.Spells) > 1 && body.Spell != nil {
		said = append(said, "Next: "+enemySpell(rules, body.Spell)+".")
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
