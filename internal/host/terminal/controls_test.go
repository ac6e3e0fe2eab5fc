package terminal

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

var longTomb = "#@" + strings.Repeat(".", 100) + ">#"

func (s session) heroX() int { return s.app.Frame().Board.View.Hero.At.X }

func (s session) find(text string) image.Point {
	s.t.Helper()
	s.expect(text)
	before, _, _ := strings.Cut(s.text(), text)
	return image.Pt(columns(before[strings.LastIndexByte(before, '\n')+1:]), strings.Count(before, "\n"))
}

func (s session) click(text string) {
	s.t.Helper()
	at := s.find(text)
	s.send(tcell.NewEventMouse(at.X, at.Y, tcell.ButtonPrimary, tcell.ModNone))
	s.send(tcell.NewEventMouse(at.X, at.Y, tcell.ButtonNone, tcell.ModNone))
}

func (s session) resize(width, height int) {
	s.display.SetSize(width, height)
	s.send(tcell.NewEventResize(width, height))
}

func TestInRealTimeADirectionHoldsUntilItIsStopped(t *testing.T) {
	for name, stop := range map[string]func(session){
		"waiting":   func(s session) { s.write(" ") },
		"turning":   func(s session) { s.write("D") },
		"a menu":    func(s session) { s.press(tcell.KeyEscape); s.write("d"); s.press(tcell.KeyEscape) },
		"examining": func(s session) { s.write("xdx") },
		"a blur":    func(s session) { s.send(tcell.NewEventFocus(false)); s.expect("Paused"); s.press(tcell.KeyEscape) },
		"shrinking": func(s session) { s.resize(40, 10); s.resize(80, 24); s.expect("Paused"); s.press(tcell.KeyEscape) },
	} {
		s := startSession(t, gametest.CryptOnMap(t, longTomb))
		s.write("d")
		s.pass(time.Second)
		stop(s)
		if strings.Contains(s.text(), "Time is stopped") {
			s.pass(time.Second)
			s.write("D")
		}
		x, turn := s.heroX(), s.app.Frame().Board.View.Turn
		s.pass(time.Second)
		if x < 4 || s.heroX() != x || s.app.Frame().Board.View.Turn == turn {
			t.Errorf("%s: the hero walked to %d, and then to %d:\n%s", name, x, s.heroX(), s.text())
		}
	}
}

