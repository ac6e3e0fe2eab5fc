package screen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func launchWith(t *testing.T, config screen.Config) player {
	t.Helper()
	config.Setup = gametest.BinDay(t, 1)
	app, err := screen.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return player{app, t}
}

func onStage(t *testing.T, text string) player {
	t.Helper()
	stage, err := chute.Read(strings.NewReader(strings.ReplaceAll(text, "/", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return launchWith(t, screen.Config{Levels: []chute.Level{{Title: "mine.txt", Stage: stage}}})
}

func (p player) hold(ways ...grid.Direction) {
	p.Handle(input.Intent{Command: input.Hold, Held: input.Held{Ways: [4]grid.Direction(append(ways, 0, 0, 0, 0))}})
}

// fall blunders east until the stage reloads.
func (p player) fall() {
	for p.hold(grid.East); p.Frame().Stage.Run.Falls == 0; p.Update(play.RideFrame) {
		if p.Frame().Stage.Run.Clock%200 == 199 {
			p.press(input.Wait)
		}
	}
}

func (p player) finishStage() {
	tour.For(p.App).Ride(func(play.RideView) {})
	p.idle()
}

func TestWorldOneKeepsItsBestTimes(t *testing.T) {
	home := store.At(t.TempDir())
	p := launchWith(t, screen.Config{Store: home})
	p.choose("More games")
	p.choose("World One")
	p.choose("1-1  Kerb Hopping")
	p.finishStage()
	taken := p.Frame().Page.Rows[0].Text
	p.press(input.Wait) // a last jump chooses nothing
	p.sees("Collected!", "Falls 0")
	p.choose("Next stage")
	if shown := p.Frame().Stage; shown.Title != "Bag Drop" || shown.Best != "" || !strings.Contains(shown.Hint, "bag") {
		t.Errorf("%+v", shown)
	}

	p = launchWith(t, screen.Config{Store: home, Levels: chute.WorldOne()})
	p.sees(taken, "new")
	p.choose("1-1  Kerb Hopping")
	if p.Frame().Stage.Best+" s" != taken {
		t.Errorf("the best time is %q, want %s", p.Frame().Stage.Best, taken)
	}
}

func TestATimeThatCannotBeSavedIsStillShown(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(blocked, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	p := launchWith(t, screen.Config{Store: store.At(blocked), Levels: chute.WorldOne()})
	p.choose("1-1  Kerb Hopping")
	p.finishStage()
	p.sees("Collected!", "Not saved", "Next stage")
}

func TestAStagePlaysTheSameAtAnyFrameRateAndAStallIsShort(t *testing.T) {
	for _, rate := range []time.Duration{30, 60, 144} {
		p := onStage(t, "@"+strings.Repeat(".", 40)+">/"+strings.Repeat("#", 42))
		p.hold(grid.East)
		for range rate {
			p.Update(time.Second/rate + 1)
		}
		run := p.Frame().Stage.Run
		p.Update(time.Minute)
		if run.Clock != 60 || run.Body.X.Round() != 137 || p.Frame().Stage.Run.Clock > 66 {
			t.Errorf("at %d frames a second: %+v, and %d frames after a stall", rate, run, p.Frame().Stage.Run.Clock)
		}
	}
}

func TestNoPressIsLostAndNoneIsMadeUp(t *testing.T) {
	jumps := func(p player) (count int) {
		for range 120 {
			p.Update(play.RideFrame)
			if p.heard("jump") {
				count++
			}
		}
		return count
	}
	space := input.Intent{Command: input.Hold, Held: input.Held{Wait: true}}
	p := onStage(t, "@.>/###")
	p.Handle(space)
	if jumps(p) != 0 {
		t.Error("the key that left the menu jumps")
	}
	p.press(input.Wait)
	if jumps(p) != 1 {
		t.Error("a press is not one jump")
	}
	p.move(grid.North, 1)
	if jumps(p) != 1 {
		t.Error("Up does not jump while Space is down")
	}
	p.hold()
	p.press(input.Wait)
	if jumps(p) != 1 {
		t.Error("a tap between two frames is lost")
	}
	before := p.Frame().Stage.Run.Body.X
	p.move(grid.West, 1)
	if jumps(p) != 0 || p.Frame().Stage.Run.Body.X >= before || !p.Frame().Stage.FacesWest {
		t.Error("a tap of left between two frames is lost")
	}
}

func TestAPressMovesTheBinInItsOwnFrameAndASecondKeyDoesNotCutTheJump(t *testing.T) {
	p := onStage(t, "@.>/###")
	p.Update(play.RideFrame, input.Intent{Command: input.Wait}, input.Intent{Command: input.Hold, Held: input.Held{Wait: true}})
	if p.Frame().Stage.Run.Body.Grounded {
		t.Error("the press waits a frame")
	}
	p.move(grid.North, 1)
	for range 19 {
		p.Update(play.RideFrame)
	}
	if height := chute.TileSize - p.Frame().Stage.Run.Body.Y.Round(); height != 54 {
		t.Errorf("it rose %d pixels", height)
	}
}

func TestTheLaterOfLeftAndRightWinsAndTheCameraLooksAhead(t *testing.T) {
	p := onStage(t, ">"+strings.Repeat(".", 40)+"@/"+strings.Repeat("#", 42))
	p.hold(grid.West, grid.East)
	p.idle()
	if p.Frame().Stage.Feet.X > 420 || p.Frame().Stage.Camera.X > p.Frame().Stage.Feet.X-40 {
		t.Errorf("the bin is at %v, and the camera at %v", p.Frame().Stage.Feet, p.Frame().Stage.Camera)
	}
}

func TestAStagePausesAndRetries(t *testing.T) {
	p := onStage(t, "@...................>/#####################")
	p.hold(grid.East)
	p.Update(50 * time.Millisecond)
	p.press(input.Blur)
	before := p.Frame().Stage.Run
	p.idle()
	if p.Frame().Stage.Run != before {
		t.Error("time passes in a pause")
	}
	p.press(input.Back)
	p.idle()
	if p.Frame().Stage.Feet.X < 200 {
		t.Error("the key that is still down does nothing")
	}
	p.press(input.Retry)
	if p.Frame().Stage.Run.Clock != 0 {
		t.Error("R does not start again")
	}
	p.press(input.Back)
	p.choose("Quit")
	if !p.Done() {
		t.Error("the game goes on")
	}
}

func inChute(t *testing.T) player {
	t.Helper()
	setup := gametest.BinDay(t, 1)
	setup.Campaign.Floors[0] = campaign.Floor{Map: "@:>"}
	p := launch(t, setup)
	p.choose("Play Bin Day")
	p.move(grid.East, 1)
	p.sees("Press Enter to ride the chute", "It holds")
	p.press(input.Confirm)
	return p
}

func TestAChuteWithNoFallEndsInTheChoiceOfItsCan(t *testing.T) {
	p := inChute(t)
	prize := p.Frame().Stage.Prize
	if prize == "" {
		t.Fatal("the stage names no prize")
	}
	p.finishStage()
	p.sees("Swap a can", prize)
	p.press(input.Confirm)
	p.sees("Floor 2 of 9", prize+":")
}

func TestAFallCostsTheCanAndNotTheRun(t *testing.T) {
	p := inChute(t)
	p.fall()
	if hint := p.Frame().Stage.Hint; !strings.Contains(hint, "The can is lost") {
		t.Error(hint)
	}
	p.finishStage()
	p.sees("Floor 2 of 9", "HP: 8")
	if _, there := p.Frame().Board.View.CanUnderfoot(); there {
		t.Error("the can came too")
	}
}

func TestGivingUpLeavesTheLadder(t *testing.T) {
	p := inChute(t)
	p.press(input.Back)
	p.choose("Give up, and climb back")
	p.sees("Floor 1 of 9", "Its can is gone")
	p.move(grid.East, 1)
	p.sees("Floor 2 of 9")
}
