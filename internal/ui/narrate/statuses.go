package narrate

import (
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Status describes a kind of status.
func Status(rules *campaign.Campaign, status *content.Status) Entry {
	if status.ItemTurns == 0 {
		return describeStatus(rules, status, "")
	}
	return describeStatus(rules, status, " for "+Span(rules, status.ItemTurns))
}

// ActiveStatus describes a status that the hero has.
func ActiveStatus(rules *campaign.Campaign, active view.Status) Entry {
	left := strings.Replace(Span(rules, active.Turns), " turn", " more turn", 1)
	return describeStatus(rules, active.Status, " for "+left)
}

// Shield describes the hero's.
func Shield(hits int) Entry {
	return Entry{"Shield", fmt.Sprintf("It stops the next %s, but not a status.", countHits(hits)), symbol.Shield}
}

func countHits(hits int) string {
	if hits == 1 {
		return "hit"
	}
	return Count(hits, "hit")
}

// HeroStatuses describes the hero's shield and statuses.
func HeroStatuses(v *view.View) (entries []Entry) {
	if v.Hero.Shield > 0 {
		entries = append(entries, Shield(v.Hero.Shield))
	}
	for _, active := range v.Hero.Statuses {
		entries = append(entries, ActiveStatus(v.Rules.Campaign, active))
	}
	return entries
}

// StatusTone says whether a status is welcome.
func StatusTone(status *content.Status) Tone {
	if status.Harmful {
		return Bad
	}
	return Good
}

func describeStatus(rules *campaign.Campaign, status *content.Status, howLong string) Entry {
	var parts sentences
	parts.addIf(status.Heal > 0, fmt.Sprintf("heal %d HP a turn", status.Heal))
	parts.addIf(status.Damage > 0, fmt.Sprintf("lose %d HP a turn", status.Damage))
	parts.addIf(status.Sight > 0, "see only "+Count(status.Sight, "tile"))
	parts.addIf(status.NoActions, "can do nothing")
	parts.addIf(status.NoSteps && !status.NoActions, "cannot step")
	parts.addIf(status.Forgets, "forget whom you saw")
	var said sentences
	said.addIf(len(parts) > 0, "You "+list(parts, "and")+howLong+".")
	said.addIf(len(parts) == 0 && len(status.Triggers) == 0, "It does nothing"+howLong+".")
	said.addIf(len(parts) == 0 && len(status.Triggers) > 0 && howLong != "", "It lasts"+howLong+".")
	said.addTriggers(rules, nil, status.Triggers)
	return Entry{status.Title, said.String(), symbol.Symbol{Sprite: status.Sprite}}
}
