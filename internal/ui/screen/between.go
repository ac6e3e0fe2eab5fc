package screen

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// between is the player's place in the screen between two yards. It is part of a run's screen,
// which hands over to it while the view has a choice. The zero between is ready.
type between struct {
	// floor is the yard that was cleared. All else starts afresh with another.
	floor int
	// hush is how much longer the keys must be still before it opens.
	hush time.Duration
	open bool

	atCans bool
	// leaving says that going on has been asked for once, with the prize not taken.
	leaving bool
	// changes counts the times that the same press has come to mean something else.
	changes int
	// can and held are indexes into the offers and then the bin. They, and pointed, may be none.
	can, held, yard, pointed int
	// order has the slot of the can in each place. The rules take only one order, so it is a
	// draft until a yard is chosen.
	order view.Order
	// shown is what the view would be with that order.
	shown, shownOf *view.View
	// offered are the offers of the view that is offeredIn.
	offered   []offer
	offeredIn *view.View
}

const none = -1

// gap returns the screen between yards, or nil if the hero is not between them.
func (r *runScreen) gap() *between {
	v, b := r.session.View(), &r.between
	if !v.Choosing() {
		return nil
	}
	if b.floor != v.Floor {
		*b = between{floor: v.Floor, held: none, pointed: none, order: asItIs(v)}
		b.atCans = len(r.offersIn(v)) > 0
	}
	return b
}

// asItIs returns the order that changes nothing.
func asItIs(v *view.View) (order view.Order) {
	for place := range v.Bin {
		order[place] = uint8(place + 1)
	}
	return order
}

// opens reports whether the screen is on show. It waits for the last kill to be seen, and for
// the keys of the fight to stop.
func (b *between) opens(r *runScreen) bool {
	b.open = b.open || b.hush <= 0 && !r.session.Clearing()
	return b.open
}

// pending reports whether time alone will open the screen between yards.
func (r *runScreen) pending() bool { return r.gap() != nil && !r.between.open }

func (r *runScreen) updateBetween(u *ui, elapsed time.Duration) {
	b := r.gap()
	if b == nil {
		return
	}
	b.hush = max(0, b.hush-elapsed)
	if !b.open && b.opens(r) {
		u.stack.redraw()
	}
}

func (b *between) arrangement() view.Action { return view.Action{Verb: view.Arrange, Order: b.order} }

// view has the cans in the order of the draft.
func (b *between) view(r *runScreen) *view.View {
	if now := r.session.View(); b.shownOf != now {
		b.shown, b.shownOf = r.session.Suppose(b.arrangement()), now
	}
	return b.shown
}

// offersIn has a ride only if the host can play it. A replay shows one that its host could not have begun.
func (r *runScreen) offersIn(v *view.View) []offer {
	return offersOf(v, r.watched || mayRide(v, r.host))
}

// offers are for the bin as it is shown.
func (b *between) offers(r *runScreen) []offer {
	if v := b.view(r); b.offeredIn != v {
		b.offered, b.offeredIn = r.offersIn(v), v
	}
	return b.offered
}

func (b *between) handle(u *ui, r *runScreen, intent input.Intent) {
	if !b.opens(r) {
		if intent.Command == input.Back {
			r.pause()
		} else if intent.Command != input.Point {
			b.hush = DoubleTap
		}
		return
	}
	if intent.Repeat {
		return
	}
	b.pointed = none
	switch intent.Command {
	case input.Back:
		switch {
		case b.leaving:
			b.step(u)
		case b.held == none:
			r.pause()
		default:
			b.can, b.held = b.held, none
		}
		b.changes++
	case input.Help:
		showHelp(u, r.rules())
	case input.Messages:
		r.showMessages(u)
	case input.Explore, input.Take, input.Actions:
		b.stepBy(u, r, intent.From)
	case input.Examine:
		b.readOn(u, r)
	case input.Wait:
		if intent.From.Device == input.ByPad {
			b.readOn(u, r)
		}
	default:
		if b.atCans {
			b.handleCans(u, r, intent)
		} else {
			b.handleYards(u, r, intent)
		}
	}
}

// step goes from the cans to the yards, or back.
func (b *between) step(u *ui) {
	b.atCans, b.leaving = !b.atCans, false
	b.can, b.held = 0, none
	b.changes++
	u.cues.play(soundtrack.MenuMove)
}

// stepBy brings a finger back to the bin and not to an offer, so that its next tap can move a can.
func (b *between) stepBy(u *ui, r *runScreen, from input.Source) {
	toBin := from.Device == input.ByTouch && !b.atCans && !b.leaving
	b.step(u)
	if toBin {
		b.can = len(b.offers(r))
	}
}

func moveSelection(u *ui, selected *int, to int) {
	if *selected != to {
		*selected = to
		u.cues.play(soundtrack.MenuMove)
	}
}

func (b *between) handleYards(u *ui, r *runScreen, intent input.Intent) {
	yards := len(r.session.View().Yard.Choice.Next)
	switch target := intent.Target; intent.Command {
	case input.Move:
		by := intent.Way.Step(image.Point{})
		if intent.From.Name == input.Swipe {
			by = image.Pt(-by.X, 0) // a finger drags the page
		}
		if by.Y < 0 {
			b.step(u)
		} else {
			moveSelection(u, &b.yard, max(0, min(b.yard+by.X, yards-1)))
		}
	case input.Confirm:
		b.goOn(u, r)
	case input.Point, input.Click:
		clicked := intent.Command == input.Click
		switch {
		case target.Kind == input.Field:
			b.pointed = target.Index
		case target.Kind != input.Choice:
		case target.Index < yards:
			moveSelection(u, &b.yard, target.Index)
			// A finger cannot hover, so a tap only selects.
			if clicked && intent.From.Device != input.ByTouch {
				b.goOn(u, r)
			}
		case clicked && target.Index < 2*yards:
			b.read(u, r, target.Index-yards)
		case clicked:
			b.stepBy(u, r, intent.From)
		}
	default:
	}
}

// goOn asks twice before it leaves a prize, and then recycles it if that would heal.
func (b *between) goOn(u *ui, r *runScreen) {
	u.cues.play(soundtrack.MenuChoose)
	if !b.leaving && waitingPrize(b.offers(r)) != "" {
		b.leaving = true
		b.changes++
		return
	}
	if r.session.View().Yard.Choice.Recycle > 0 {
		r.record(u, r.session.Act(view.Action{Verb: view.Recycle}))
	}
	if slices.Contains(r.session.View().Legal, b.arrangement()) {
		r.record(u, r.session.Act(b.arrangement()))
	}
	r.record(u, r.session.Act(view.Action{Verb: view.Enter, Pick: b.yard + 1}))
}

// foresee sets the screen as it would be just before an action, for a replay.
func (b *between) foresee(v *view.View, next view.Action) {
	offers, order := offersOf(v, true), asItIs(v)
	b.atCans = next.Verb.IsChoice() && next.Verb != view.Enter || next.Verb == view.Ride
	b.held, b.can, b.yard = none, none, none
	switch next.Verb {
	case view.Enter:
		b.yard = next.Pick - 1
	case view.Claim, view.Keep:
		b.held, b.can = offerFor(offers, v, next), len(offers)+next.Slot-1
	case view.Line, view.Recycle, view.Ride:
		b.can = offerFor(offers, v, next)
	case view.Arrange:
		order = next.Order
	default:
	}
	if order != b.order {
		b.order, b.shownOf = order, nil
	}
}
