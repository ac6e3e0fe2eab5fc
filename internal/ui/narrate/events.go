// Package narrate puts events and tiles into sentences.
package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// Tone is how a line should feel. The words always say as much.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	Warning
)

// Line is one message.
type Line struct {
	Text string
	Tone Tone
	// Result says that it tells what came of a counter.
	Result bool
}

func say(text string, tone Tone) Line { return Line{Text: text, Tone: tone} }

// Matters reports whether a line must be kept, when only some of its turn's will fit.
func (l Line) Matters() bool { return l.Result || l.Tone == Bad }

// Event returns a sentence for an event, or nothing for one that its subject cannot have.
func Event(rules *campaign.Campaign, e view.Event) Line {
	switch {
	case e.Type == view.Opened:
		return say("The door opens.", Plain)
	case e.Type == view.Dropped && e.Subject.ID != view.HeroID:
		return say(drops([]view.Event{e}), Plain)
	case e.Subject.ID == view.NoID:
		return ofGround(e)
	case e.Subject.ID == view.HeroID:
		return ofHero(rules, e)
	}
	return ofEnemy(rules, e)
}

func ofGround(e view.Event) Line {
	switch e.Type {
	case view.Cast:
		return say(fmt.Sprintf("The %s goes off.", e.Spell.Trigger.Tile.Name), Plain)
	case view.Laid:
		return say(fmt.Sprintf("The ground turns to %s.", e.Tile.Name), Plain)
	case view.Fizzled:
		return say("The chain reaction dies down.", Warning)
	default:
		return Line{}
	}
}

func ofHero(rules *campaign.Campaign, e view.Event) Line {
	status := e.Status
	switch e.Type {
	case view.Moved:
		return say("You move.", Plain)
	case view.Shielded:
		return say(fmt.Sprintf("You gain a shield of %d.", e.Amount), Good)
	case view.Blocked:
		return say("Your shield takes the hit.", Good)
	case view.Waited:
		return say("You wait.", Plain)
	case view.Struck:
		return say(fmt.Sprintf("You %s the %s for %d.", rules.Hero.Verb, e.Object.Kind, e.Amount), Plain)
	case view.Shoved:
		return say(fmt.Sprintf("You %s the %s.", rules.Hero.Verb, e.Object.Kind), Plain)
	case view.Thrown:
		return say(thrown(e, "you", "You slide"), Plain)
	case view.HeldBack:
		return say(fmt.Sprintf("You hold the hatch shut on %s.", an(e.Object.Kind)), Plain)
	case view.Cleared:
		return say("The yard is clear!", Good)
	case view.Rewound:
		return say("You rewind to the start of the count.", Warning)
	case view.Deflected:
		return say(source(e)+" does you no harm.", Good)
	case view.Stalled:
		return say("You crash!", Warning)
	case view.Began:
		return say("You roll on to the next yard.", Plain)
	case view.PickedUp:
		if item := e.Object.Item; item.Relic {
			return say(fmt.Sprintf("You take the relic: the %s!", Capital(item.Name)), Warning)
		}
		return say(fmt.Sprintf("You pick up the %s.", Name(e.Object)), Plain)
	case view.Took:
		return say(fmt.Sprintf("You take %s.", canName(e)), Plain)
	case view.Dropped:
		return say(fmt.Sprintf("You put down %s.", canName(e)), Plain)
	case view.Healed:
		return say(fmt.Sprintf("You heal %d HP.", e.Amount), Good)
	case view.Hurt:
		return say(fmt.Sprintf("You take %d from %s.", e.Amount, strings.ToLower(source(e))), Bad)
	case view.StatusStarted:
		return say(fmt.Sprintf("%s for %s!", status.Title, Span(rules, e.Amount)), StatusTone(status))
	case view.StatusEnded:
		return say(status.Title+" wears off.", Plain)
	case view.Countered:
		return say(fmt.Sprintf("You counter the %s, and swallow its spell!", e.Object.Kind), Good)
	case view.Cast:
		return say(Capital(spellName(e.Spell))+" fires.", Plain)
	case view.Identified:
		effects := Effects(rules, e.Spell)
		return say(fmt.Sprintf("The %s is %s: %s.", Name(e.Object), Capital(e.Spell.Name), effects), Warning)
	case view.Rested:
		return say("All is quiet. The clock rests.", Plain)
	case view.LadderOpened:
		return say("The ladder opens!", Good)
	case view.Cleaned:
		return say("The floor is clean!", Good)
	case view.Descended:
		if e.ByChute {
			return say("You shoot out of the chute.", Good)
		}
		return say("You take the ladder.", Good)
	case view.RunWon:
		return say("You win!", Good)
	case view.RunLost:
		return say("You fall.", Bad)
	default:
		return ofBin(e)
	}
}

