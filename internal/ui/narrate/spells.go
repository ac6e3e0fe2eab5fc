package narrate

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// Effects lists what a spell does, as in "2 damage, pushes".
func Effects(rules *campaign.Campaign, s campaign.Spell) string { return shakenEffects(rules, s, 0) }

// shakenEffects shows any extra damage on the first blow, as in "2+1 damage, pushes".
func shakenEffects(rules *campaign.Campaign, s campaign.Spell, shake int) string {
	var parts []string
	for _, effect := range s.Effects {
		kind, amount := spell.EffectNamed(effect.Do), strconv.Itoa(int(effect.Amount))
		if kind.Status != "" && rules.Rules.RealTime {
			amount = Span(rules, int(effect.Amount))
		}
		if shake > 0 && effect.Damages() {
			amount, shake = fmt.Sprintf("%s+%d", amount, shake), 0
		}
		parts = append(parts, kind.Describe(amount))
	}
	if s.Smoke {
		parts = append(parts, "hides all")
	}
	return strings.Join(parts, ", ")
}

// Can describes a can, as far as the hero knows it.
func Can(rules *campaign.Campaign, can view.Can) Entry {
	entry := Entry{
		Title:  Capital(campaign.LabelledName(campaign.CanKind, can.Label)),
		Text:   Capital(can.Shape.String()) + ". Fire it to learn what it does.",
		Sprite: rules.SpriteOf(campaign.CanKind, can.Label),
	}
	if s, index := rules.SpellNamed(can.Spell); index >= 0 {
		entry.Title, entry.Text = Capital(s.Name), fmt.Sprintf("%s (%s).", Capital(can.Shape.String()), Effects(rules, s))
		if s.Reckless {
			entry.Text += " It can hit you too."
		}
		if s.Lasts > 0 {
			entry.Text += fmt.Sprintf(" It lasts %s.", Span(rules, int(s.Lasts)))
		}
	}
	return entry
}

// HeldCan describes a can in the bin, with any extra damage that it has from being
// shaken, and gives its effects in brief.
func HeldCan(rules *campaign.Campaign, can view.Can, shake int) (about Entry, brief string) {
	about, brief = Can(rules, can), "Effect unknown"
	if s, index := rules.SpellNamed(can.Spell); index >= 0 {
		brief = Capital(shakenEffects(rules, s, shake))
	}
	if shake > 0 {
		about.Text += fmt.Sprintf(" Shaken: it deals %d more, unless you stand still before the Beat.", shake)
	}
	return about, brief
}

// enemySpell describes a spell as an enemy casts it, as in "a ring (2 damage)".
func enemySpell(rules *campaign.Campaign, name string) string {
	s, _ := rules.SpellNamed(name)
	shape := an(s.Shape().String())
	switch {
	case s.OnHero:
		shape = an(string(s.Footprint)) + " on you"
	case s.Footprint == spell.First:
		shape = "the " + s.Shape().String()
	case s.Footprint == spell.Self:
		shape = "itself"
	}
	return fmt.Sprintf("%s (%s)", shape, Effects(rules, s))
}

// spellsAt describes the marks and clouds on a tile.
func spellsAt(rules *campaign.Campaign, v *view.View, p image.Point) (entries []Entry) {
	for _, mark := range v.MarksAt(p) {
		s, _ := rules.SpellNamed(mark.Spell)
		when := "after your next action"
		if rules.Rules.RealTime {
			when = "in " + Span(rules, mark.In)
		}
		entries = append(entries, Entry{
			Title:  "Marked by the " + mark.Source.Kind,
			Text:   fmt.Sprintf("Its %s lands here %s: %s.", s.Name, when, Effects(rules, s)),
			Sprite: "mark",
		})
	}
	for _, cloud := range v.Clouds {
		if s, _ := rules.SpellNamed(cloud.Spell); cloud.At == p {
			entries = append(entries, Entry{Capital(s.Name), fmt.Sprintf("%s. It clears in %s.", Capital(Effects(rules, s)), Span(rules, cloud.Turns)), s.Animation})
		}
	}
	return entries
}