func TestOnlyAPauseAndThenAFastRunIsAHeldKey(t *testing.T) {
	for name, c := range map[string]struct {
		gaps []time.Duration // in milliseconds
		want string
	}{
		"held":               {[]time.Duration{500, 30, 30, 0, 90}, "ttrrrr"},
		"tapped":             {[]time.Duration{200, 130, 120, 300}, "ttttt"},
		"typed ahead":        {[]time.Duration{0, 0, 400, 0, 0}, "tttttt"},
		"sent by a script":   {[]time.Duration{10, 20, 10}, "tttt"},
		"held, then pressed": {[]time.Duration{300, 30, 200, 120}, "ttrtt"},
	} {
		var r autoRepeat
		got, at := "", time.Now()
		for _, gap := range slices.Insert(c.gaps, 0, 0) {
			at = at.Add(gap * time.Millisecond)
			got += map[bool]string{false: "t", true: "r"}[r.repeats(press{typed: 'd'}, at)]
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAHeldKeyStopsAtAnEnemy(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#@............b>#"))
	s.write("d")
	for range 30 {
		event := tcell.NewEventKey(tcell.KeyRune, 'd', tcell.ModNone)
		held, _ := pressOf(event)
		s.controls.autoRepeat = autoRepeat{last: held, at: event.When().Add(-30 * time.Millisecond), paused: true}
		if _, err := s.handle(event); err != nil {
			t.Fatal(err)
		}
	}
	if v := s.app.Frame().Board.View; len(v.Enemies) != 1 || v.Hero.At.X != 7 {
		t.Errorf("it stopped at %v:\n%s", v.Hero.At, s.text())
	}
}

func TestAPasteAndShortcutsPlayNothing(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#@....>#"))
	s.send(tcell.NewEventPaste(true))
	s.write("ddd")
	s.send(tcell.NewEventPaste(false))
	s.send(tcell.NewEventKey(tcell.KeyRune, 'd', tcell.ModAlt))
	s.press(tcell.KeyCtrlD)
	s.write("d")
	if s.heroX() != 2 {
		t.Errorf("the hero is at %d", s.heroX())
	}
}

func TestTheMouseReachesTilesFieldsButtonsAndChoices(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#%.@...#/#######>"))
	at := s.find("Spray")
	s.send(tcell.NewEventMouse(at.X, at.Y, tcell.ButtonNone, tcell.ModNone))
	s.expect("Cone of 2")
	s.click("%")
	s.pass(time.Second)
	if s.heroX() != 1 {
		t.Errorf("the hero is at %d", s.heroX())
	}
	s.click("[Esc]")
	s.click("Title screen")
	s.click("→")
	s.expect("← hard →")
	s.click("← hard")
	s.expect("← normal →")
}

func TestAClickOnTheTimelineIsATurn(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "@.>"))
	frame := *s.app.Frame()
	frame.Timeline = &screen.Timeline{Turn: 500, Turns: 1000}
	s.show(&frame)
	track := s.painter.scrubber.Track
	for x, turn := range map[int]int{track.Min.X: 0, track.Max.X - 1: 1000} {
		if got := s.painter.targetAt(image.Pt(x, track.Min.Y)); got != (input.Target{Kind: input.Moment, Index: turn}) {
			t.Errorf("column %d is %+v", x, got)
		}
	}
}

func TestASmallTerminalSaysSoAndTakesNoKeys(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#@....>#"))
	s.resize(79, 24)
	s.expect("needs 80x24", "79x24")
	s.write("d")
	s.resize(80, 24)
	if s.heroX() != 1 {
		t.Error("a key was played unseen")
	}
}

// faulty panics when it is drawn on, and notes that it was restored.
type faulty struct {
	tcell.Screen
	restored bool
}

func (f *faulty) Show() { panic("a bug") }
func (f *faulty) Fini() { f.Screen.Fini(); f.restored = true }

func TestAPanicRestoresTheTerminal(t *testing.T) {
	device := &faulty{Screen: tcell.NewSimulationScreen("UTF-8")}
	defer func() {
		if cause := recover(); cause != "a bug" || !device.restored {
			t.Errorf("recovered %v, and restored is %v", cause, device.restored)
		}
	}()
	t.Error((&host{app: startSession(t, gametest.BinDayOnMap(t, "@.>")).app, display: display{Screen: device}}).run())
}

func TestAKeyCanBeReboundAndTheMenusOnTheWayFit(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#@....>#"))
	s.click("[Esc]")
	for _, choice := range []string{"Settings", "Keys", "Move right"} {
		s.click(choice)
		expectWhole(t, choice, s.app.Frame(), s.text())
	}
	s.write(";")
	for range 3 {
		s.press(tcell.KeyEscape)
	}
	s.write("d;;64")
	if s.heroX() != 2 {
		t.Errorf("the hero is at %d:\n%s", s.heroX(), s.text())
	}
}

func TestThePictureSettingsAreFollowed(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#@...F.>#"))
	for s.app.Frame().Board.View.BeatIn > 1 {
		s.write("D")
	}
	s.write("D")
	s.pass(play.Inhale + 2*framePeriod)
	s.expect("**")
	frame := *s.app.Frame()
	frame.Settings.ReducedMotion = true
	if strings.Contains(s.show(&frame), "**") {
		t.Errorf("the spell flashes:\n%s", s.show(&frame))
	}
	h, heart := simulate(t, image.Pt(minWidth, minHeight), 1<<24), s.find("♥")
	var styles [2]tcell.Style
	for i := range styles {
		frame.Settings.ColourBlind = i == 1
		h.show(&frame)
		_, styles[i], _ = h.display.Get(heart.X, heart.Y)
	}
	if styles[0] == styles[1] {
		t.Error("the colour-blind palette changes nothing")
	}
}
