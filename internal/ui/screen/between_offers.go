package screen

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
)

// offer is something that may be taken, by an action that lacks any slot.
type offer struct {
	Prize
	take view.Action
}

// offersOf has the prize, then what may be had in its place or after it, and then the stolen cans.
// It leaves out a stolen can that is also the prize, until that is taken.
func offersOf(v *view.View, rides bool) (offers []offer) {
	choice := v.Yard.Choice
	if choice.Prize != nil || choice.Tab != nil {
		card := prizeOf(v, view.Prize{Can: choice.Prize, Tab: choice.Tab})
		offers = append(offers, offer{card, view.Action{Verb: view.Claim}})
	}
	for i, card := range liningCards(choice.Linings) {
		offers = append(offers, offer{card, view.Action{Verb: view.Line, Pick: i + 1}})
	}
	if choice.Recycle > 0 {
		offers = append(offers, offer{recycleCard(choice.Recycle), view.Action{Verb: view.Recycle}})
	}
	if rides && v.MayRide {
		offers = append(offers, offer{chuteCard(v, choice.Chute), view.Action{Verb: view.Ride}})
	}
	for i, can := range choice.Stolen {
		if can != choice.Prize {
			card := offeredCan(v, can, "Stolen")
			card.Stolen = true
			offers = append(offers, offer{card, view.Action{Verb: view.Keep, Pick: i + 1}})
		}
	}
	return offers
}

// waitingPrize names what has been won and not taken, or is empty.
func waitingPrize(offers []offer) string {
	switch {
	case len(offers) == 0:
	case offers[0].take.Verb == view.Claim:
		return offers[0].Title
	case offers[0].take.Verb == view.Line:
		return "the lining"
	}
	return ""
}

// offerFor returns the index of the offer that an action takes, or none.
func offerFor(offers []offer, v *view.View, action view.Action) int {
	choice := v.Yard.Choice
	if action.Verb == view.Keep && choice.Stolen[action.Pick-1] == choice.Prize {
		return 0
	}
	return slices.IndexFunc(offers, func(o offer) bool { return o.take.Verb == action.Verb && o.take.Pick == action.Pick })
}
