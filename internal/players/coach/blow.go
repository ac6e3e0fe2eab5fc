package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// blow is all that one source did to the hero in a turn. Its event is the first of that.
type blow struct {
	view.Event
	source string
	// culprit is the body behind it, if any.
	culprit view.Ref
}

func blowsOf(move Move) (blows []blow) {
	for _, e := range move.Events {
		if !e.HurtsHero() {
			continue
		}
		b := blowOf(e)
		if i := slices.IndexFunc(blows, b.matches); i >= 0 {
			blows[i].Amount += e.Amount
		} else {
			blows = append(blows, b)
		}
	}
	return blows
}

func blowOf(e view.Event) blow {
	b := blow{Event: e, culprit: view.Nobody}
	switch {
	case e.Type == view.Struck:
		b.source, b.culprit = "the "+e.Subject.Kind, e.Subject
	case e.Status != nil:
		b.source = strings.ToLower(e.Status.Title)
	case e.Tile != nil:
		b.source = "the " + e.Tile.Name
	case e.Spell == nil:
		b.source = "a collision"
	case e.Object.ID == view.HeroID:
		b.source = "your own " + cmp.Or(narrate.Capital(e.Spell.Name), "doing")
	case e.Object.ID == view.NoID:
		b.source = "the " + cmp.Or(e.Spell.Name, "blast")
	case e.Spell.Name == "":
		b.source, b.culprit = "the "+e.Object.Kind, e.Object
	default:
		b.source, b.culprit = fmt.Sprintf("the %s's %s", e.Object.Kind, e.Spell.Name), e.Object
	}
	return b
}

func (b blow) matches(other blow) bool {
	return b.source == other.source && b.culprit.ID == other.culprit.ID
}

// isPrice reports whether a blow is what an enemy exacts for being countered in the move.
func (m Move) isPrice(b blow) bool {
	counter, did := m.find(view.Countered, view.HeroID)
	return did && b.Spell != nil && b.Spell.Trigger != nil && b.Spell.Trigger.On == spell.Countered &&
		b.culprit.ID == counter.Object.ID
}