func ofEnemy(rules *campaign.Campaign, e view.Event) Line {
	enemy, status := e.Subject.Creature, e.Status
	it := "The " + e.Subject.Kind
	switch e.Type {
	case view.Moved:
		return say(it+" moves.", Plain)
	case view.Shielded:
		return say(fmt.Sprintf("%s gains a shield of %d.", it, e.Amount), Plain)
	case view.Blocked:
		return say(it+"'s shield takes the hit.", Warning)
	case view.Summoned:
		return say(Capital(one(enemy.Name, enemy.Boss))+" appears!", Warning)
	case view.Split:
		return say(it+" splits in two!", Warning)
	case view.Noticed:
		return say(Capital(one(enemy.Name, enemy.Boss))+" sees you!", Warning)
	case view.Struck:
		return say(fmt.Sprintf("%s %s you for %d.", it, cmp.Or(enemy.Verb, "hits"), e.Amount), Bad)
	case view.Died:
		return say(fmt.Sprintf("%s %s.", it, cmp.Or(enemy.Death, "falls")), Good)
	case view.Hurt:
		return say(fmt.Sprintf("%s deals %d to the %s.", source(e), e.Amount, enemy.Name), Plain)
	case view.Healed:
		return say(fmt.Sprintf("%s heals %d HP.", it, e.Amount), Plain)
	case view.StatusStarted:
		return say(fmt.Sprintf("%s is %s for %s.", it, status.Name, Span(rules, e.Amount)), Plain)
	case view.StatusEnded:
		return say(it+" recovers.", Plain)
	case view.Thrown:
		if e.Falls() {
			return say(fmt.Sprintf("%s falls into the %s.", it, e.Tile.Name), Good)
		}
		return say(thrown(e, "the "+enemy.Name, it+" slides"), Plain)
	case view.Arrived:
		return say(Capital(one(enemy.Name, enemy.Boss))+" climbs out of a hatch!", Warning)
	case view.HeldBack:
		return say(fmt.Sprintf("%s holds the hatch shut on %s.", it, an(e.Object.Kind)), Plain)
	case view.Resisted:
		if status == nil {
			return say(it+" cannot be moved.", Warning)
		}
		return say(fmt.Sprintf("%s cannot be %s.", it, status.Name), Warning)
	case view.Marked:
		return say(fmt.Sprintf("%s marks the floor for its %s.", it, e.Spell.Name), Warning)
	case view.WoundUp:
		return say(it+" raises its weapon.", Warning)
	case view.Swept:
		return say(it+" swings.", Plain)
	case view.Followed:
		return say(it+" follows you down!", Warning)
	case view.Cancelled:
		return say(it+" loses its aim.", Good)
	case view.Cast:
		return say(fmt.Sprintf("%s's %s lands.", it, spellName(e.Spell)), Plain)
	case view.Deflected:
		return say(fmt.Sprintf("%s does nothing to the %s.", source(e), enemy.Name), Warning)
	case view.Reflected:
		return say(fmt.Sprintf("%s turns the %s back!", it, spellName(e.Spell)), Warning)
	case view.Phased:
		return say(fmt.Sprintf("%s goes into %s!", it, Phase(enemy)), Warning)
	case view.Stalled:
		return say(it+" crashes!", Good)
	case view.Robbed:
		if e.Tab == nil {
			return say(it+" swallows "+loot(e)+"!", Bad)
		}
		return say(it+" snatches "+loot(e)+"!", Bad)
	case view.Fled:
		if e.Tab == nil {
			return say(it+" escapes down a hatch.", Warning)
		}
		return say(it+" escapes down a hatch. You are without "+loot(e)+" until the next yard.", Bad)
	default:
		return Line{}
	}
}

