package narrate

import (
	"fmt"
	"strings"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// Enemy describes a kind of enemy or trap, from its data.
func Enemy(rules *campaign.Campaign, kind campaign.Enemy) Entry {
	said := []string{kind.About}
	say := func(when bool, sentence string) {
		if when {
			said = append(said, sentence)
		}
	}
	say(kind.Damage > 0 && kind.Brain == campaign.Relentless, fmt.Sprintf("It hits for %d, and never gives up the chase.", kind.Damage))
	say(kind.Damage > 0 && kind.Brain != campaign.Relentless, fmt.Sprintf("It hits for %d.", kind.Damage))
	say(kind.Brain == campaign.Archer, "It keeps its distance.")
	say(kind.WindUpTurns > 0, "It raises its weapon first, and then sweeps three tiles: step back.")
	say(kind.Brain == campaign.Archer && rules.Rules.RealTime, "It gets one shot each cycle.")
	say(kind.StepTurns > 1 && !rules.Rules.RealTime, fmt.Sprintf("It steps once in %d turns.", kind.StepTurns))
	var spells []string
	for _, name := range kind.Spells {
		spells = append(spells, enemySpell(rules, name))
	}
	say(len(spells) > 0, "It marks "+strings.Join(spells, ", then ")+".")
	if kind.LastSpell != "" {
		say(true, "Once dead, it marks "+enemySpell(rules, kind.LastSpell)+".")
	}
	say(kind.Can != "", "Counter it to steal "+Capital(kind.Can)+".")
	cannot := kind.Immune
	if kind.Immovable {
		cannot = append([]string{"moved"}, cannot...)
	}
	say(len(cannot) > 0, "It is never "+list(cannot, "or")+".")
	entry := Entry{Capital(kind.Name), strings.TrimSpace(strings.Join(said, " ")), kind.Sprite}
	if kind.HP > 0 {
		entry.Title += fmt.Sprintf(", %d HP", kind.HP)
	}
	return entry
}

// one names an enemy of a kind: a boss is the only one.
func one(kind campaign.Enemy) string {
	if kind.Boss {
		return "the " + kind.Name
	}
	return an(kind.Name)
}

// Body describes an enemy or a trap as it is now.
func Body(rules *campaign.Campaign, v *view.View, body view.Body) Entry {
	kind, _ := rules.EnemyNamed(body.Kind)
	entry := Enemy(rules, kind)
	switch {
	case kind.Brain == campaign.Trap:
		return entry
	case body.HP == 0:
		entry.Title = Capital(kind.Name) + ", about to go off"
		return entry
	}
	entry.Title = fmt.Sprintf("%s, %d of %d HP", Capital(kind.Name), body.HP, body.MaxHP)
	if damage := int(rules.Hero.Damage); damage > 0 && !rules.Hero.Shoves {
		blows := (body.HP + damage - 1) / damage
		entry.Text += fmt.Sprintf(" If you strike first, it takes %s and costs you %d HP.", Count(blows, rules.Hero.Verb), (blows-1)*int(kind.Damage))
	}
	if v.Dormant {
		entry.Text += " It lies still, for now."
	} else if kind.Brain != campaign.Relentless {
		entry.Text += [...]string{brain.Unaware: " It has not noticed you.", brain.Aware: " It sees you.", brain.Alert: " It is searching for you."}[body.Awareness]
	}
	if len(kind.Spells) > 1 {
		entry.Text += " Next: " + enemySpell(rules, body.Spell) + "."
	}
	if body.Armed {
		entry.Text += " It is ready to shoot."
	}
	if body.Countered {
		entry.Text += " It will drop its can."
	}
	for _, active := range body.Statuses {
		status, _ := rules.StatusNamed(active.Name)
		entry.Text += fmt.Sprintf(" %s for %s.", status.Title, Span(rules, active.Turns))
	}
	return entry
}
