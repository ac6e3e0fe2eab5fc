package screen_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// A handheld's controls, by their places in the standard layout.
const (
	padA, padB, padX, padY            = 0, 1, 2, 3
	padUp, padDown, padLeft, padRight = 12, 13, 14, 15
)

var padWays = [...]int{grid.North: padUp, grid.South: padDown, grid.West: padLeft, grid.East: padRight}

// handheld has a d-pad and four buttons, and nothing else.
type handheld struct {
	player
	pad *input.Gamepad
}

func plugIn(p player) handheld {
	h := handheld{p, new(input.Gamepad)}
	h.frame()
	return h
}

func (h handheld) frame(down ...int) {
	pads := input.Pads{Count: 1}
	for _, button := range down {
		pads.Down[button] = true
	}
	h.Update(time.Second/60, h.pad.AppendIntents(nil, h.Bindings(), pads, h.Settings().DeadZone, time.Second/60)...)
}

func (h handheld) push(buttons ...int) {
	for _, button := range buttons {
		h.frame(button)
		h.frame()
	}
}

func (h handheld) pick(label string) {
	h.t.Helper()
	for range 30 {
		if page := h.Frame().Page; page != nil && page.Menu[page.Selected] == label {
			h.push(padA)
			return
		}
		h.push(padDown)
	}
	h.t.Fatalf("no choice %q in\n%s", label, h.text())
}

func prompts(buttons []screen.Button) string {
	var all []string
	for _, b := range buttons {
		all = append(all, strings.TrimSpace(b.Key+" "+b.Label))
	}
	return strings.Join(all, ", ")
}

func TestADPadAndFourButtonsPlayBinDay(t *testing.T) {
	h, used := plugIn(launch(t, gametest.BinDay(t, tour.BinDaySeed))), map[view.Verb]bool{}
	h.pick("Play Bin Day")
	if got := prompts(h.Frame().Board.Buttons); got != "A Explore, X Wait, Y More, B Menu" {
		t.Errorf("the prompts are %s", got)
	}
	h.sees("Move with the d-pad")
	twin, guide := gametest.Start(t, gametest.BinDay(t, tour.BinDaySeed)), tour.For(h.App)
	for h.Frame().Board.View.Floor < 4 {
		action := guide.Advice()
		used[action.Verb] = true
		switch {
		case action.Verb == view.Step:
			h.push(padWays[action.Way])
		case action.Verb == view.Counter:
			h.push(padA, padWays[action.Way], padA)
		case action.Verb == view.Take:
			h.push(padY)
			h.pick("Take")
			for h.Frame().Page.Selected != action.Slot-1 {
				h.push(padRight)
			}
			h.push(padA)
		case action.Way == 0:
			h.push(padX)
		default:
			h.push(padY)
			h.pick("Face")
			h.push(padWays[action.Way], padA)
		}
		if _, err := twin.Do(action); err != nil || twin.View().Turn != h.Frame().Board.View.Turn || twin.View().Hero.HP != h.Frame().Board.View.Hero.HP {
			t.Fatalf("%v went otherwise by gamepad: %v\n%s", action, err, h.text())
		}
	}
	if len(used) < 4 {
		t.Errorf("only %v were used", used)
	}
}

func TestEveryPageOpensAndClosesByGamepad(t *testing.T) {
	h := plugIn(newHome(t).launch(gametest.OnMap(t, "@.+G")))
	visit := func(path ...string) {
		t.Helper()
		for _, label := range path {
			before := h.text()
			h.pick(label)
			if h.text() == before {
				t.Errorf("%s opens nothing", label)
			}
		}
		for range path {
			h.push(padB)
		}
	}
	for _, path := range [][]string{{"How to play"}, {"Credits"}, {"More games"}, {"History"}, {"Settings", "Sound"}, {"Settings", "Picture"}, {"Settings", "Gamepad"}, {"Settings", "Keys", "Zoom"}} {
		visit(path...)
		h.sees("Play Classic")
	}
	h.pick("Play Classic")
	h.push(padRight, padY)
	h.pick("Examine")
	h.push(padY)
	h.sees("focus [{Hit points")
	h.push(padB, padB)
	h.pick("Title screen")
	h.pick("History")
	h.push(padA)
	h.pick("Watch")
	h.push(padLeft, padA)
	h.sees("Practice")
}

