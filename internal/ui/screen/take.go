package screen

import (
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// canChooser shows the can underfoot beside those in the bin, and asks which to leave.
type canChooser struct {
	run      *runScreen
	slots    []int // those that it may replace, from 0
	selected int   // an index into slots
}

func newCanChooser(r *runScreen) *canChooser {
	v := r.session.View()
	c := &canChooser{run: r}
	for slot := range v.Bin {
		if slices.Contains(v.Legal, view.Action{Verb: view.Take, Slot: slot + 1}) {
			c.slots = append(c.slots, slot)
		}
	}
	return c
}

func (c *canChooser) handle(u *ui, intent input.Intent) {
	switch intent.Command {
	case input.Move:
		if intent.Way == grid.East || intent.Way == grid.South {
			c.selected = min(c.selected+1, len(c.slots)-1)
		} else {
			c.selected = max(c.selected-1, 0)
		}
	case input.Point, input.Click:
		if index := slices.Index(c.slots, intent.Target.Index); intent.Target.Kind == input.Choice && index >= 0 {
			c.selected = index
			if intent.Command == input.Click {
				c.confirm(u, intent.From)
			}
		}
	case input.Confirm:
		c.confirm(u, intent.From)
	case input.Back, input.Take:
		c.run.asked = nil
		u.stack.pop()
	default:
	}
}

func (c *canChooser) action() view.Action {
	return view.Action{Verb: view.Take, Slot: c.slots[c.selected] + 1}
}

func (c *canChooser) confirm(u *ui, from input.Source) {
	if c.run.allows(u, c.action(), from) {
		u.stack.pop()
		c.run.record(u, c.run.session.Act(c.action()))
	}
}

func (c *canChooser) compose(_ *ui, f *Frame) {
	v := c.run.session.View()
	card := func(can view.Can, caption string) Card { return Card{narrate.Can(f.Rules, can), caption, can.Shape} }
	underfoot, _ := v.CanUnderfoot()
	offer := card(underfoot, "Take")
	f.Page = &Page{
		Title: "Swap a can", Subtitle: "Which one will you leave here? It takes a turn.",
		Offer: &offer, Selected: c.slots[c.selected],
		Buttons: []Button{{Label: "Swap", Command: input.Confirm}, {Label: "Keep mine", Command: input.Back}},
	}
	if slices.Contains(v.Bin, underfoot) {
		f.Page.Subtitle = "You have this one. Swapping them only uncovers any can below."
	}
	if asked := c.run.asked; asked != nil && asked.action == c.action() {
		f.Page.Subtitle = "Fatal! " + asked.request(f.Board.View)
	} else if c.run.session.Fatal(c.action()) {
		f.Page.Subtitle = "This swap takes a turn, and would be fatal."
	}
	// A caption says what choosing its card does.
	for slot, can := range v.Bin {
		caption := "Keep"
		if slices.Contains(c.slots, slot) {
			caption = "Leave this"
		}
		f.Page.Cards = append(f.Page.Cards, card(can, caption))
	}
}
