package screen_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// player drives the screens, and reads them as text.
type player struct {
	*screen.App
	t *testing.T
}

func launch(t *testing.T, setup game.Setup) player {
	t.Helper()
	app, err := screen.New(screen.Config{Setup: setup, NewSeed: func() uint64 { return 777 }})
	if err != nil {
		t.Fatal(err)
	}
	return player{app, t}
}

func playing(t *testing.T, text string) player {
	t.Helper()
	p := launch(t, gametest.OnMap(t, text))
	p.choose("Play Classic")
	return p
}

func (p player) press(commands ...input.Command) {
	for _, command := range commands {
		p.Handle(input.Intent{Command: command})
	}
}

func (p player) move(way grid.Direction, times int) {
	for range times {
		p.Handle(input.Intent{Command: input.Move, Way: way})
	}
}

func (p player) choose(label string) {
	p.t.Helper()
	page := p.Frame().Page
	if page == nil || !slices.Contains(page.Menu, label) {
		p.t.Fatalf("no choice %q in\n%s", label, p.text())
	}
	p.move(grid.South, slices.Index(page.Menu, label)-page.Selected+len(page.Menu))
	p.press(input.Confirm)
}

func (p player) idle() {
	for range 120 {
		p.Update(time.Second / 60)
	}
}

func (p player) text() string {
	f := p.Frame()
	if page := f.Page; page != nil {
		return fmt.Sprintln(page.Title, page.Subtitle, page.Rows, page.Menu, page.Values, page.Note, page.Offer, page.Cards)
	}
	b := f.Board
	lines := []string{fmt.Sprintln(b.Floor, b.Place, "turn", b.View.Turn, "at", b.View.Hero.At, "zoom", b.Zoom, b.Log, b.Hint)}
	for _, field := range b.Fields {
		lines = append(lines, field.Label+": "+field.Value)
	}
	if b.Focus != nil {
		lines = append(lines, fmt.Sprintln("focus", b.Focus.Entries, b.Focus.Path))
	}
	return strings.Join(lines, "\n")
}

func (p player) sees(wanted ...string) {
	p.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(p.text(), want) {
			p.t.Fatalf("no %q in\n%s", want, p.text())
		}
	}
}

func tile(command input.Command, x int) input.Intent {
	return input.Intent{Command: command, Target: input.Target{Kind: input.Tile, Tile: image.Pt(x, 0)}}
}

func TestTitleHelpCreditsAndQuit(t *testing.T) {
	p := launch(t, gametest.Classic(t, 1))
	p.choose("How to play")
	for _, want := range []string{"WASD", "The last one wins", "Green arrow", "The list of faces", "Garbage bag, 3 HP", "lose 1 HP a turn for 3 turns"} {
		p.sees(want)
		p.press(input.Confirm)
	}
	p.choose("Credits")
	p.sees("Dungeon of Recycling, by Thoughtquake", "Counterspell, by witchpixels")
	p.press(input.Back)
	p.choose("Quit")
	if !p.Done() {
		t.Error("the game goes on")
	}
}

func TestWinAndRestartWithNothingCarriedOver(t *testing.T) {
	p := playing(t, "@%3>")
	fresh := p.text()
	p.move(grid.East, 2)
	p.sees("HP: 7", "Score: 1", "Impaired vision: 9", "Purple can: Impaired vision", "Red can: Untried")
	p.move(grid.East, 1)
	p.sees("You win!", "Score: 1021")
	p.idle()
	p.sees("You win!", "sorted", "Score 1021", "Seed 1 ")
	p.choose("Retry this seed")
	if hintless, _, _ := strings.Cut(p.text(), "]"); !strings.HasPrefix(fresh, hintless) || strings.Contains(p.text(), "Impaired") {
		t.Errorf("the second run starts as\n%s", p.text())
	}
	p.sees("HP: 5", "Score: 0")
}

func TestTheLastCanIsWorkedOutForThePlayer(t *testing.T) {
	p := playing(t, "@13.")
	p.move(grid.East, 2)
	p.sees("Green can: Poison")
}

func TestLoseAndStartANewSeed(t *testing.T) {
	p := playing(t, "@G")
	// The last two come too late, and must not choose anything.
	p.press(input.Wait, input.Wait, input.Wait, input.Wait, input.Wait, input.Wait, input.Wait)
	p.sees("Binned", "by a garbage bag on floor 1", "Score 0", "Seed 1 ", "1 from the garbage bag")
	p.choose("Messages")
	p.sees("slams you for 1. ×5", "You fall.")
	p.press(input.Back)
	p.choose("New run")
	p.press(input.Back)
	p.sees("Paused", "Turn 0", "Seed 777")
}

