package narrate

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
)

// voice has the words for those in a trigger's sentence, whose subject is always "it".
type voice struct {
	// holder is the object of a verb, and centre that of "round" or "next to".
	holder, centre, foes string
}

var (
	byEnemy  = voice{holder: "itself", centre: "it", foes: "you"}
	byStatus = voice{holder: "the bearer", centre: "the bearer", foes: "foes"} // either side may bear it
	byCan    = voice{holder: "you", centre: "you", foes: "enemies"}
)

// voiceOf is for any trigger but a can's.
func voiceOf(t *content.Trigger) voice {
	if t.Status != nil {
		return byStatus
	}
	return byEnemy
}

// verbs reword the effects whose own phrases cannot follow "it". Any other keeps its own.
var verbs = map[*spell.Effect]string{
	spell.EffectNamed("damage"): "deals {amount} damage {to target}",
	spell.EffectNamed("heal"):   "restores {amount} HP {to target}",
	spell.EffectNamed("shield"): "gives a shield of {amount} {to target}",
	spell.EffectNamed("status"): "leaves {target} {status} for {amount}",
	spell.EffectNamed("sleep"):  "puts {target} to sleep for {amount}",
	spell.EffectNamed("remove"): "kills {target} (you would take {amount})",
	spell.EffectNamed("pull"):   "pulls {target} closer {by distance}",
	spell.EffectNamed("prime"):  "adds {amount} to the damage of your next can",
}

// ownVerbs are shorter, for what a body does to itself.
var ownVerbs = map[*spell.Effect]string{
	spell.EffectNamed("damage"): "takes {amount} damage",
	spell.EffectNamed("heal"):   "heals {amount} HP",
	spell.EffectNamed("shield"): "gains a shield of {amount}",
	spell.EffectNamed("status"): "is {status} for {amount}",
}

// reaction says what a trigger does, to follow "it", as in "roots you for 2 turns".
func reaction(rules *campaign.Campaign, t *content.Trigger, v voice) string {
	s, area := t.Spell, areaOf(t, v)
	var parts []string
	for _, e := range s.Effects {
		amount := strconv.Itoa(e.Amount)
		if e.Gives != nil {
			amount = Span(rules, e.Amount)
		} else if e.Kind == spell.EffectNamed("damage") && s.Element != "" {
			amount += " " + s.Element
		}
		target, blank := v.target(t, e), cmp.Or(verbs[e.Kind], e.Kind.Phrase)
		if target == byEnemy.holder {
			blank = cmp.Or(ownVerbs[e.Kind], blank)
		}
		switch {
		case area == "" || e.Target == spell.Caster || e.Target == spell.Other:
		case !strings.Contains(blank, "target}") || e.Target == spell.Tiles && e.Kind.OnTiles != nil:
			target, blank = "", strings.TrimSuffix(blank, " {by target}")+" "+area
			area = "there"
		case target == "you":
			blank += " if you are " + area
		default:
			target += " " + area
			area = "there"
		}
		parts = append(parts, fillIn(blank, s, e, amount, target))
	}
	if areaOf(t, v) == "" {
		return list(parts, "and")
	}
	return clauses(parts)
}

// target names whom an effect is for, less where they must be.
func (v voice) target(t *content.Trigger, e content.Effect) string {
	shape := t.Spell.Shape
	switch {
	case e.Target == spell.Caster && e.Kind.DefaultTarget() == spell.Caster:
		return ""
	case e.Target == spell.Caster:
		return v.holder
	case e.Target == spell.Other:
		return otherOf(t)
	case e.Target == spell.Foes:
		return v.foes
	case e.Target == spell.Allies:
		return "allies"
	case shape.Footprint != spell.Self:
		return "everything"
	case shape.Chains:
		return "all that touch " + v.centre
	case t.FromOther:
		return otherOf(t)
	case t.Tile != nil:
		return "whatever is on it"
	}
	return v.holder
}

// otherOf names the second body in a trigger's moment.
func otherOf(t *content.Trigger) string {
	switch {
	case t.Who == campaign.HeroSide, t.On == spell.Hits && t.By == spell.ByBlow && t.Status == nil:
		return "you"
	case t.Tile != nil:
		return "that body"
	}
	return t.On.Kind().Other
}

// areaOf says where a trigger acts, as in "in a plus round it", or nothing if that is one tile.
func areaOf(t *content.Trigger, v voice) string {
	shape, centre := t.Spell.Shape, v.centre
	if t.FromOther {
		centre = otherOf(t)
	}
	plain := shape.String() == shape.Noun()
	switch {
	case shape.Footprint == spell.Self:
		return ""
	case plain && shape.Footprint == spell.Ring:
		return "next to " + centre
	case plain && shape.Footprint == spell.Blast && t.Tile == nil:
		return "next to " + centre // the body at its centre is told of apart
	case shape.Footprint == spell.Diamond && !shape.Chains && !shape.Wide && shape.Sling == 0:
		return "within " + Count(shape.Range, "step") + " of " + centre
	case shape.Chains, shape.Turns() && (!shape.Thrown() || shape.Range > 0):
		return "in " + shapeOf(t.Spell)
	}
	return "in " + shapeOf(t.Spell) + " round " + centre
}
