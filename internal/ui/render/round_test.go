package render

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// hands work the game with one device alone. A finger taps only what is in the picture.
type hands struct {
	*screen.App
	t      *testing.T
	device input.Device
	size   image.Point

	renderer Renderer
	pad      input.Gamepad
	glass    input.Touchscreen
}

// The buttons of a gamepad, by their places in the standard layout.
var (
	padCommands = map[input.Command]int{input.Confirm: 0, input.Wait: 2, input.Explore: 3, input.Face: 6, input.Counter: 7}
	padWays     = [...]int{grid.North: 12, grid.South: 13, grid.West: 14, grid.East: 15}
)

func (h *hands) push(button int) {
	for _, down := range []bool{true, false} {
		pads := input.Pads{Count: 1}
		pads.Down[button] = down
		h.Update(time.Millisecond, h.pad.AppendIntents(nil, h.Bindings(), pads, h.Settings().DeadZone, time.Millisecond)...)
	}
}

func (h *hands) tapAt(at image.Point) {
	h.Update(screen.DoubleTap)
	touches := []input.Touch{{Phase: input.Began, At: at}, {Phase: input.Ended, At: at}}
	h.Update(time.Millisecond, h.glass.AppendIntents(nil, touches, h.renderer.TargetAt, time.Millisecond)...)
}

func (h *hands) tap(target input.Target) {
	h.t.Helper()
	h.renderer.Shades(h.Frame(), h.size)
	index := slices.IndexFunc(h.renderer.zones, func(z zone) bool { return z.target == target })
	if index < 0 {
		h.t.Fatalf("there is no %+v to tap", target)
	}
	h.tapAt(middleOf(h.renderer.zones[index].area))
}

func (h *hands) press(command input.Command) {
	h.t.Helper()
	switch h.device {
	case input.ByPad:
		h.push(padCommands[command])
	case input.ByTouch:
		h.tap(input.Target{Kind: input.Button, Command: command})
	case input.ByKeys:
		h.Update(time.Millisecond, input.Intent{Command: command, From: input.Source{Device: input.ByKeys}})
	}
}

func (h *hands) move(way grid.Direction) {
	switch h.device {
	case input.ByPad:
		h.push(padWays[way])
	case input.ByTouch:
		h.renderer.Shades(h.Frame(), h.size)
		cross := h.renderer.layout.pad
		h.tapAt(middleOf(cross).Add(way.Step(image.Point{}).Mul(cross.Dx() / 3)))
	case input.ByKeys:
		h.Update(time.Millisecond, input.Intent{Command: input.Move, Way: way, From: input.Source{Device: input.ByKeys}})
	}
}

// pick chooses a card between yards.
func (h *hands) pick(index int) {
	h.t.Helper()
	if h.device == input.ByTouch {
		h.tap(input.Target{Kind: input.Choice, Index: index})
		return
	}
	for range 10 {
		b := h.Frame().Between
		switch offers := len(b.Offers); {
		case b.Selected == index:
		case len(b.Yards) == 0 && b.Selected < offers && index >= offers:
			h.move(grid.South)
		case len(b.Yards) == 0 && b.Selected >= offers && index < offers:
			h.move(grid.North)
		default:
			h.move(grid.East)
		}
	}
	if len(h.Frame().Between.Yards) == 0 {
		h.press(input.Confirm)
	}
}

func (h *hands) choose(v *view.View, action view.Action) {
	h.t.Helper()
	if atYards := len(h.Frame().Between.Yards) > 0; atYards != (action.Verb == view.Enter) {
		h.press(input.Explore)
	}
	offers := h.Frame().Between.Offers
	switch action.Verb {
	case view.Enter:
		h.pick(action.Pick - 1)
		h.press(input.Confirm)
		if b := h.Frame().Between; b != nil && b.Asking {
			h.press(input.Confirm)
		}
	case view.Arrange:
		if h.device == input.ByTouch { // Skip and then Cans, or a tap would aim the offer
			h.press(input.Explore)
			h.press(input.Explore)
		}
		slots := []uint8{1, 2, 3, 4, 5}
		for place, slot := range action.Order[:len(v.Bin)] {
			if from := slices.Index(slots, slot); from != place {
				h.pick(len(offers) + from)
				h.pick(len(offers) + place)
				slots[from], slots[place] = slots[place], slot
			}
		}
	default:
		h.pick(tour.OfferFor(h.Frame(), action))
		if action.Slot > 0 {
			h.pick(len(offers) + action.Slot - 1)
			return
		}
		if h.device == input.ByTouch {
			h.press(input.Confirm)
		}
		if action.Verb == view.Recycle {
			h.press(input.Confirm)
		}
	}
}

func (h *hands) act(v *view.View, action view.Action) {
	h.t.Helper()
	switch {
	case action.Verb.IsChoice():
		h.choose(v, action)
	case action.Verb == view.Step:
		h.move(action.Way)
	case action == view.Action{Verb: view.Wait}:
		h.press(input.Wait)
	default:
		h.press(map[view.Verb]input.Command{view.Wait: input.Face, view.Counter: input.Counter}[action.Verb])
		if action.Way != 0 && *h.Listen().Aiming != action {
			h.move(action.Way)
		}
		h.press(input.Confirm)
	}
}

// wonRound is a bot's run, in which the cans are put in order too.
type wonRound struct {
	setup   game.Setup
	views   []*view.View
	actions []view.Action
	score   int
}

func findWonRound(t *testing.T) wonRound {
	t.Helper()
	swap := view.Action{Verb: view.Arrange, Order: view.Order{2, 1, 3}}
	for seed := range uint64(10) {
		r := wonRound{setup: gametest.Round(t, seed)}
		if testing.Short() {
			r.setup.Campaign = gametest.RoundOfYards(t, 1, gametest.Lookout).Campaign
		}
		run := gametest.Start(t, r.setup)
		player, _ := bot.New(bot.Expert, r.setup.Campaign, 0)
		for v := run.View(); v.Outcome == view.Playing; v = run.View() {
			action := player.Act(v)
			if v.Floor == 1 && slices.Contains(v.Legal, swap) {
				action = swap
			}
			if _, err := run.Do(action); err != nil {
				t.Fatal(err)
			}
			r.views, r.actions = append(r.views, v), append(r.actions, action)
		}
		if v := run.View(); v.Outcome == view.Won {
			r.score = v.Score
			return r
		}
	}
	t.Fatal("the bot wins on no seed")
	return wonRound{}
}

func TestAWholeRoundIsPlayedWithEachDevice(t *testing.T) {
	won := findWonRound(t)
	phone := tour.Phones[0]
	for name, h := range map[string]*hands{
		"keys": {device: input.ByKeys}, "pad": {device: input.ByPad},
		"upright phone":  {device: input.ByTouch, size: viewOn(phone, true).size},
		"sideways phone": {device: input.ByTouch, size: viewOn(phone, false).size},
	} {
		t.Run(name, func(t *testing.T) {
			var err error
			h.t = t
			if h.App, err = screen.New(screen.Config{Setup: won.setup}); err != nil {
				t.Fatal(err)
			}
			h.SetUpright(h.size.Y > h.size.X)
			h.Handle(input.Intent{Command: input.Confirm, From: input.Source{Device: h.device}})
			for i, action := range won.actions {
				h.act(won.views[i], action)
				h.Update(time.Minute)
			}
			want := narrate.Score(won.setup.Campaign, won.score)
			if f := h.Frame(); f.Route == nil || f.Route.Outcome != view.Won || f.Page.Rows[0].Text != want {
				t.Errorf("it does not end with %s: %+v", want, f.Page)
			}
		})
	}
}
