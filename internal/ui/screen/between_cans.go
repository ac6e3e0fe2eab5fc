package screen

import (
	"image"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

func (b *between) handleCans(u *ui, r *runScreen, intent input.Intent) {
	offers, places := b.offers(r), len(b.view(r).Bin)
	switch target := intent.Target; intent.Command {
	case input.Move:
		if intent.From.Name != input.Swipe {
			b.moveAmongCans(u, r, intent.Way.Step(image.Point{}))
		}
	case input.Confirm:
		b.pickCan(u, r)
	case input.Point, input.Click:
		clicked := intent.Command == input.Click
		switch {
		case target.Kind == input.Field:
			b.pointed = target.Index
		case target.Kind != input.Choice:
		case intent.From.Device == input.ByTouch && b.wouldFit(offers, target.Index-len(offers)):
			b.pickCan(u, r)
			b.can = target.Index
		case target.Index < len(offers)+places:
			moveSelection(u, &b.can, target.Index)
			// A finger cannot hover, so a tap must be able to ask about a card and not take it.
			if b.can < len(offers) && !offers[b.can].NeedsPlace() && intent.From.Device == input.ByTouch {
				b.held = none
			} else if clicked {
				b.pickCan(u, r)
			}
		case clicked:
			b.step(u)
		}
	default:
	}
}

// wouldFit reports whether a place shows what the selected offer would do there, before it is
// lifted. A finger sees that as it taps the place, where a pointer has moved the selection first.
func (b *between) wouldFit(offers []offer, place int) bool {
	if b.held != none || b.can >= len(offers) || !offers[b.can].NeedsPlace() {
		return false
	}
	changes := offers[b.can].Changes
	return place >= 0 && place < len(changes) && changes[place].Sort != Untouched
}

// moveAmongCans has the offers in a row above the bin, and the yards below both.
func (b *between) moveAmongCans(u *ui, r *runScreen, by image.Point) {
	offers, places := b.offers(r), len(b.view(r).Bin)
	if b.held != none && b.held < len(offers) && !offers[b.held].NeedsPlace() {
		b.held = none
	}
	first, count := 0, len(offers)
	if b.can >= len(offers) {
		first, count = len(offers), places
	}
	switch column := b.can - first; {
	case by.X != 0:
		to := first + wrapped(column, by.X, count)
		if to < len(offers) || b.mayGo(offers, to-len(offers)) {
			moveSelection(u, &b.can, to)
		}
	case b.held != none && b.held < len(offers) && by.Y < 0:
		moveSelection(u, &b.can, b.held)
		b.held = none
	case b.held != none && b.can >= len(offers):
	case by.Y < 0 && len(offers) > 0:
		moveSelection(u, &b.can, min(column, len(offers)-1))
	case by.Y > 0 && b.can < len(offers):
		moveSelection(u, &b.can, len(offers)+min(column, places-1))
	case by.Y > 0:
		b.step(u)
	}
}

// mayGo reports whether what is held, if anything, can go in a place.
func (b *between) mayGo(offers []offer, place int) bool {
	if b.held == none || b.held >= len(offers) {
		return true
	}
	held := offers[b.held]
	return held.NeedsPlace() && held.Changes[place].Sort != Untouched
}

// pickCan lifts the selected card, or puts the one that is held in its place.
func (b *between) pickCan(u *ui, r *runScreen) {
	offers, held := b.offers(r), b.held
	place := b.can - len(offers)
	if place >= 0 && !b.mayGo(offers, place) && offers[held].NeedsPlace() {
		b.can = len(offers) + likeliestPlace(offers[held].Changes)
		return
	}
	u.cues.play(soundtrack.MenuChoose)
	b.held = none
	b.changes++
	switch {
	case place < 0:
		b.pickOffer(u, r, held == b.can)
	case held == b.can:
	case held == none:
		if r.session.View().Yard.Choice.MayOrder {
			b.held = b.can
		}
	case held >= len(offers):
		from := held - len(offers)
		b.order[from], b.order[place] = b.order[place], b.order[from]
		b.shownOf = nil
	case offers[held].NeedsPlace():
		b.place(u, r, offers[held], place)
	}
}

// pickOffer asks twice before it recycles, which loses the prize.
func (b *between) pickOffer(u *ui, r *runScreen, again bool) {
	offers := b.offers(r)
	switch picked := offers[b.can]; {
	case picked.NeedsPlace() && again:
	case picked.NeedsPlace():
		b.held, b.can = b.can, len(offers)+likeliestPlace(picked.Changes)
	case picked.Sort == RecyclePrize && !again:
		b.held = b.can
	case picked.Sort == ChutePrize:
		r.enterChute(u, *r.session.View().Yard.Choice.Chute)
	default:
		b.take(u, r, picked.take)
	}
}

// place puts a can or a tab where it is shown. The draft has moved the cans, but never the tabs.
func (b *between) place(u *ui, r *runScreen, held offer, place int) {
	held.take.Slot = place + 1
	if held.Sort == CanPrize {
		held.take.Slot = int(b.order[place])
	}
	b.take(u, r, held.take)
}

func (b *between) take(u *ui, r *runScreen, action view.Action) {
	r.record(u, r.session.Act(action))
	b.carryOn(u, r)
}

// carryOn goes to the next offer, or else to the yards.
func (b *between) carryOn(u *ui, r *runScreen) {
	b.can, b.held = 0, none
	b.changes++
	if len(b.offers(r)) == 0 {
		b.step(u)
	}
}
