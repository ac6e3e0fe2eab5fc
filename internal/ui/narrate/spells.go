package narrate

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Effects lists what a spell does, as in "2 damage, pushes".
func Effects(rules *campaign.Campaign, s *content.Spell) string { return shakenEffects(rules, s, 0) }

// shakenEffects shows any extra damage on the first blow, as in "2+1 damage, pushes".
func shakenEffects(rules *campaign.Campaign, s *content.Spell, shake int) string {
	var parts sentences
	for _, effect := range s.Effects {
		amount := strconv.Itoa(effect.Amount)
		if effect.Gives != nil && rules.Rules.RealTime {
			amount = Span(rules, effect.Amount)
		}
		if shake > 0 && effect.Shakes() {
			amount = fmt.Sprintf("%s+%d", amount, shake)
			shake = 0
		}
		parts = append(parts, phrase(effect, amount, targetOf(s, effect)))
	}
	parts.addIf(s.Smoke, "hides all")
	return strings.Join(parts, ", ")
}

// phrase fills in the blanks of an effect's phrase.
func phrase(e content.Effect, amount, target string) string {
	var distance, status, enemy, tile string
	if e.Distance > 0 {
		distance = Count(e.Distance, "tile")
	}
	if e.Gives != nil {
		status = strings.ToLower(e.Gives.Title)
	}
	if e.Summons != nil && e.Amount > 1 {
		enemy = Count(e.Amount, e.Summons.Name)
	} else if e.Summons != nil {
		enemy = an(e.Summons.Name)
	}
	if e.Lays != nil {
		tile = e.Lays.Name
	}
	after := func(word string) string {
		if target == "" {
			return ""
		}
		return word + " " + target
	}
	filled := strings.NewReplacer(
		"{amount}", amount, "{distance}", distance, "{status}", status, "{enemy}", enemy, "{tile}", tile,
		"{target}", target, "{to target}", after("to"), "{by target}", after("by"), "{with target}", after("with"),
	).Replace(e.Kind.Phrase)
	return strings.Join(strings.Fields(filled), " ")
}

// targetOf names whom an effect is for, unless that goes without saying.
func targetOf(s *content.Spell, e content.Effect) string {
	switch t := s.Trigger; {
	case e.Target == e.Kind.DefaultTarget():
		return ""
	case e.Target == spell.Tiles:
		return "those tiles"
	case e.Target == spell.Other && t.Tile != nil:
		return ""
	case e.Target == spell.Other:
		return t.On.Kind().Other
	case e.Target == spell.Caster && t != nil:
		return "itself"
	case e.Target == spell.Caster:
		return "the caster"
	}
	return string(e.Target)
}

// Can describes a can, as far as the hero knows it.
func Can(rules *campaign.Campaign, can view.Can) Entry {
	shape, look := Capital(can.Shape.String()), symbol.Item(can.Look)
	if !rules.HidesCans() {
		look.Glyph = symbol.Glyph{} // its label is never seen
	}
	s := can.Spell
	if s == nil {
		title := Capital(campaign.LabelledName(can.Look.Name, can.Look.Label))
		return Entry{title, shape + ". Fire it to learn what it does.", look}
	}
	said := sentences{fmt.Sprintf("%s (%s).", shape, Effects(rules, s))}
	said.addIf(s.Reckless, "It can hit you too.")
	said.addIf(s.Lasts > 0, "It lasts "+Span(rules, s.Lasts)+".")
	return Entry{Capital(s.Name), said.String(), look}
}

// HeldCan describes a can in the bin, with any extra damage that it has from being
// shaken, and gives its effects in brief.
func HeldCan(rules *campaign.Campaign, can view.Can, shake int) (about Entry, brief string) {
	about, brief = Can(rules, can), "Effect unknown"
	if can.Spell != nil {
		brief = Capital(shakenEffects(rules, can.Spell, shake))
	}
	if shake > 0 {
		about.Text += fmt.Sprintf(" Shaken: it deals %d more, unless you stand still before the Beat.", shake)
	}
	return about, brief
}

// enemySpell describes a spell as an enemy casts it, as in "a ring (2 damage)".
func enemySpell(rules *campaign.Campaign, s *content.Spell) string {
	shape := an(s.Shape.String())
	switch {
	case s.OnHero:
		shape = an(s.Shape.Noun()) + " on you"
	case s.Shape.Footprint == spell.First:
		shape = "the " + s.Shape.String()
	case s.Shape.Footprint == spell.Self:
		shape = "itself"
	}
	return fmt.Sprintf("%s (%s)", shape, Effects(rules, s))
}

// addTriggers says of each what sets it off, and what it does.
func (s *sentences) addTriggers(rules *campaign.Campaign, triggers []*content.Trigger) {
	for _, t := range triggers {
		does := ": " + Effects(rules, t.Spell)
		if t.Spell.Shape.Footprint != spell.Self {
			does = ", it hits " + enemySpell(rules, t.Spell)
		}
		*s = append(*s, "When "+occasion(t)+does+".")
	}
}

// occasion words a trigger's moment and conditions, as in "it is hurt by a spell".
func occasion(t *content.Trigger) string {
	said := sentences{t.On.Kind().OfBody}
	if t.Tile != nil {
		said = sentences{t.On.Kind().OfTile}
	} else if t.Status != nil {
		said[0] = strings.Replace(said[0], "it ", "its bearer ", 1)
	}
	said.addIf(t.By == spell.ByForce, "by force")
	said.addIf(t.By != "" && t.By != spell.ByForce, "by "+an(string(t.By)))
	said.addIf(t.Who == campaign.HeroSide, "(you only)")
	said.addIf(t.Who == campaign.EnemySide, "(enemies only)")
	said.addIf(t.Count > 0, fmt.Sprintf("at count %d", t.Count))
	said.addIf(t.HPAtMost > 0, fmt.Sprintf("with %d HP or less", t.HPAtMost))
	return said.String()
}
