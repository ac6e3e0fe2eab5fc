package screen_test

import (
	"bytes"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

const wayOut = "Was there a way out?"

// onOneHP is the Round in one yard, with 1 HP.
func onOneHP(t *testing.T, yard string) game.Setup {
	t.Helper()
	setup := gametest.RoundOnMap(t, yard, "arrow")
	setup.Campaign.Hero.HP = 1
	return setup
}

// loseByWaiting plays a run to its ending.
func (p player) loseByWaiting() player {
	p.choose("Play")
	for b := p.Frame().Board; b != nil; b = p.Frame().Board {
		p.press(input.Wait)
		p.Update(tour.Settled)
	}
	return p
}

func (p player) askCoach() {
	p.t.Helper()
	p.choose(wayOut)
	tour.For(p.App).AwaitCoach()
}

func (p player) showsCaptions(yours, coaches string) {
	p.t.Helper()
	if lanes := p.Frame().Coach.Lanes; lanes[0].Caption != yours || lanes[1].Caption != coaches {
		p.t.Fatalf("the captions are %q and %q", lanes[0].Caption, lanes[1].Caption)
	}
}

// twoDrains has a way out that starts with a shove east.
const twoDrains = "O.G.@bO"

func TestTheWayOutPlaysBesideTheLossAndThenRests(t *testing.T) {
	p := launch(t, onOneHP(t, "@bO")).loseByWaiting()
	p.askCoach()
	p.sees("There was a way out", "on your very first move", "shove the takeout bag east instead")
	p.showsCaptions("1. Wait", "1. Shove the takeout bag east")
	for frames := 0; !p.Waiting(); frames++ {
		if p.Update(time.Second / 10); frames > 100 {
			t.Fatal("it never rests")
		}
	}
	p.showsCaptions("You took 1 from the takeout bag.", "In 1 move, with 1 HP left.")
	p.move(grid.West, 2)
	p.showsCaptions("1. Wait", "1. Shove the takeout bag east")
	p.move(grid.East, 2)
	p.sees("Move 1 of 1", "into the drain")
	p.press(input.Back)
	p.sees("Finished off by")
}

func TestWithReducedMotionTheWayOutWaitsForAKey(t *testing.T) {
	p := launch(t, onOneHP(t, "@bO")).loseByWaiting()
	p.Settings().ReducedMotion = true
	p.askCoach()
	p.Update(time.Minute)
	p.showsCaptions("1. Wait", "1. Shove the takeout bag east")
}

func TestTakingOverFromTheCoachIsGuidedPracticeAndChangesNoRun(t *testing.T) {
	h := newHome(t)
	p := h.launch(onOneHP(t, twoDrains)).loseByWaiting()
	saved, _ := os.ReadFile(h.files()[0])
	p.askCoach()
	p.press(input.Confirm)
	p.sees("Practice", "The coach's next move: shove the takeout bag east.")
	p.move(grid.East, 1)
	p.sees("The coach's next move:")
	p.press(input.Rewind)
	p.sees("The coach's next move: shove the takeout bag east.")
	p.press(input.Back)
	p.choose("Back to the coach")
	p.sees("There was a way out")
	p.press(input.Back)
	p.sees("Finished off by")
	p.choose("Title screen")
	if now, _ := os.ReadFile(h.files()[0]); !bytes.Equal(now, saved) || len(h.files()) != 1 || p.mayContinue() {
		t.Error("practice has left its mark")
	}
}

func TestTheSearchSpreadsOverFramesAndCanBeCancelled(t *testing.T) {
	p := launch(t, gametest.Round(t, 1)).loseByWaiting()
	p.choose(wayOut)
	p.Update(time.Second)
	if c := p.Frame().Coach; !c.Searching || p.Waiting() {
		t.Fatalf("it is over in one frame: %s", c.Title)
	}
	p.press(input.Back)
	p.idle()
	p.sees("Finished off by")
}

func TestFindingNoWayOutIsNotSayingThatThereIsNone(t *testing.T) {
	p := launch(t, onOneHP(t, "G@G")).loseByWaiting()
	p.askCoach()
	p.sees("No way out found", "there may still be one")
	if !p.Waiting() {
		t.Error("it is still busy")
	}
	p.press(input.Confirm)
	p.sees("Finished off by")
}

func TestHistoryOffersTheCoachForALossInAYard(t *testing.T) {
	h := newHome(t)
	_ = h.launch(onOneHP(t, twoDrains)).loseByWaiting().Close()
	p := h.later()
	p.choose("History")
	p.press(input.Confirm)
	p.askCoach()
	p.press(input.Back)
	p.askCoach()
	p.press(input.Confirm, input.Back)
	p.choose("Back to the coach")
	p.press(input.Back)
	p.sees("History")
}

func TestTheCoachIsNotOfferedAfterAWinOrInADungeon(t *testing.T) {
	won := launch(t, onOneHP(t, "@bO"))
	won.choose("Play")
	won.move(grid.East, 1)
	won.Update(tour.Settled)
	lost := playing(t, "@G")
	for lost.Frame().Board != nil {
		lost.press(input.Wait)
		lost.Update(tour.Settled)
	}
	for _, p := range [...]player{won, lost} {
		if p.sees("New run"); slices.Contains(p.Frame().Page.Menu, wayOut) {
			t.Errorf("it is offered in %s", p.text())
		}
	}
}

func TestAReplayOffersOnlyWhatItsEndAllows(t *testing.T) {
	offered := func(p player) string {
		buttons := p.Frame().Timeline.Buttons
		if i := slices.IndexFunc(buttons, func(b screen.Button) bool { return b.Command == input.Confirm }); i >= 0 {
			return buttons[i].Label
		}
		return ""
	}
	watch := func(h *home) player {
		p := h.later()
		p.choose("History")
		p.press(input.Confirm)
		p.choose("Watch")
		if offered(p) != "Take over" {
			t.Errorf("it starts with %q", offered(p))
		}
		p.move(grid.East, 9)
		return p
	}
	won, lost := newHome(t), newHome(t)
	won.walk("@.>", 2)
	if p := watch(won); offered(p) != "" {
		t.Errorf("a win offers %q", offered(p))
	}
	_ = lost.launch(onOneHP(t, twoDrains)).loseByWaiting().Close()
	p := watch(lost)
	p.press(input.Confirm)
	tour.For(p.App).AwaitCoach()
	p.press(input.Confirm, input.Back)
	p.choose("Back to the coach")
	if p.press(input.Back); offered(p) != "Way out?" {
		t.Errorf("a loss offers %q", offered(p))
	}
}
