package screen_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestTheTitleLeadsWithTheRoundAndKeepsTheRestUnderOneEntry(t *testing.T) {
	h := newHome(t)
	p := h.open(twoYards(t))
	p.sees("[Play Daily run Difficulty More games Seed or link Almanac History How to play Settings Credits Quit]")
	p.choose("More games")
	p.sees("[Play Bin Day Play Classic Play Crypt World One Bin Day daily Mods How to play Back]")
	p.press(input.Back)
	p.choose("Difficulty")
	p.choose("Play")
	p.choose("Skip")
	if got := p.Frame().Board.Rules.Difficulty; got != "hard" {
		t.Errorf("it is played on %s", got)
	}

	p = h.open(gametest.BinDay(t, 1))
	p.sees("[Play Bin Day Daily run More games")
	p.choose("More games")
	p.sees("[Play The Round Play Classic Play Crypt World One The Round daily ")
}

func TestTheTitleOpensAtTheLastRunsDifficultyUnlessARunIsAskedFor(t *testing.T) {
	h, hard := newHome(t), twoYards(t)
	hard.Campaign, _ = hard.Campaign.WithDifficulty("hard")
	h.keep(hard, "", shoveEast)
	h.keep(twoYards(t), "2026-02-28", shoveEast)
	h.keep(gametest.BinDay(t, 1), "", view.Action{Verb: view.Wait})
	offers := func(p player, want string) {
		t.Helper()
		p.choose("Play")
		if got := p.Frame().Board.Rules.Difficulty; got != want {
			t.Errorf("it is played on %s, not %s", got, want)
		}
	}
	offers(h.launch(twoYards(t)), "hard")

	asked := screen.Config{Setup: twoYards(t), Fresh: true, Store: store.At(h.folder), Now: func() time.Time { return h.now }}
	offers(h.openWith(asked), "normal")

	h.keep(twoYards(t), "", shoveEast)
	offers(h.launch(twoYards(t)), "normal")
}

func TestTheRoundsDailyIsATryOfItsOwn(t *testing.T) {
	h := newHome(t)
	p := h.open(gametest.BinDay(t, 1))
	p.choose("Daily run")
	p.press(input.Wait, input.Back)
	p.sees("Turn 1 · Seed 20260228")
	p.choose("Title screen")
	p.choose("More games")
	p.choose("The Round daily")
	p.choose("Start")
	p.press(input.Back)
	p.sees(fmt.Sprint("Turn 0 · Seed ", game.ParseSeed("round@1 2026-02-28")))
}

// keep stores a run of some actions.
func (h *home) keep(setup game.Setup, daily string, actions ...view.Action) {
	h.t.Helper()
	h.now = h.now.Add(time.Second)
	run, err := play.Begin(setup)
	if err == nil {
		err = run.SaveTo(store.At(h.folder).NewRun(h.now), runfile.Label{Daily: daily}, nil)
	}
	for i := 0; i < len(actions) && err == nil; i++ {
		_, err = run.Do(actions[i], nil)
	}
	if err != nil || run.Close() != nil {
		h.t.Fatal("the run is not kept:", err)
	}
}

var (
	shoveEast = view.StepTo(grid.East)
	nextYard  = view.Action{Verb: view.Enter, Pick: 1}
)

func TestARunOfYardsIsToldInYardsAndIsBeyondOlderReleases(t *testing.T) {
	h := newHome(t)
	h.keep(twoYards(t), "", shoveEast, nextYard)
	h.open(twoYards(t)).sees("The Round, in yard 2.")
	if text, _ := os.ReadFile(h.files()[0]); !strings.HasPrefix(string(text), "binday run 2\n") {
		t.Errorf("it starts %.20q", text)
	}

	h = newHome(t)
	h.keep(twoYards(t), "2026-02-28", shoveEast, nextYard, shoveEast)
	p := h.open(twoYards(t))
	p.choose("History")
	p.sees("won · 10 HP", "2 yards, 10 HP, 3 turns", "in edition round@1")
	p.press(input.Confirm)
	p.choose("Share the result")
	const want = "The Round daily 2026-02-28: won with 10 HP, 3 turns 🟩🟩 " +
		"https://example.org/game/?campaign=round@1&daily"
	if len(h.shared) != 1 || h.shared[0] != want {
		t.Errorf("shared %q", h.shared)
	}
}

func TestScoresAreComparedWithinAnEdition(t *testing.T) {
	h, wait := newHome(t), view.Action{Verb: view.Wait}
	h.keep(twoYards(t), "", shoveEast, nextYard, shoveEast)
	h.keep(twoYards(t), "", shoveEast, nextYard, wait, shoveEast)
	second := twoYards(t)
	second.Campaign.Edition = 2
	h.keep(second, "", shoveEast, nextYard, wait, wait, shoveEast)
	p := h.open(twoYards(t))
	p.choose("History")
	p.move(grid.East, 1)
	p.sees("{won · 10 HP false} {won · 8 HP false} {won · 9 HP false}")
}

func TestTheTitleCountsAMapOfOnesOwnAsOneYard(t *testing.T) {
	for want, setup := range map[string]game.Setup{
		"The Round: 1 yard, ": gametest.RoundOnMap(t, "@.b"),
		"The Round: 12 yards": gametest.Round(t, 1),
	} {
		newHome(t).open(setup).sees(want)
	}
}
