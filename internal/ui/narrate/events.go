// Package narrate puts events and tiles into sentences.
package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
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
}

// Event returns a sentence for an event.
func Event(rules *campaign.Campaign, e view.Event) Line {
	status, _ := rules.StatusNamed(e.Status)
	switch {
	case e.Type == view.Opened:
		return Line{"The door opens.", Plain}
	case e.Type == view.Dropped && e.Subject.ID != view.HeroID:
		return Line{drops([]view.Event{e}), Plain}
	case e.Subject.ID == view.HeroID:
		return ofHero(rules, e, status)
	}
	return ofEnemy(rules, e, status)
}

func ofHero(rules *campaign.Campaign, e view.Event, status campaign.Status) Line {
	spell, _ := rules.SpellNamed(e.Spell)
	switch e.Type {
	case view.Waited:
		return Line{"You wait.", Plain}
	case view.Struck:
		return Line{fmt.Sprintf("You %s the %s for %d.", rules.Hero.Verb, e.Object.Kind, e.Amount), Plain}
	case view.Shoved:
		return Line{fmt.Sprintf("You %s the %s.", rules.Hero.Verb, e.Object.Kind), Plain}
	case view.Thrown:
		return Line{"You are moved.", Plain}
	case view.PickedUp:
		if item, _ := rules.ItemNamed(e.Object.Kind); item.Relic {
			return Line{fmt.Sprintf("You take the relic: the %s!", Capital(item.Name)), Warning}
		}
		return Line{fmt.Sprintf("You pick up the %s.", Name(e.Object)), Plain}
	case view.Took:
		return Line{fmt.Sprintf("You take %s.", canName(e)), Plain}
	case view.Dropped:
		return Line{fmt.Sprintf("You put down %s.", canName(e)), Plain}
	case view.Healed:
		return Line{fmt.Sprintf("You heal %d HP.", e.Amount), Good}
	case view.Hurt:
		return Line{fmt.Sprintf("You take %d from %s.", e.Amount, strings.ToLower(source(e, status))), Bad}
	case view.StatusStarted:
		return Line{fmt.Sprintf("%s for %s!", status.Title, Span(rules, e.Amount)), StatusTone(status)}
	case view.StatusEnded:
		return Line{status.Title + " wears off.", Plain}
	case view.Countered:
		return Line{fmt.Sprintf("You counter the %s, and swallow its spell!", e.Object.Kind), Good}
	case view.Cast:
		return Line{Capital(e.Spell) + " fires.", Plain}
	case view.Identified:
		return Line{fmt.Sprintf("The %s is %s: %s.", Name(e.Object), Capital(e.Spell), Effects(rules, spell)), Warning}
	case view.Rested:
		return Line{"All is quiet. The clock rests.", Plain}
	case view.LadderOpened:
		return Line{"The ladder opens!", Good}
	case view.Cleaned:
		return Line{"The floor is clean!", Good}
	case view.Descended:
		if e.ByChute {
			return Line{"You shoot out of the chute.", Good}
		}
		return Line{"You take the ladder.", Good}
	case view.RunWon:
		return Line{"You win!", Good}
	case view.RunLost:
		return Line{"You fall.", Bad}
	default:
		return Line{"You move.", Plain}
	}
}

func ofEnemy(rules *campaign.Campaign, e view.Event, status campaign.Status) Line {
	enemy, _ := rules.EnemyNamed(e.Subject.Kind)
	it := "The " + e.Subject.Kind
	switch e.Type {
	case view.Noticed:
		return Line{Capital(one(enemy)) + " sees you!", Warning}
	case view.Struck:
		return Line{fmt.Sprintf("%s %s you for %d.", it, cmp.Or(enemy.Verb, "hits"), e.Amount), Bad}
	case view.Died:
		return Line{fmt.Sprintf("%s %s.", it, cmp.Or(enemy.Death, "falls")), Good}
	case view.Hurt:
		return Line{fmt.Sprintf("%s deals %d to the %s.", source(e, status), e.Amount, enemy.Name), Plain}
	case view.Healed:
		return Line{fmt.Sprintf("%s heals %d HP.", it, e.Amount), Plain}
	case view.StatusStarted:
		return Line{fmt.Sprintf("%s: %s for %s.", it, strings.ToLower(status.Title), Span(rules, e.Amount)), Plain}
	case view.StatusEnded:
		return Line{it + " recovers.", Plain}
	case view.Thrown:
		return Line{it + " is moved.", Plain}
	case view.Resisted:
		return Line{fmt.Sprintf("%s cannot be %s.", it, cmp.Or(e.Status, "moved")), Warning}
	case view.Marked:
		return Line{fmt.Sprintf("%s marks the floor for its %s.", it, e.Spell), Warning}
	case view.WoundUp:
		return Line{it + " raises its weapon.", Warning}
	case view.Swept:
		return Line{it + " swings.", Plain}
	case view.Followed:
		return Line{it + " follows you down!", Warning}
	case view.Cancelled:
		return Line{it + " loses its aim.", Good}
	case view.Cast:
		return Line{fmt.Sprintf("%s's %s lands.", it, e.Spell), Plain}
	default:
		return Line{it + " moves.", Plain}
	}
}

// canName calls a can by its spell, once that is known.
func canName(e view.Event) string { return cmp.Or(Capital(e.Spell), "the "+Name(e.Object)) }

// source names what did the damage of a Hurt event.
func source(e view.Event, status campaign.Status) string {
	switch {
	case e.Status != "":
		return status.Title
	case e.Spell == "":
		return "The impact"
	case e.Object.ID == view.HeroID:
		return Capital(e.Spell)
	}
	return fmt.Sprintf("The %s's %s", e.Object.Kind, e.Spell)
}

// Blows sums up what a turn cost the hero, as in "1 from a bag, 2 from an
// archer's arrow (marked)".
func Blows(rules *campaign.Campaign, events []view.Event) string {
	var sources []string
	cost := map[string]int{}
	for _, e := range events {
		if !e.HurtsHero() {
			continue
		}
		status, _ := rules.StatusNamed(e.Status)
		from := strings.ToLower(source(e, status))
		switch {
		case e.Type == view.Struck:
			from = "the " + e.Subject.Kind
		case e.Spell != "" && e.Object.ID == view.HeroID:
			from = "your own " + from
		case e.Spell != "":
			from += ", on a marked tile"
		}
		if cost[from] += e.Amount; !slices.Contains(sources, from) {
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
	enemy, _ := rules.EnemyNamed(v.Cause.Enemy)
	killer := one(enemy)
	if status, index := rules.StatusNamed(v.Cause.Status); index >= 0 {
		killer = strings.ToLower(status.Title)
	} else if v.Cause.Enemy == "" {
		killer = "your own " + cmp.Or(v.Cause.Spell, "doing")
	} else if v.Cause.Spell != "" {
		killer += "'s " + v.Cause.Spell
	}
	if len(rules.Floors) == 1 {
		return fmt.Sprintf("Finished off by %s.", killer)
	}
	return fmt.Sprintf("Finished off by %s on floor %d.", killer, v.Floor)
}
