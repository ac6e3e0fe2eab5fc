package spoken

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/things"
)

// inOrder returns what each enemy would do if the hero waited, in the order that they act.
func (b *board) inOrder() []outlook.Intent {
	if !b.inTurns() {
		return outlook.Intents(b.View, nil)
	}
	waiting := b.waiting()
	return outlook.Intents(b.View, &waiting)
}

// intents returns the most harmful first, and then the nearest.
func (b *board) intents() []outlook.Intent {
	intents := b.inOrder()
	slices.SortStableFunc(intents, func(x, y outlook.Intent) int {
		return cmp.Or(y.Harm-x.Harm, b.nearer(x.At, y.At))
	})
	return intents
}

// deedOf words an intent as yet to come, so that it is not taken for news.
func deedOf(i outlook.Intent) string {
	switch {
	case i.Deed == outlook.Strikes && i.Harm > 0:
		return fmt.Sprintf("about to hit for %d", i.Harm)
	case i.Deed == outlook.Strikes && i.HitsShield:
		return "about to hit your shield"
	case i.Deed == outlook.Strikes:
		return "about to swing"
	case i.Deed == outlook.Fires:
		return fmt.Sprintf("about to fire %v", i.Spell)
	case i.Deed == outlook.Marks:
		return fmt.Sprintf("about to mark %v", i.Spell)
	case i.Deed == outlook.Moves:
		return "about to move"
	case i.Deed == outlook.Escapes:
		return "about to get away"
	case i.Deed == outlook.Dies:
		return "dies if you wait"
	}
	return strings.TrimPrefix(i.String(), "is ")
}

func (b *board) enemies() (s speech) {
	intents := b.inOrder()
	switch len(intents) {
	case 0:
		s.say("No enemy is in sight")
	case 1:
	default:
		s.say(fmt.Sprintf("%d enemies, in the order that they act", len(intents)))
	}
	for _, intent := range intents {
		parts := []string{
			intent.Kind, b.placeOf(intent.Body), healthOf(intent.Body), phaseOf(intent.Body),
			b.stance(intent.Body), deedOf(intent), b.loot(intent.Body),
		}
		if intent.Shield > 0 {
			parts = append(parts, fmt.Sprint("shield ", intent.Shield))
		}
		for _, status := range intent.Statuses {
			parts = append(parts, strings.ToLower(status.Title)+" for "+narrate.Span(b.Rules, status.Turns))
		}
		if intent.Counterable {
			parts = append(parts, "a counter takes its spell")
		}
		s.say(joined(", ", parts...))
	}
	for _, memory := range b.Things.In(things.Memories) {
		if memory.Body == nil {
			about := memory.Entry()
			s.say(about.Title+", "+b.where(memory.At), about.Text)
		}
	}
	return s
}
