package narrate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Item describes an item, as far as the hero knows it.
func Item(v *view.View, look *content.Item) Entry {
	rules := v.Rules.Campaign
	if can, isCan := v.CanOf(look); isCan {
		return Can(rules, can)
	}
	entry := Entry{Capital(campaign.LabelledName(look.Name, look.Label)), ItemKind(look).Text, symbol.Item(look)}
	switch known, possible := v.Known(look), Possible(v, look); {
	case known != nil:
		entry.Text = fmt.Sprintf("%s on this floor. %s", known.Title, Status(rules, known).Text)
	case len(possible) == 1:
		entry.Text = fmt.Sprintf("Untried on this floor. It can only be %s.", anyOf(possible))
	case len(possible) > 1:
		entry.Text = fmt.Sprintf("Untried on this floor. It could be %s.", anyOf(possible))
	}
	return entry
}

// Possible lists the statuses that a labelled item may give, by what the hero
// has tried.
func Possible(v *view.View, look *content.Item) []*content.Status {
	if known := v.Known(look); known != nil {
		return []*content.Status{known}
	}
	return slices.DeleteFunc(slices.Clone(look.Statuses), func(status *content.Status) bool {
		isTaken := func(l view.Label) bool { return l.Look.Name == look.Name && l.Status == status }
		return slices.ContainsFunc(v.Labels, isTaken)
	})
}

// ItemKind describes a kind of item, whatever its label.
func ItemKind(item *content.Item) Entry {
	said := sentences{item.About}
	said.addIf(item.Heal > 0, fmt.Sprintf("Step on it to heal %d HP.", item.Heal))
	said.addIf(item.Relic, "Taking it wakes the dead, and opens the ladder.")
	said.addIf(!item.Relic && item.Heal == 0 && item.Score > 0, fmt.Sprintf("It scores %d.", item.Score))
	said.addIf(len(item.Statuses) > 0, "Each colour gives "+anyOf(item.Statuses)+", shuffled on every floor.")
	return Entry{Capital(item.Name), said.String(), symbol.Item(item)}
}

func anyOf(statuses []*content.Status) string {
	var titles []string
	for _, status := range statuses {
		titles = append(titles, strings.ToLower(status.Title))
	}
	return list(titles, "or")
}