func TestAGamepadAimsInRealTimeAndPausesWhenUnplugged(t *testing.T) {
	h := plugIn(raiding(t, "...../..@../>...."))
	h.frame(padX)
	for range 30 {
		h.frame(padX, padUp)
	}
	if hero := h.Frame().Board.View.Hero; hero.At.Y != 1 || hero.Facing != grid.North {
		t.Errorf("the hero is %+v", hero)
	}
	h.Update(0, h.pad.AppendIntents(nil, h.Bindings(), input.Pads{}, 40, 0)...)
	h.sees("Paused")
	if h.Frame().Device != input.ByKeys || !strings.Contains(h.Frame().Notice, "disconnected") {
		t.Errorf("%+v", h.Frame())
	}
}

func TestOnAGamepadAJumpsAndUpDoesNot(t *testing.T) {
	rise := func(button, frames int) (most int) {
		h := plugIn(onStage(t, "....../....../....../....../....../@....>/######"))
		ground := h.Frame().Stage.Feet.Y
		for i := range 40 {
			if i < frames {
				h.frame(button)
			} else {
				h.frame()
			}
			most = max(most, ground-h.Frame().Stage.Feet.Y)
		}
		return most
	}
	if up, tap, held := rise(padUp, 40), rise(padA, 2), rise(padA, 40); up != 0 || tap == 0 || held <= tap {
		t.Errorf("up rises %d, a tap %d and a hold %d", up, tap, held)
	}
}

func (p player) touchTile(x int) {
	intent := tile(input.Click, x)
	intent.From.Device = input.ByTouch
	p.Handle(intent)
}

func TestATapNearAnEnemyIsOneTurnAtMost(t *testing.T) {
	turnsOfATap := func(p player, x int) int {
		before := p.Frame().Board.View.Turn
		p.touchTile(x)
		p.idle()
		return p.Frame().Board.View.Turn - before
	}
	if turns := turnsOfATap(playing(t, "@......"), 6); turns != 6 {
		t.Errorf("with nobody about, %d turns", turns)
	}
	if turns := turnsOfATap(playing(t, ".....@.......G"), 0); turns != 1 {
		t.Errorf("in sight of an enemy, %d turns", turns)
	}
	p := launch(t, gametest.BinDayOnMap(t, "......../#######./b......@"))
	p.choose("Play Bin Day")
	p.press(input.Wait)
	p.move(grid.North, 2)
	p.sees("Hunted")
	if turns := turnsOfATap(p, 0); turns != 1 {
		t.Errorf("while hunted, %d turns", turns)
	}
	p = playing(t, "@......")
	p.touchTile(6)
	if turnsOfATap(p, 5) != 0 {
		t.Error("a tap during travel does more than stop it")
	}
}

func TestATapAimsBeforeItFires(t *testing.T) {
	p := launch(t, gametest.BinDayOnMap(t, "..@.."))
	p.choose("Play Bin Day")
	p.press(input.Face)
	p.touchTile(0)
	p.sees("turn 0", "facing west")
	p.touchTile(0)
	p.sees("turn 1")
}

func TestAnUprightPhoneHasItsOwnZoom(t *testing.T) {
	p := playing(t, "@.")
	p.SetUpright(true)
	byKeys := p.Frame().Board.Camera.PrefersLarge
	p.touchTile(1)
	if byKeys || !p.Frame().Board.Camera.PrefersLarge {
		t.Error("large tiles are not for a finger alone")
	}
	p.press(input.Zoom)
	if p.Frame().Board.Camera.PrefersLarge || p.Settings().Zoom || p.Settings().UprightZoom {
		t.Errorf("%+v", p.Settings())
	}
}

func TestAHostOffersOnlyWhatItCanDo(t *testing.T) {
	if menu := launchWith(t, screen.Config{Host: screen.Browser}).Frame().Page.Menu; slices.Contains(menu, "Quit") || !slices.Contains(menu, "More games") {
		t.Errorf("a browser offers %v", menu)
	}
	setup := gametest.BinDay(t, 1)
	setup.Campaign.Floors[0] = campaign.Floor{Map: "@:>"}
	app, err := screen.New(screen.Config{Host: screen.Terminal, Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	if slices.Contains(p.Frame().Page.Menu, "More games") {
		t.Error("a terminal offers World One")
	}
	p.choose("Play Bin Day")
	p.move(grid.East, 1)
	p.press(input.Confirm)
	p.sees("cannot be ridden in a terminal")
}
