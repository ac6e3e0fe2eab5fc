package screen

import (
	"cmp"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Prize is the card of anything that can be won, or of a can in the bin.
type Prize struct {
	Card
	// Brief stands in for its text where there is little room.
	Brief string
	// Shaped says that it has a footprint, and Stolen that a counter won it.
	Shaped, Stolen bool
}

// prizeOf makes the card of what a yard wins.
func prizeOf(rules *campaign.Campaign, prize view.Prize) Prize {
	const caption = "Prize"
	if can := prize.Can; can != nil {
		return canCard(rules, view.KnownCan(can), caption)
	}
	entry := narrate.Prize(rules, prize)
	entry.Sprite = cmp.Or(entry.Sprite, "route.flag")
	return Prize{Card: Card{Entry: entry, Caption: caption}, Brief: entry.Text}
}

func canCard(rules *campaign.Campaign, can view.Can, caption string) Prize {
	entry, brief := narrate.HeldCan(rules, can, 0)
	return Prize{Card: Card{Entry: entry, Caption: caption, Shape: can.Shape}, Brief: brief, Shaped: true}
}

var ordinals = [campaign.MaxCans]string{"first", "second", "third", "fourth", "fifth"}

// binCards has the hero's cans, front first.
func binCards(v *view.View) (cards []Prize) {
	for place, can := range v.Bin {
		cards = append(cards, canCard(v.Rules.Campaign, can, narrate.Capital(ordinals[place])))
	}
	return cards
}
