package terminal

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/things"
)

func (s session) turn() int { return s.app.Frame().Board.View.Turn }

func TestNumberPadFiveWaitsAndShiftTabDoesNothing(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#@....>#"))
	sent := strings.Join(middleKeys, "") + "\x1b[Z"
	for _, from := range []io.Reader{strings.NewReader(sent), iotest.OneByteReader(strings.NewReader(sent))} {
		read, err := io.ReadAll(&keypad{from: from})
		if err != nil {
			t.Fatal(err)
		}
		events, before := make(chan tcell.Event, 20), s.turn()
		tcell.NewInputProcessor(events).ScanUTF8(read)
		for len(events) > 0 {
			s.send(<-events)
		}
		if s.turn() != before+len(middleKeys) || s.heroX() != 1 {
			t.Errorf("%d turns, to %d", s.turn()-before, s.heroX())
		}
	}
}

func TestAHeldKeyDoesNotConfirmAFatalAction(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "...../@...a/.....")
	setup.Campaign.Hero.HP = 2
	s := startSession(t, setup)
	s.write("     ")
	s.expect("fatal", "do it again")
	spaceAfter := func(gap time.Duration) {
		s.pass(gap)
		event := tcell.NewEventKey(tcell.KeyRune, ' ', tcell.ModNone)
		s.controls.autoRepeat.at, s.lastFrame = event.When().Add(-gap), time.Now()
		if _, err := s.handle(event); err != nil {
			t.Fatal(err)
		}
	}
	spaceAfter(600 * time.Millisecond)
	spaceAfter(30 * time.Millisecond)
	s.pass(time.Second)
	s.expect("do it again")
	spaceAfter(time.Second)
	s.pass(time.Second / 2)
	if s.app.Frame().Board.View.Outcome != view.Lost {
		t.Errorf("a fresh press does not confirm:\n%s", s.text())
	}
}

func TestTheLadderShowsUnderACan(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#@.3.>#"))
	frame := *s.app.Frame()
	board, v := *frame.Board, *frame.Board.View
	v.Items = []view.Item{v.Items[0]}
	v.Items[0].At.X = 5
	board.View, board.Things = &v, things.Of(&v, nil)
	frame.Board = &board
	if shown := s.show(&frame); !strings.Contains(shown, ">=") {
		t.Errorf("no ladder with a can in\n%s", shown)
	}
}

func TestTheResultOfACounterIsTheLastLineToGo(t *testing.T) {
	var log []screen.Message
	for _, text := range []string{"Fizz deals 2.", "You counter: it dies.", "The floor is clean!"} {
		line := narrate.Line{Text: text, Result: strings.Contains(text, "counter")}
		log = append(log, screen.Message{Line: line, Fresh: true})
	}
	if lines := logLines(log, 30, 1); lines[0].text != log[1].Text {
		t.Errorf("got %v", lines)
	}
}
