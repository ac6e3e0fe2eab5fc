package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// deed is one cause, and what it did to bodies other than the hero.
type deed struct {
	// cause is a cast, a shove, a blow or a crash. Where none was seen, it is the first wound or death.
	cause   view.Event
	counter bool
	// resisted says that what was shoved cannot be moved.
	resisted bool
	victims  []*victim
}

type victim struct {
	view.Ref
	damage   int
	statuses []string
	dead     bool
	// hole is what it fell into, if anything.
	hole  *content.Tile
	drops []view.Event
}

func (d *deed) victim(body view.Ref) *victim {
	for _, v := range d.victims {
		if v.ID == body.ID {
			return v
		}
	}
	v := &victim{Ref: body}
	d.victims = append(d.victims, v)
	return v
}

// explains reports whether a wound or a status could be of this deed's making.
func (d *deed) explains(e view.Event) bool {
	switch cause := d.cause; {
	case e.Type == view.StatusStarted:
		return cause.Type == view.Cast
	case cause.Type == view.Stalled:
		return followsCrash(e.Spell) && e.Object.ID == cause.Subject.ID
	case cause.Type == view.Hurt:
		return source(cause) == source(e) && cause.Carrier == e.Carrier
	case e.Carrier != nil:
		return cause.Type == view.Cast && cause.Spell.Trigger != nil && cause.Spell.Trigger.Tile == e.Carrier
	case cause.Type == view.Shoved:
		return e.IsCollision()
	default:
		return cause.Type == view.Cast && (e.IsCollision() || e.Spell == cause.Spell)
	}
}

func followsCrash(s *content.Spell) bool {
	return s != nil && s.Trigger != nil && s.Trigger.On == spell.Stalled
}

// killsOutright reports whether a death with no wound could be of this deed's making.
func (d *deed) killsOutright() bool {
	kills := func(e content.Effect) bool {
		return e.Kind == spell.EffectNamed("remove") || e.Kind == spell.EffectNamed("drive")
	}
	return d.cause.Type == view.Stalled || d.cause.Type == view.Cast && slices.ContainsFunc(d.cause.Spell.Effects, kills)
}

func (d *deed) tell(rules *campaign.Campaign) Line {
	line := Line{Result: d.counter}
	switch d.cause.Type {
	case view.Died:
		line.Text = d.deaths()
	case view.Thrown:
		line.Text = Event(rules, d.cause).Text
	case view.Struck:
		line.Text = Event(rules, d.cause).Text
		if only := d.victims[0]; only.dead {
			line.Text = fmt.Sprintf("You %s the %s, and it %s.", rules.Hero.Verb, only.Kind, only.death())
		}
	case view.Shoved:
		line.Text = d.shove(rules)
	case view.Stalled:
		line = say(d.crash(), Good)
	default:
		line.Text = d.spell()
	}
	var dropped []view.Event
	for _, v := range d.victims {
		dropped = append(dropped, v.drops...)
		if v.dead {
			line.Tone = Good
		}
	}
	if len(dropped) > 0 {
		line.Text += " " + strings.Replace(drops(dropped), "It drops", d.dropper(), 1)
	}
	return line
}

// dropper returns the start of the sentence about what was dropped.
func (d *deed) dropper() string {
	droppers := d.those(func(v *victim) bool { return len(v.drops) > 0 })
	dead := d.those(func(v *victim) bool { return v.dead })
	switch {
	case len(d.victims) == 1:
		return "It drops"
	case len(droppers) > 1:
		return "They drop"
	case len(dead) > 1 && !slices.ContainsFunc(dead, func(r view.Ref) bool { return r.Kind != dead[0].Kind }):
		return "One drops"
	}
	return Capital(d.name(droppers)) + " drops"
}

func (v *victim) death() string { return cmp.Or(v.Creature.Death, "falls") }

// lingers reports whether its death sets something off, which only its own words for it tell.
func (v *victim) lingers() bool { return v.dead && v.hole == nil && v.Creature.LastSpell != nil }

func (d *deed) those(wanted func(*victim) bool) (bodies []view.Ref) {
	for _, v := range d.victims {
		if wanted(v) {
			bodies = append(bodies, v.Ref)
		}
	}
	return bodies
}

// deaths tells of some of one kind that died of no known cause.
func (d *deed) deaths() string {
	first := fmt.Sprintf("The %s %s", d.victims[0].Kind, d.victims[0].death())
	switch others := len(d.victims) - 1; others {
	case 0:
		return first + "."
	case 1:
		return first + ", and so does another."
	default:
		return fmt.Sprintf("%s, and so do %d more.", first, others)
	}
}

func (d *deed) shove(rules *campaign.Campaign) string {
	shoved := d.cause.Object
	text := fmt.Sprintf("You %s the %s", rules.Hero.Verb, shoved.Kind)
	if len(d.victims) == 0 && d.resisted {
		return text + ", but it cannot be moved."
	}
	if len(d.victims) == 0 {
		return text + "."
	}
	first, last := d.victims[0], d.victims[len(d.victims)-1]
	obstacles := d.those(func(v *victim) bool { return v.ID != shoved.ID })
	switch {
	case len(obstacles) == 0 && first.hole != nil:
		return fmt.Sprintf("%s into the %s.", text, first.hole.Name)
	case len(obstacles) == 0 && first.dead:
		return fmt.Sprintf("%s, and it %s.", text, first.death())
	case len(obstacles) == 0:
		return fmt.Sprintf("%s, and the impact deals %d.", text, first.damage)
	case len(d.victims) != 2 || len(obstacles) != 1:
		return text + ". " + d.outcome("The impact")
	case last.Kind == shoved.Kind:
		text += " into another"
	default:
		text += " into the " + last.Kind
	}
	dead, other := first, last
	if last.dead {
		dead, other = last, first
	}
	switch {
	case !dead.dead && first.damage != last.damage:
		return text + ". " + d.outcome("The impact")
	case !dead.dead:
		return fmt.Sprintf("%s, for %d each.", text, first.damage)
	case first.dead && last.dead:
		return text + ", and that finishes both." + d.lastWords()
	case other.Creature.Boss && other.damage > 0:
		return text + ". " + d.outcome("The impact")
	case first.Kind == last.Kind:
		return fmt.Sprintf("%s, and one %s.", text, dead.death())
	}
	return fmt.Sprintf("%s, and the %s %s.", text, dead.Kind, dead.death())
}

