package screen_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// open launches the game as a host does, with every built-in campaign.
func (h *home) open(setup game.Setup) player {
	h.t.Helper()
	config := screen.Config{
		Setup: setup, NewSeed: func() uint64 { return 777 }, Store: store.At(h.folder), OffersLessons: true,
		Now: func() time.Time { return h.now }, Share: func(line string) { h.shared = append(h.shared, line) },
		Address: "https://example.org/game/",
	}
	return h.openWith(config)
}

func (h *home) openWith(config screen.Config) player {
	h.t.Helper()
	if err := config.OfferBuiltins(); err != nil {
		h.t.Fatal(err)
	}
	app, err := screen.New(config)
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _ = app.Close() })
	return player{app, h.t}
}

// twoYards is the Round with two tiny yards, each cleared by a shove to the east.
func twoYards(t *testing.T) game.Setup {
	t.Helper()
	yard := gametest.Yard{Map: "####/#@b#/####"}
	setup := gametest.RoundOfYards(t, 0, yard, yard)
	setup.Campaign.Outlines, setup.Campaign.Pieces = nil, nil
	return setup
}

func (h *home) learning() player {
	h.t.Helper()
	p := h.open(twoYards(h.t))
	p.choose("Play")
	p.choose("Learn by playing")
	return p
}

// obey does just what a lesson's pointer asks, some times over.
func (p player) obey(times int) {
	p.t.Helper()
	for range times {
		b := p.Frame().Board
		by := b.Pointer.Sub(b.View.Hero.At)
		p.move(map[image.Point]grid.Direction{
			{1, 0}: grid.East, {-1, 0}: grid.West, {0, 1}: grid.South, {0, -1}: grid.North,
		}[by.Div(max(by.X, -by.X, by.Y, -by.Y))], 1)
	}
}

func (p player) nextLesson() {
	p.t.Helper()
	p.Update(2 * time.Second)
	p.choose("Next lesson")
}

func TestDoingAsTheLessonsSayLeadsIntoTheRoundAndSavesNothing(t *testing.T) {
	h := newHome(t)
	p := h.learning()
	p.sees("Lesson 1 of 5", "Step with the arrows or WASD")
	p.obey(4)
	p.nextLesson()
	p.obey(3)
	p.nextLesson()
	p.obey(3)
	p.sees("Red stripes are about to be hit")
	p.obey(1)
	p.nextLesson()
	p.obey(1)
	p.sees("Press Space to stand still")
	p.wait(2)
	p.sees("Press C twice")
	p.press(input.Counter, input.Counter)
	p.nextLesson()
	tour.For(p.App).PassLesson(func() {})
	p.Update(2 * time.Second)
	if len(h.files()) > 0 || p.Unsaved() {
		t.Errorf("the lessons count as a run: %v", h.files())
	}
	p.choose("Play The Round")
	p.sees("Yard 1 of 2")
}

func TestAFailedLessonIsSetUpAgainAndThenGivesItsAnswer(t *testing.T) {
	p := newHome(t).learning()
	for range 2 {
		p.sees("turn 0", "Get in line")
		p.wait(2)
		p.sees("will not clear it in time", "Press U")
		p.wait(2)
		p.sees("The Beat has passed")
		p.Update(3 * time.Second)
	}
	p.sees("Try this: step north.")
	p.obey(4)
	p.nextLesson()
	p.wait(1)
	p.sees("You were hit")
	p.press(input.Wait)
	p.sees("Lesson 2 of 5", "turn 0", "HP: 10", "Slam this one")
}

func TestTheLessonsAreOfferedOnceAndStayInTheHelp(t *testing.T) {
	h := newHome(t)
	p := h.open(twoYards(t))
	p.choose("Play")
	p.press(input.Back)
	p.choose("Play")
	p.choose("Skip")
	p.sees("Yard 1 of 2")

	p = h.open(twoYards(t))
	p.choose("Play")
	p.wait(1)
	p.press(input.Back)
	p.choose("How to play")
	p.choose("First collection")
	p.press(input.Back)
	p.choose("Skip this one")
	p.sees("Lesson 2 of 5")
	p.press(input.Back)
	p.choose("Back to your run")
	p.sees("Yard 1 of 2", "turn 1")
}

func TestALessonThatIsLeftCannotBeContinued(t *testing.T) {
	p := newHome(t).learning()
	p.obey(1)
	p.press(input.Back)
	p.choose("Title screen")
	if p.mayContinue() {
		t.Error("it is on the title screen")
	}
}

func TestAnUnknownRecordOfLessonsIsLeftAsItIs(t *testing.T) {
	const newer = "binday lessons 2\n"
	h := newHome(t)
	path := filepath.Join(h.folder, "lessons.txt")
	if err := os.WriteFile(path, []byte(newer), 0o644); err != nil {
		t.Fatal(err)
	}
	p := h.open(twoYards(t))
	p.choose("How to play")
	p.choose("First collection")
	if text, _ := os.ReadFile(path); string(text) != newer {
		t.Errorf("it is now %q", text)
	}
}

func TestEveryPlaceholderOfALessonNamesWhatIsInThePlayersHands(t *testing.T) {
	setup := twoYards(t)
	line := campaign.Line{Text: "{" + strings.Join(campaign.Placeholders, "} {") + "}"}
	setup.Campaign.Lessons[0].Lines = []campaign.Line{line}
	for _, c := range []struct {
		config screen.Config
		device input.Device
		want   []string
	}{
		{screen.Config{}, input.ByKeys, []string{"the arrows", "press Space", "press P press U"}},
		{screen.Config{}, input.ByPad, []string{"the d-pad", "press X", "press Y, then Preview"}},
		{screen.Config{}, input.ByTouch, []string{"swipe", "tap Wait", "press and hold the next tile"}},
		{screen.Config{Host: screen.Terminal, Typed: true}, input.ByKeys, []string{"type n, e", "type try type rewind"}},
	} {
		c.config.Setup, c.config.OffersLessons = setup, true
		app, err := screen.New(c.config)
		if err != nil {
			t.Fatal(err)
		}
		p := player{app, t}
		p.Handle(input.Intent{From: input.Source{Device: c.device}})
		p.press(input.Confirm, input.Confirm)
		p.sees(c.want...)
		skips := slices.ContainsFunc(p.Frame().Board.Buttons, func(b screen.Button) bool { return b.Label == "Skip" })
		if hint := p.Frame().Board.Hint; strings.Contains(hint, "{") || !skips {
			t.Errorf("there is no way to skip, or a gap in %q", hint)
		}
	}
}

func TestTheDungeonsHintsKeepOutOfYards(t *testing.T) {
	p := launch(t, gametest.RoundOnMap(t, "@.......b"))
	p.choose("Play")
	if hint := p.Frame().Board.Hint; strings.Contains(hint, "clock") {
		t.Errorf("a yard says %q", hint)
	}
	p = playingBinDay(t, "@.....b")
	p.wait(2)
	p.sees("The clock is counting")
}
