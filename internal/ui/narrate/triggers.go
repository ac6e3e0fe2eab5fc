package narrate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
)

// addTriggers says what sets each off, and what it does. Those that differ only in their means
// share a sentence, as do those in a row with one occasion, and a deed is not told twice running.
// The kind of body that holds them may be nil.
func (s *sentences) addTriggers(rules *campaign.Campaign, kind *content.Creature, triggers []*content.Trigger) {
	var lastWhen, lastDeed string
	for triggers = slices.Clone(triggers); len(triggers) > 0; {
		first := triggers[0]
		deed := reaction(rules, first, voiceOf(first))
		var means []string
		triggers = slices.DeleteFunc(triggers, func(t *content.Trigger) bool {
			alike := t == first || differOnlyInMeans(first, t) && reaction(rules, t, voiceOf(t)) == deed
			if alike && t.By != "" {
				means = append(means, meansOf(t.By))
			}
			return alike
		})
		when := occasion(rules, kind, first, list(means, "or"))
		told := deed
		if hurtsHolder(first) {
			told += ", and is hit itself"
		}
		switch {
		case when == lastWhen:
			last := &(*s)[len(*s)-1]
			*last = strings.TrimSuffix(*last, ".") + ", and " + told + "."
		case told == lastDeed:
			*s = append(*s, "It does the same "+uncapital(when)+".")
			when = "" // which leaves no sentence to add to
		default:
			*s = append(*s, when+", it "+told+".")
		}
		if when == lastWhen {
			deed = "" // the same would now be both
		}
		lastWhen, lastDeed = when, deed
	}
}

func differOnlyInMeans(a, b *content.Trigger) bool {
	sameConditions := a.Who == b.Who && a.With == b.With && a.Count == b.Count && a.HPAtMost == b.HPAtMost
	return a.On == b.On && sameConditions && a.By != "" && b.By != "" && a.By != b.By
}

// hurtsHolder reports whether a living body is caught in the area of its own trigger.
func hurtsHolder(t *content.Trigger) bool {
	shape := t.Spell.Shape
	wounds := func(e content.Effect) bool { return e.Kind.Wounds && e.Target == spell.Tiles }
	isBody := t.Tile == nil && t.On != spell.Died && !t.FromOther
	return isBody && shape.Footprint != spell.Self && shape.CoversCaster() && slices.ContainsFunc(t.Spell.Effects, wounds)
}

// occasion words a trigger's moment and conditions to start a sentence, as in "When it is hurt by a spell".
func occasion(rules *campaign.Campaign, kind *content.Creature, t *content.Trigger, means string) string {
	said := sentences{"When " + happening(rules, kind, t, means)}
	if t.On.Kind().Timed {
		said = sentences{timeOf(t)}
	}
	said.addIf(t.With != "", "with "+t.With)
	said.addIf(t.Count > 0 && !t.On.Kind().Timed, fmt.Sprintf("at count %d", t.Count))
	said.addIf(t.HPAtMost > 0, fmt.Sprintf("at %d HP or less", t.HPAtMost))
	return said.String()
}

// happening words a trigger's moment, with who takes part and how.
func happening(rules *campaign.Campaign, kind *content.Creature, t *content.Trigger, means string) string {
	moment := t.On.Kind().OfBody
	who := map[campaign.Side]string{campaign.HeroSide: "you", campaign.EnemySide: "an enemy"}[t.Who]
	switch {
	case t.Tile != nil:
		moment = t.On.Kind().OfTile
	case t.On == spell.Died && kind != nil && kind.IsProp():
		moment = "it is destroyed"
	case t.On == spell.Died && (who != "" || means != ""):
		moment = "it is killed"
	case t.On == spell.Stalled:
		moment = "it crashes" + intoObstacles(rules)
	case t.On == spell.Hits && means == meansOf(spell.ByBlow):
		moment, means, who = "it strikes you", "", ""
	}
	if t.Status != nil {
		moment = strings.Replace(moment, "it ", "its bearer ", 1)
	}
	said := sentences{moment}
	switch {
	case who == "":
		said.addIf(means != "", "by "+means)
	case t.On == spell.Shoved && t.Tile != nil:
		subject := map[campaign.Side]string{campaign.HeroSide: "you are", campaign.EnemySide: "an enemy is"}[t.Who]
		said[0] = strings.Replace(moment, "a body is", subject, 1)
	case t.On == spell.Hits:
		said = append(said, "to "+who)
		said.addIf(means != "", "by "+means)
	default:
		said = append(said, "by "+who)
		said.addIf(means != "", "through "+means)
	}
	return said.String()
}

// intoObstacles names the props that stall a drive. It starts with a space, if there are any.
func intoObstacles(rules *campaign.Campaign) string {
	var props []string
	for _, e := range rules.Enemies {
		if e.StopsLines && e.Brain == campaign.Prop {
			props = append(props, an(e.Name))
		}
	}
	if len(props) == 0 {
		return ""
	}
	return " into " + list(props, "or")
}

func meansOf(by spell.Means) string {
	switch by {
	case "", spell.ByForce:
		return string(by)
	case spell.ByTrigger:
		return "a reaction"
	case spell.ByTile:
		return "the ground"
	default:
		return an(string(by))
	}
}