func TestAFinishedRunCannotBeContinued(t *testing.T) {
	p := playing(t, "@>")
	p.move(grid.East, 1)
	p.idle()
	p.choose("Title screen")
	p.sees("[Play Classic ")
}

func TestPauseKeepsTheRunAndAsksBeforeLosingIt(t *testing.T) {
	p := playing(t, "@...")
	p.move(grid.East, 1)
	p.press(input.Zoom, input.Back)
	p.choose("Quit")
	p.choose("Keep it")
	p.choose("Title screen")
	p.choose("Play Classic")
	p.sees("Give up this run?")
	p.press(input.Back)
	p.choose("Continue")
	p.sees("turn 1 at (1,0) zoom true")
}

func TestTheMouseChoosesExaminesTravelsAndStrikes(t *testing.T) {
	p := launch(t, gametest.OnMap(t, "@..%+b"))
	p.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Choice}})
	p.Handle(tile(input.Point, 3))
	p.sees("Paper", "[(1,0) (2,0) (3,0)]")
	p.Handle(input.Intent{Command: input.Point, Target: input.Target{Kind: input.Field}})
	p.sees("no maximum")
	p.Handle(tile(input.Click, 3))
	p.idle()
	p.sees("turn 3 at (3,0)")
	p.Handle(tile(input.Click, 4))
	p.Handle(tile(input.Click, 4))
	p.sees("takeout bag, and it falls apart")
	p.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Button, Command: input.Descend}})
	p.sees("not found the ladder")
}

func TestExaminingByKeysSpendsNoTurn(t *testing.T) {
	p := playing(t, "@.1....G>")
	p.press(input.Examine)
	for _, want := range []string{"Garbage bag", "Red can", "Ladder", "Hit points"} {
		p.sees("focus [{" + want)
		p.press(input.Explore)
	}
	p.move(grid.East, 2)
	p.move(grid.North, 1)
	p.sees("turn 0", "focus [{Floor")
	p.press(input.Confirm)
	p.sees("turn 1 at (1,0)")
}

func TestAKeyDuringTravelOnlyStopsIt(t *testing.T) {
	p := playing(t, "@......>/2")
	p.press(input.Descend)
	p.move(grid.West, 1)
	p.idle()
	p.sees("turn 1 at (1,0)")
}

func TestEachRuleIsTaughtWhenItFirstMatters(t *testing.T) {
	p := playing(t, "@..+..b")
	p.sees("Move with")
	p.move(grid.East, 2)
	p.sees("Step into a door")
	p.move(grid.East, 1)
	p.sees("Step into an enemy")
	p = playing(t, "@..%1>")
	p.move(grid.East, 2)
	p.sees("help or harm")
}

func TestRandomInputNeverLeavesNothingToShow(t *testing.T) {
	seeds := uint64(20)
	if testing.Short() {
		seeds = 4
	}
	for seed := range seeds {
		setup := gametest.OnMap(t, "@.1G/2%+b/3..>")
		if seed%2 == 0 {
			setup = gametest.BinDayOnMap(t, "@1:.a/y%+.g/t.s.>")
		} else if seed%4 == 1 {
			setup = gametest.CryptOnMap(t, "@>..a/!$+.m/t.w..")
		}
		random, p := rand.New(rand.NewPCG(seed, 0)), launch(t, setup)
		for range 2000 {
			if p.Done() {
				p = launch(t, setup)
			}
			if f := p.Frame(); f.Board != nil && f.Stage != nil || (f.Board == nil && f.Stage == nil) == (f.Scene == screen.NoScene) || f.Page == nil && f.Scene != screen.NoScene {
				t.Fatalf("seed %d shows %+v", seed, f)
			}
			intent := input.Intent{Command: input.Command(random.IntN(int(input.Click) + 1)), Way: grid.Directions()[random.IntN(4)]}
			intent.Target = input.Target{Kind: input.TargetKind(random.IntN(4)), Tile: image.Pt(random.IntN(6)-1, random.IntN(5)-1), Index: random.IntN(9)}
			p.Handle(intent)
			p.Update(time.Duration(random.IntN(300)) * time.Millisecond)
		}
	}
}