// carried reports whether an event is a tile's moving of a body that stood on it.
func carried(e view.Event) bool {
	carries := func(t *content.Trigger) bool { return t.Carries() > 0 }
	return e.Type == view.Thrown && e.Tile != nil && slices.ContainsFunc(e.Tile.Triggers, carries)
}

// thrown tells of a move by force, given the body as an object, and as a subject with its verb.
func thrown(e view.Event, body, slides string) string {
	switch {
	case carried(e):
		return fmt.Sprintf("The %s carries %s %s.", e.Tile.Name, body, slide(e))
	case e.Tile != nil && e.Tile.Slippery:
		return fmt.Sprintf("%s %s on the %s.", slides, slide(e), e.Tile.Name)
	}
	return slides + " " + slide(e) + "."
}

// slide says how far a throw went, and which way.
func slide(e view.Event) string {
	tiles := Count(view.Distance(e.From, e.At), "tile")
	if e.From.X != e.At.X && e.From.Y != e.At.Y {
		return tiles
	}
	return fmt.Sprintf("%s %v", tiles, spell.Towards(e.From, e.At, grid.North))
}

// spellName has a word for a spell with no name: a trigger's, or in a forecast an untried can's.
func spellName(s *content.Spell) string {
	switch {
	case s.Name != "":
		return s.Name
	case s.Trigger == nil:
		return Name(view.ItemRef(view.NoID, s.Can))
	case s.Trigger.Status != nil:
		return strings.ToLower(s.Trigger.Status.Title)
	case s.Trigger.Lining != nil:
		return s.Trigger.Lining.Name
	}
	return "reaction"
}

// canName calls a can by its spell, once that is known.
func canName(e view.Event) string {
	if e.Spell == nil {
		return "the " + Name(e.Object)
	}
	return Capital(e.Spell.Name)
}

// source names what did the damage of a Hurt event.
func source(e view.Event) string {
	switch {
	case e.Status != nil:
		return e.Status.Title
	case e.Tile != nil:
		return "The " + e.Tile.Name
	case e.Spell == nil:
		return "The impact"
	case e.Object.ID == view.HeroID && e.Spell.Name == "":
		return "A reaction"
	case e.Object.ID == view.HeroID || e.Object.ID == view.NoID:
		return Capital(e.Spell.Name)
	case e.Spell.Name == "":
		return "The " + e.Object.Kind
	}
	return fmt.Sprintf("The %s's %s", e.Object.Kind, e.Spell.Name)
}

// Blows sums up what a turn cost the hero, as in "1 from a bag, 2 from an
// archer's arrow (marked)".
func Blows(events []view.Event) string {
	var sources []string
	cost := map[string]int{}
	for _, e := range events {
		if !e.HurtsHero() {
			continue
		}
		from := strings.ToLower(source(e))
		switch {
		case e.Type == view.Struck:
			from = "the " + e.Subject.Kind
		case e.Spell != nil && e.Object.ID == view.HeroID:
			from = "your own " + strings.ToLower(spellName(e.Spell))
		case e.Spell != nil && e.Spell.Trigger == nil:
			from += ", on a marked tile"
		}
		cost[from] += e.Amount
		if !slices.Contains(sources, from) {
			sources = append(sources, from)
		}
	}
	for i, from := range sources {
		sources[i] = fmt.Sprintf("%d from %s", cost[from], from)
	}
	return strings.Join(sources, "; ")
}

// Cause says what ended a lost run.
func Cause(rules *campaign.Campaign, v *view.View) string {
	cause := v.Cause
	killer := one(cause.Enemy, cause.Boss)
	switch status, _ := rules.StatusNamed(cause.Status); {
	case cause.Status != "":
		killer = strings.ToLower(status.Title)
	case cause.Tile != "":
		killer = "the " + cause.Tile
	case cause.Enemy == "" && cause.Spell == "" && rules.HasYards():
		killer = "a collision"
	case cause.Enemy == "":
		killer = "your own " + cmp.Or(cause.Spell, "doing")
	case cause.Spell != "":
		killer += "'s " + cause.Spell
	}
	if len(rules.Floors) == 1 {
		return fmt.Sprintf("Finished off by %s.", killer)
	}
	if rules.HasYards() {
		return fmt.Sprintf("Finished off by %s in yard %d.", killer, v.Floor)
	}
	return fmt.Sprintf("Finished off by %s on floor %d.", killer, v.Floor)
}
