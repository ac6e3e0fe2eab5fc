package tour

import (
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func (g Guide) click(index int) {
	g.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Choice, Index: index}})
}

// choose works the screen between yards, once that has opened. The screen sends an order only
// with a yard, so after one it goes on to the first.
func (g Guide) choose(action view.Action) {
	g.Update(time.Minute)
	if atYards := len(g.Frame().Between.Yards) > 0; atYards != (action.Verb == view.Enter) {
		g.Press(input.Explore)
	}
	v, offers := g.Frame().Board.View, g.Frame().Between.Offers
	switch action.Verb {
	case view.Claim, view.Keep:
		g.click(OfferFor(g.Frame(), action))
		g.click(len(offers) + action.Slot - 1)
	case view.Line:
		g.click(OfferFor(g.Frame(), action))
	case view.Recycle:
		g.click(OfferFor(g.Frame(), action))
		g.Press(input.Confirm)
	case view.Arrange:
		slots := []uint8{1, 2, 3, 4, 5}
		for place, slot := range action.Order[:len(v.Bin)] {
			if from := slices.Index(slots, slot); from != place {
				g.click(len(offers) + from)
				g.click(len(offers) + place)
				slots[from], slots[place] = slots[place], slot
			}
		}
		g.choose(view.Action{Verb: view.Enter, Pick: 1})
	default:
		g.click(action.Pick - 1)
		if b := g.Frame().Between; b != nil && b.Asking {
			g.Press(input.Confirm)
		}
	}
}

// OfferFor returns the index of the card that an action between yards takes.
func OfferFor(f *screen.Frame, action view.Action) int {
	switch action.Verb {
	case view.Keep:
		stolen := f.Board.View.Yard.Choice.Stolen[action.Pick-1]
		return slices.IndexFunc(f.Between.Offers, func(p screen.Prize) bool {
			return p.Sort == screen.CanPrize && strings.EqualFold(p.Title, stolen.Name)
		})
	case view.Recycle:
		return slices.IndexFunc(f.Between.Offers, func(p screen.Prize) bool { return p.Sort == screen.RecyclePrize })
	case view.Line:
		return action.Pick - 1
	default:
		return 0
	}
}

// betweenYards shows each step between yards, both endings of a round, and a choice in its replay.
func (v visit) betweenYards() {
	v.Choose("Play")
	v.PlayUntil(func(now *view.View) bool {
		return now.Choosing() && now.Yard.Choice.Prize != nil && len(now.Yard.Choice.Stolen) > 0
	})
	v.shoot("cans", time.Minute)
	v.Press(input.Confirm)
	v.shoot("taking", 0)
	v.Press(input.Explore)
	v.shoot("yards", 0)
	v.Press(input.Examine)
	v.shoot("details", 0)
	v.Press(input.Back, input.Back)
	v.shoot("pause", 0)
	v.Press(input.Back)
	v.PlayUntil(func(now *view.View) bool { return now.Choosing() && now.Floor == now.Floors-1 })
	v.Update(time.Minute)
	if len(v.Frame().Between.Yards) == 0 {
		v.Press(input.Explore)
	}
	v.Move(grid.East)
	v.shoot("last-yards", 0)
	v.PlayUntil(func(*view.View) bool { return false })
	v.shoot("win", time.Minute)
	v.Choose("Watch it")
	v.Press(input.Explore)
	v.Move(grid.West)
	v.shoot("replay", 0)
	v.Press(input.Back)
	v.Choose("Play")
	v.PlayUntil(func(now *view.View) bool { return now.Floor == 2 })
	for v.Frame().Board.View.Outcome == view.Playing {
		v.PlayUntil(func(now *view.View) bool { return !now.Choosing() })
		v.Act(view.Action{Verb: view.Wait})
	}
	v.shoot("loss", time.Minute)
}
