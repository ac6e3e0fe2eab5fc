package screen

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/content"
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
	// changes counts the times that the same press has come to mean something else.
	changes int
	// can and held are indexes into the offers and then the bin. They, and pointed, may be none.
	can, held, yard, pointed int
	// order has the slot of the can in each place. The rules take only one order, so it is a
	// draft until a yard is chosen.
	order view.Order
	// shown is what the view would be with that order.
	shown, shownOf *view.View
}

const none = -1

// offer is a can that may be taken, by an action that lacks its slot.
type offer struct {
	can  *content.Spell
	take view.Action
}

// offersOf leaves out a stolen can that is also the prize.
func offersOf(choice *view.Choice) (offers []offer) {
	if choice.Prize != nil {
		offers = append(offers, offer{choice.Prize, view.Action{Verb: view.Claim}})
	}
	for i, can := range choice.Stolen {
		if can != choice.Prize {
			offers = append(offers, offer{can, view.Action{Verb: view.Keep, Pick: i + 1}})
		}
	}
	return offers
}

// gap returns the screen between yards, or nil if the hero is not between them.
func (r *runScreen) gap() *between {
	v, b := r.session.View(), &r.between
	if !v.Choosing() {
		return nil
	}
	if b.floor != v.Floor {
		*b = between{floor: v.Floor, held: none, pointed: none, order: asItIs(v)}
		b.atCans = len(offersOf(v.Yard.Choice)) > 0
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
		if b.held == none {
			r.pause()
		}
		b.held = none
		b.changes++
	case input.Help:
		showHelp(u, r.rules())
	case input.Messages:
		r.showMessages(u)
	case input.Explore, input.Take, input.Actions:
		b.step(u)
	case input.Examine:
		b.read(u, r, b.yard)
	case input.Wait:
		if intent.From.Device == input.ByPad {
			b.read(u, r, b.yard)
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
	b.atCans = !b.atCans
	b.can, b.held = 0, none
	b.changes++
	u.cues.play(soundtrack.MenuMove)
}

func moveSelection(u *ui, selected *int, to int) {
	if *selected != to {
		*selected = to
		u.cues.play(soundtrack.MenuMove)
	}
}

func (b *between) handleCans(u *ui, r *runScreen, intent input.Intent) {
	v := b.view(r)
	offers := len(offersOf(v.Yard.Choice))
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
		case target.Kind != input.Choice:
		case target.Index < offers+len(v.Bin):
			moveSelection(u, &b.can, target.Index)
			if clicked {
				b.pickCan(u, r)
			}
		case clicked:
			b.step(u)
		}
	default:
	}
}

// moveAmongCans has the offers in a row above the bin, and the yards below both.
func (b *between) moveAmongCans(u *ui, r *runScreen, by image.Point) {
	v := b.view(r)
	offers := len(offersOf(v.Yard.Choice))
	first, count := 0, offers
	if b.can >= offers {
		first, count = offers, len(v.Bin)
	}
	switch column := b.can - first; {
	case by.X != 0:
		moveSelection(u, &b.can, first+wrapped(column, by.X, count))
	case b.held != none && b.can >= offers:
	case by.Y < 0 && offers > 0:
		moveSelection(u, &b.can, min(column, offers-1))
	case by.Y > 0 && b.can < offers:
		moveSelection(u, &b.can, offers+min(column, len(v.Bin)-1))
	case by.Y > 0:
		b.step(u)
	}
}

// pickCan lifts the selected can, or puts the one that is held in its place.
func (b *between) pickCan(u *ui, r *runScreen) {
	offers, held := offersOf(b.view(r).Yard.Choice), b.held
	place := b.can - len(offers)
	u.cues.play(soundtrack.MenuChoose)
	b.held = none
	b.changes++
	switch {
	case held == b.can:
	case place < 0:
		b.held, b.can = b.can, len(offers)
	case held == none:
		if r.session.View().Yard.Choice.MayOrder {
			b.held = b.can
		}
	case held >= len(offers):
		from := held - len(offers)
		b.order[from], b.order[place] = b.order[place], b.order[from]
		b.shownOf = nil
	default:
		take := offers[held].take
		take.Slot = int(b.order[place])
		r.record(u, r.session.Act(take))
		b.can = 0
		if len(offersOf(r.session.View().Yard.Choice)) == 0 {
			b.step(u)
		}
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
			b.step(u)
		}
	default:
	}
}

func (b *between) goOn(u *ui, r *runScreen) {
	u.cues.play(soundtrack.MenuChoose)
	if slices.Contains(r.session.View().Legal, b.arrangement()) {
		r.record(u, r.session.Act(b.arrangement()))
	}
	r.record(u, r.session.Act(view.Action{Verb: view.Enter, Pick: b.yard + 1}))
}

// foresee sets the screen as it would be just before an action, for a replay.
func (b *between) foresee(v *view.View, next view.Action) {
	offers, order := offersOf(v.Yard.Choice), asItIs(v)
	b.atCans = next.Verb.IsChoice() && next.Verb != view.Enter
	b.held, b.can, b.yard = none, none, none
	switch next.Verb {
	case view.Enter:
		b.yard = next.Pick - 1
	case view.Claim, view.Keep:
		can := v.Yard.Choice.Prize
		if next.Verb == view.Keep {
			can = v.Yard.Choice.Stolen[next.Pick-1]
		}
		b.held = slices.IndexFunc(offers, func(o offer) bool { return o.can == can })
		b.can = len(offers) + next.Slot - 1
	case view.Arrange:
		order = next.Order
	default:
	}
	if order != b.order {
		b.order, b.shownOf = order, nil
	}
}
