package narrate

import (
	"cmp"
	"fmt"
	"slices"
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

// hostileEffects is Effects for a spell that is not the hero's, whose only foe is the player.
func hostileEffects(rules *campaign.Campaign, s *content.Spell) string {
	if s.Trigger != nil && s.Trigger.Status != nil {
		return Effects(rules, s) // either side may bear it
	}
	return strings.ReplaceAll(Effects(rules, s), " foes", " you")
}

// shakenEffects shows any extra damage on the first blow, as in "2+1 damage, pushes".
func shakenEffects(rules *campaign.Campaign, s *content.Spell, shake int) string {
	var parts sentences
	for i, effect := range s.Effects {
		amount := strconv.Itoa(effect.Amount)
		if effect.Gives != nil && rules.Rules.RealTime {
			amount = Span(rules, effect.Amount)
		}
		if shake > 0 && effect.Shakes() {
			amount = fmt.Sprintf("%s+%d", amount, shake)
			shake = 0
		}
		part := phrase(s, effect, amount)
		isAlike := func(e content.Effect) bool {
			return e.Kind == effect.Kind && e.Gives == effect.Gives && e.Target == effect.Target
		}
		if s.Tab != nil && slices.ContainsFunc(s.Effects[:i], isAlike) { // the pipe's released wording has none
			part += " again"
		}
		parts = append(parts, part)
	}
	parts.addIf(s.Element != "", s.Element)
	parts.addIf(s.Smoke, "hides all")
	return cmp.Or(parts.withCommas(), "no effect") // as with a harmless can that is spat back
}

// phrase fills in the blanks of an effect's phrase.
func phrase(s *content.Spell, e content.Effect, amount string) string {
	return fillIn(e.Kind.Phrase, s, e, amount, targetOf(s, e))
}

// fillIn takes the blanks that [spell.Effect.Phrase] has, and {by distance}.
func fillIn(blank string, s *content.Spell, e content.Effect, amount, target string) string {
	var distance, status, enemy, tile, unit string
	if target != "" || s.Trigger != nil {
		unit = "HP"
	}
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
	place := after("beside")
	if e.Target == spell.Tiles {
		place = "there"
	}
	filled := strings.NewReplacer(
		"{amount}", amount, "{distance}", distance, "{status}", status, "{enemy}", enemy, "{tile}", tile,
		"{target}", target, "{to target}", after("to"), "{by target}", place, "{with target}", after("with"),
		"{by distance}", strings.TrimSuffix("by "+distance, "by "), "{HP}", unit, "{way}", wayOf(s, e),
	).Replace(blank)
	return strings.Join(strings.Fields(filled), " ")
}

// wayOf names the way that a trigger sends a body, if that is always the same.
func wayOf(s *content.Spell, e content.Effect) string {
	t := s.Trigger
	if t == nil || t.Way == 0 && !t.Veers {
		return ""
	}
	// Any other body goes away from the holder.
	onHoldersTile := e.Target == spell.Caster ||
		s.Shape.Footprint == spell.Self && (e.Target != spell.Other || t.On == spell.Entered)
	if !onHoldersTile {
		return ""
	}
	if t.Veers {
		return t.Veer.String()
	}
	return t.Way.String()
}

// targetOf names whom an effect is for, unless that goes without saying.
func targetOf(s *content.Spell, e content.Effect) string {
	switch t := s.Trigger; {
	case s.Shape.Chains && e.Target == spell.Tiles:
		return ""
	case t != nil && t.Tile == nil && e.Target == spell.Tiles && s.Shape.Footprint == spell.Self:
		return voiceOf(t).holder
	case e.Target == e.Kind.DefaultTarget() || e.Target == spell.Tiles:
		return ""
	case e.Target == spell.Other && t.Tile != nil:
		return ""
	case e.Target == spell.Other:
		return t.On.Kind().Other
	case e.Target == spell.Caster && t != nil:
		return voiceOf(t).holder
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
	effects := asHero.Replace(Effects(rules, s))
	if fade(s) != "" {
		effects += "; " + fade(s)
	}
	said := sentences{withAside(Capital(Footprint(s)), effects) + "."}
	said = append(said, canNotes(rules, can)...)
	return Entry{CanName(s), said.String(), look}
}

// HeldCan describes a can in the bin, with any extra damage that it has from being
// shaken, and gives its effects in brief.
func HeldCan(rules *campaign.Campaign, can view.Can, shake int) (about Entry, brief string) {
	about, brief = Can(rules, can), "Effect unknown"
	if can.Spell != nil {
		brief = Capital(asHero.Replace(shakenEffects(rules, can.Spell, shake)))
	}
	if shake > 0 {
		about.Text += fmt.Sprintf(" Shaken: it deals %d more, unless you stand still before the Beat.", shake)
	}
	return about, brief
}

// enemySpell describes a spell as an enemy casts it, as in "a ring (2 damage)".
func enemySpell(rules *campaign.Campaign, s *content.Spell) string {
	effects := hostileEffects(rules, s)
	if rest, last := strings.CutSuffix(effects, ", "+s.Element); last && strings.Contains(rest, " damage") {
		effects = strings.Replace(rest, " damage", " "+s.Element+" damage", 1)
	}
	return withAside(shapeOf(s), effects)
}

// shapeOf names what a spell covers, with its article.
func shapeOf(s *content.Spell) string {
	shape := an(s.Shape.String())
	switch {
	case s.OnHero && s.Shape.Footprint == spell.Drawn && tilesOf(s.Shape) == 1:
		shape = "your tile"
	case s.OnHero:
		shape = an(s.Shape.Noun()) + " on you"
	case s.Shape.Footprint == spell.First || s.Shape.Footprint == spell.Between:
		shape = "the " + s.Shape.String()
	case s.Shape.Footprint == spell.Quarters || s.Shape.Footprint == spell.Diagonals:
		shape = s.Shape.String()
	case s.Shape.Footprint == spell.Self && s.Shape.Chains:
		shape = s.Shape.String()
	case s.Shape.Footprint == spell.Self:
		shape = "itself"
	case s.Shape.Footprint == spell.Drawn && s.Shape.String() == s.Shape.Noun():
		shape = Count(tilesOf(s.Shape), "tile")
	}
	if t := s.Trigger; t != nil && t.Way != 0 && s.Shape.Turns() {
		shape += " to the " + t.Way.String()
	}
	return shape
}

var unbracket = strings.NewReplacer(" (", ", ", ")", "")

// withAside puts a spell's effects in brackets after its shape, and opens out any brackets of their own.
func withAside(shape, effects string) string { return shape + " (" + unbracket.Replace(effects) + ")" }
