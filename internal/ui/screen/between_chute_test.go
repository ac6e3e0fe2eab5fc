package screen_test

import (
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// chuteRound has a lining, and then a chute that holds a second Fizz.
func chuteRound(t *testing.T) game.Setup {
	t.Helper()
	setup := lookoutRound(t, 0, gametest.Lookout)
	setup.Campaign.Hero.Cans = []string{"fizz"}
	setup.Campaign.Floors[0].Linings, setup.Campaign.Floors[0].Chute = 1, 1
	return setup
}

func inTheChute(t *testing.T) (*home, player) {
	t.Helper()
	h := newHome(t)
	p := h.launch(chuteRound(t))
	p.choose("Play")
	p.killLookout()
	p.Update(time.Minute)
	p.press(input.Confirm)
	p.holds("Fizz", "The Chute, Arrow")
	p.press(input.Confirm)
	return h, p
}

// resumes closes the game, and goes on with its run.
func (p player) resumes(h *home) player {
	p.t.Helper()
	if err := p.Close(); err != nil {
		p.t.Fatal(err)
	}
	later := h.later()
	p.t.Cleanup(func() { _ = later.Close() })
	later.choose("Continue")
	return later
}

func TestARideBetweenYardsWinsAPrizeAndIsSavedAndReplayed(t *testing.T) {
	h, p := inTheChute(t)
	tour.For(p.App).Ride(func(play.RideView) {})
	p.Update(time.Second)
	p.holds("Fizz", "Fizz, Arrow")
	p = p.resumes(h)
	p.press(input.Confirm, input.Confirm)
	p.holds("Large Fizz", "Arrow")

	replay, offered, ridden := replayOf(t, h), false, false
	film := player{screen.NewFilm(replay, screen.Film{To: len(replay.Steps), Speed: 1}), t}
	for ; !film.Done(); film.Update(time.Second / 2) {
		f := film.Frame()
		offered = offered || f.Between != nil && f.Between.Prompt == "Down the chute."
		ridden = ridden || f.Stage != nil && f.Stage.Run.HasCan && f.Stage.Prize == "Fizz"
	}
	if !offered || !ridden {
		t.Errorf("the film offers the chute: %v; it shows the can won: %v", offered, ridden)
	}
}

func TestAFallBetweenYardsCostsOnlyTheCanEvenIfTheGameIsClosed(t *testing.T) {
	for _, closes := range []bool{false, true} {
		h, p := inTheChute(t)
		p.Handle(input.Intent{Command: input.Hold, Held: input.Held{Ways: [4]grid.Direction{grid.East}}})
		for frames := 0; p.Frame().Stage.Run.Falls == 0; frames++ {
			if frames > 3600 {
				t.Fatal("running blindly never falls")
			}
			p.Update(play.RideFrame)
			if frames%40 == 0 {
				p.press(input.Wait)
			}
		}
		if closes {
			p = p.resumes(h)
		}
		p.Update(time.Second)
		p.holds("Fizz", "Arrow")
		steps := replayOf(t, h).Steps
		if b := p.between(); b.HP != b.MaxHP || steps[len(steps)-1].Ride == nil {
			t.Errorf("it has %d HP after %+v", b.HP, steps[len(steps)-1])
		}
	}
}

func TestARideBetweenYardsCanBeGivenUpOrBrokenOff(t *testing.T) {
	h, p := inTheChute(t)
	p = p.resumes(h)
	p.holds("Fizz", "The Chute, Arrow")
	p.press(input.Confirm, input.Back)
	p.choose("Give up the can")
	p.holds("Fizz", "Arrow")
	p.press(input.Explore, input.Confirm)
	p.fightsWith("fizz")
}

func TestATerminalPassesTheChuteBy(t *testing.T) {
	app, err := screen.New(screen.Config{Host: screen.Terminal, Setup: chuteRound(t)})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	p.choose("Play")
	p.killLookout()
	p.Update(time.Minute)
	p.press(input.Confirm)
	p.holds("Fizz", "Arrow")
}

func TestATerminalContinuesAtTheYardsIfOnlyAChuteIsLeft(t *testing.T) {
	h := newHome(t)
	config := screen.Config{
		Host: screen.Terminal, Setup: chuteRound(t), Store: store.At(h.folder),
		Now: func() time.Time { return h.now }, NewSeed: func() uint64 { return 1 },
	}
	p := h.openWith(config)
	p.choose("Play")
	p.killLookout()
	p.Update(time.Minute)
	p.press(input.Confirm, input.Confirm, input.Confirm)
	p.holds("Arrow", "")
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	config.Store = store.At(h.folder)
	p = h.openWith(config)
	p.choose("Continue")
	p.Update(time.Minute)
	if len(p.between().Yards) == 0 {
		t.Errorf("it does not go on at the choice of yards:\n%s", p.text())
	}
}