// spell tells of a cast, or of a tile's or a status's harm.
func (d *deed) spell() string {
	wound := d.cause
	if wound.Type == view.Cast {
		wound.Object = wound.Subject
		if trigger := wound.Spell.Trigger; trigger != nil {
			wound.Status, wound.Tile = trigger.Status, trigger.Tile
		}
	}
	name := source(wound)
	if wound.Carrier != nil {
		name = "A collision on the " + wound.Carrier.Name
	}
	if own, rest := d.apart(wound.Object); own != nil && wound.Spell != nil && wound.Status == nil {
		return backfire(own, rest, wound.Spell)
	}
	wounds := func(effect content.Effect) bool { return effect.Kind.Wounds }
	switch {
	case d.counter && len(d.victims) > 0:
		return "You counter: " + d.outcome(name)
	case d.counter && slices.ContainsFunc(wound.Spell.Effects, wounds):
		return "You counter, but " + name + " hurts nobody."
	case d.counter:
		return "You counter, and fire " + name + "."
	case len(d.victims) > 0:
		return d.outcome(name)
	}
	return ""
}

// outcome says what something did to the victims, the worst first.
func (d *deed) outcome(subject string) string {
	aimed := d.cause.Type == view.Cast && d.cause.Spell.Trigger == nil
	if only := d.victims[0]; len(d.victims) == 1 && only.dead && aimed {
		return fmt.Sprintf("%s hits the %s, and it %s.", subject, only.Kind, only.death())
	}
	var parts, statuses []string
	var amounts []int
	if dead := d.those(func(v *victim) bool { return v.dead && !v.Creature.IsProp() }); len(dead) > 0 {
		parts = append(parts, "kills "+d.name(dead))
	}
	if broken := d.those(func(v *victim) bool { return v.dead && v.Creature.IsProp() }); len(broken) > 0 {
		parts = append(parts, "destroys "+d.name(broken))
	}
	for _, v := range d.victims {
		if v.dead {
			continue
		}
		if v.damage > 0 && !slices.Contains(amounts, v.damage) {
			amounts = append(amounts, v.damage)
		}
		for _, status := range v.statuses {
			if !slices.Contains(statuses, status) {
				statuses = append(statuses, status)
			}
		}
	}
	var hurt []view.Ref
	var dealt []string
	for _, amount := range amounts {
		hurt = d.those(func(v *victim) bool { return !v.dead && v.damage == amount })
		dealt = append(dealt, fmt.Sprintf("%d to %s", amount, d.name(hurt)))
	}
	if len(dealt) > 0 && len(parts)+len(statuses) > 0 {
		parts = append(parts, "deals "+list(dealt, "and"))
	} else if len(dealt) > 0 {
		parts = append(parts, "deals "+clauses(dealt))
	}
	for _, status := range statuses {
		bearers := d.those(func(v *victim) bool { return !v.dead && slices.Contains(v.statuses, status) })
		whom := d.name(bearers)
		if len(amounts) == 1 && slices.Equal(bearers, hurt) {
			whom = [...]string{"it", "them"}[min(len(bearers), 2)-1]
		}
		parts = append(parts, "leaves "+whom+" "+status)
	}
	return subject + " " + clauses(parts) + "." + d.lastWords()
}

// lastWords warns of the dead that have a spell yet to cast. It starts with a space, if there are any.
func (d *deed) lastWords() string {
	var text string
	for _, v := range d.victims {
		if words := fmt.Sprintf(" The %s %s.", v.Kind, v.death()); v.lingers() && !strings.Contains(text, words) {
			text += words
		}
	}
	return text
}

// name lists some of the victims. One whose kind is there twice is "an archer", not "the archer".
func (d *deed) name(bodies []view.Ref) string {
	others := d.those(func(v *victim) bool { return !slices.Contains(bodies, v.Ref) })
	if d.cause.Type == view.Cast && !slices.Contains(bodies, d.cause.Subject) {
		others = append(others, d.cause.Subject)
	}
	return namedAmong(bodies, others)
}

// named lists bodies by kind, as in "the archer and 2 bags".
func named(bodies []view.Ref) string { return namedAmong(bodies, nil) }

func namedAmong(bodies, others []view.Ref) string {
	var kinds []string
	count := map[string]int{}
	for _, body := range bodies {
		if count[body.Kind] == 0 {
			kinds = append(kinds, body.Kind)
		}
		count[body.Kind]++
	}
	for i, kind := range kinds {
		kinds[i] = several(count[kind], kind)
		if count[kind] == 1 && slices.ContainsFunc(others, func(other view.Ref) bool { return other.Kind == kind }) {
			kinds[i] = an(kind)
		}
	}
	return list(kinds, "and")
}

// several returns "the leech", "2 leeches" and so on.
func several(n int, kind string) string {
	if n == 1 {
		return "the " + kind
	}
	return Count(n, kind)
}
