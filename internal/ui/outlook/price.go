package outlook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Price is what an action in a yard would cost the hero besides HP, in a word or two for each part.
type Price []string

// PriceOf returns that of a preview. An action that ends the fight has none.
func PriceOf(p *game.Preview) (price Price) {
	if Clears(p) || p.Outcome == view.Lost {
		return nil
	}
	// hostile says that an enemy's spell or trigger is under way, and not the hero's own can.
	hostile := false
	for _, e := range p.Events {
		if e.Type == view.Countered || e.Type == view.Cast {
			hostile = e.Type == view.Countered || e.Subject.ID != view.HeroID
		}
		if part := priceOf(e, hostile); part != "" && !slices.Contains(price, part) {
			price = append(price, part)
		}
	}
	return price
}

func priceOf(e view.Event, hostile bool) string {
	switch {
	case e.Type == view.Robbed && e.Tab != nil:
		return "lose " + narrate.Capital(e.Tab.Name)
	case e.Type == view.Robbed:
		return "lose " + narrate.Capital(e.Spell.String())
	case e.Subject.ID != view.HeroID:
		return ""
	case e.Type == view.Clogged:
		return "a dud"
	case e.Type == view.StatusStarted && e.Status.Harmful:
		return fmt.Sprint(strings.ToLower(e.Status.Title), " ", e.Amount)
	case e.Type == view.Thrown && hostile:
		return "pushed"
	case e.Type == view.Blocked:
		return "shield used"
	}
	return ""
}

// With lists it after some loss of HP, as in "-1 HP, rooted 2". It is empty if there is neither.
func (p Price) With(harm int) string {
	if harm > 0 {
		p = append(Price{fmt.Sprintf("-%d HP", harm)}, p...)
	}
	return strings.Join(p, ", ")
}
