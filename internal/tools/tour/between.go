package tour

import (
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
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

// choiceMoment is a picture that is taken at the first choice between yards that suits it.
type choiceMoment struct {
	suits func(*view.View) bool
	show  func(visit)
}

var choiceMoments = []choiceMoment{
	{func(now *view.View) bool { return len(now.Yard.Choice.Stolen) > 0 }, visit.takingACan},
	{func(now *view.View) bool { return now.Yard.Choice.Tab != nil }, visit.fittingATab},
	{func(now *view.View) bool { return now.Enlarges(now.Yard.Choice.Prize) > 0 }, visit.enlarging},
	{func(now *view.View) bool { return now.Yard.Choice.Recycle > 0 }, visit.recycling},
	{isBeforeABoss, visit.meetingABoss},
	{func(now *view.View) bool { return len(now.Yard.Choice.Linings) > 1 }, visit.choosingALining},
	{func(now *view.View) bool { return now.MayRide }, visit.ridingBetweenYards},
}

func isBeforeABoss(now *view.View) bool {
	_, has := now.Yard.Choice.Next[0].Boss()
	return has
}

// goToStep leaves the screen at the yards or at the cans, with nothing in hand.
func (v visit) goToStep(yards bool) {
	v.Press(input.Explore)
	if atYards := len(v.Frame().Between.Yards) > 0; atYards != yards {
		v.Press(input.Explore)
	}
}

func (v visit) takingACan() {
	v.click(len(v.Frame().Between.Offers) - 1)
	v.shoot("taking", 0)
	v.goToStep(false)
	v.shoot("cans", 0)
	v.Press(input.Examine)
	v.shoot("offers", 0)
	v.Press(input.Back, input.Explore)
	v.shoot("yards", 0)
	v.Press(input.Examine)
	v.shoot("details", 0)
	v.Press(input.Back, input.Back)
	v.shoot("pause", 0)
	v.Press(input.Back)
}

func (v visit) fittingATab() {
	v.Press(input.Confirm)
	v.shoot("tab", 0)
	v.Press(input.Explore, input.Confirm)
	v.shoot("leaving", 0)
}

func (v visit) enlarging() {
	v.Press(input.Confirm)
	v.shoot("large", 0)
}

func (v visit) recycling() {
	v.click(OfferFor(v.Frame(), view.Action{Verb: view.Recycle}))
	v.shoot("recycle", 0)
}

func (v visit) meetingABoss() {
	v.Press(input.Explore)
	v.shoot("boss", 0)
}

func (v visit) choosingALining() {
	v.shoot("linings", 0)
	v.Move(grid.South)
	v.Press(input.Confirm)
	v.Move(grid.East)
	v.shoot("order", 0)
}

func (v visit) ridingBetweenYards() {
	v.shoot("chute", 0)
	v.Press(input.Confirm)
	v.shoot("ride", 0)
	v.Ride(func(play.RideView) {})
	v.shoot("ridden", time.Second)
}

// showChoices lets a bot play until each moment has come, or the last choice has.
func (v visit) showChoices() {
	for left := slices.Clone(choiceMoments); len(left) > 0; {
		next := -1
		v.PlayUntil(func(now *view.View) bool {
			next = slices.IndexFunc(left, func(m choiceMoment) bool { return now.Choosing() && m.suits(now) })
			return next >= 0 || now.Choosing() && now.Floor == now.Floors-1
		})
		if next < 0 {
			return
		}
		v.Update(time.Minute)
		v.goToStep(false)
		left[next].show(v)
		v.goToStep(false)
		left = slices.Delete(left, next, next+1)
	}
}

// betweenYards shows each step between yards, both endings of a round, and a choice in its replay.
func (v visit) betweenYards() {
	v.Choose("Play")
	v.showChoices()
	v.PlayUntil(func(now *view.View) bool { return now.Choosing() && now.Floor == now.Floors-1 })
	v.Update(time.Minute)
	if len(v.Frame().Between.Yards) == 0 {
		v.Press(input.Explore)
	}
	v.shoot("last-yards", 0)
	v.PlayUntil(func(*view.View) bool { return false })
	v.shoot("win", time.Minute)
	v.Choose("Look back")
	v.Choose("Watch it")
	v.Press(input.Explore)
	v.Move(grid.West)
	v.shoot("replay", 0)
	v.Press(input.Back, input.Back)
	v.Choose("Play")
	v.PlayUntil(func(now *view.View) bool { return now.Floor == 2 })
	for v.Frame().Board.View.Outcome == view.Playing {
		v.PlayUntil(func(now *view.View) bool { return !now.Choosing() })
		v.Act(view.Action{Verb: view.Wait})
	}
	v.shoot("loss", time.Minute)
}
