package screen_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// countedGIF has a byte for each frame, which is the count that it showed.
type countedGIF struct{ counts []byte }

func (g *countedGIF) Add(f *screen.Frame) time.Duration {
	g.counts = append(g.counts, byte('0'+f.Highlight.Count))
	return time.Second / 20
}

func (g *countedGIF) Finish() []byte { return g.counts }

// rowsOfBags is a round of four yards. Waiting clears the first with two kills, and the second for
// some HP, and is fatal in the third.
func rowsOfBags(t *testing.T) game.Setup {
	t.Helper()
	setup := gametest.RoundOfYards(t, 0,
		gametest.Yard{Map: "@.....bb"}, gametest.Yard{Map: "@b"}, gametest.Yard{Map: "b@."}, gametest.Yard{Map: "@b"})
	setup.Campaign.Outlines, setup.Campaign.Pieces = nil, nil
	setup.Campaign.Hero.Cans = []string{"arrow"}
	gametest.Enemy(t, setup, "b").HP = 1
	return setup
}

func (h *home) filming() player {
	h.t.Helper()
	setup := rowsOfBags(h.t)
	app, err := screen.New(screen.Config{
		Setup: setup, NewSeed: func() uint64 { return 777 }, Store: store.At(h.folder),
		Dailies: []*campaign.Campaign{setup.Campaign}, Address: "https://example.org/",
		Now: func() time.Time { return h.now }, Share: func(line string) { h.shared = append(h.shared, line) },
		NewGIF: func() screen.GIF { return &countedGIF{} },
	})
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _ = app.Close() })
	return player{app, h.t}
}

// waitUntil waits in each yard, and goes on from it, until some yard or the ending.
func (p player) waitUntil(yard int) {
	p.t.Helper()
	for range 100 {
		switch b := p.Frame().Board; {
		case b == nil || b.View.Floor == yard:
			return
		case b.View.Choosing():
			p.press(input.Confirm)
		case b.View.Outcome == view.Playing:
			p.press(input.Wait)
		}
		p.Update(10 * time.Second)
	}
	p.t.Fatalf("it is stuck at\n%s", p.text())
}

func (h *home) lostRound() player {
	h.t.Helper()
	p := h.filming()
	p.choose("Play")
	p.waitUntil(4)
	return p
}

func (h *home) gifs() []string {
	paths, _ := filepath.Glob(filepath.Join(h.folder, "screenshots", "best-beat-*.gif"))
	return paths
}

// countsShown returns each count that the highlight goes through in some time.
func (p player) countsShown(seconds int) (counts []int) {
	for range 20 * seconds {
		counts = append(counts, p.Frame().Highlight.Count)
		p.Update(time.Second / 20)
	}
	return slices.Compact(counts)
}

func TestAnEndingLoopsTheBestBeatAndTellsWhatEachYardCost(t *testing.T) {
	p := newHome(t).lostRound()
	p.sees("Best Beat 2 kills at once", "HP lost 0, 3, 8", "[Was there a way out? New run")
	if story := p.Frame().Highlight.Story; story != "Arrow killed both. You lost no HP." {
		t.Errorf("its story is %q", story)
	}
	if counts := p.countsShown(8); !slices.Equal(counts[:7], []int{4, 3, 2, 1, 0, 4, 3}) {
		t.Errorf("it counts %v", counts)
	}
	p.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Field}})
	p.choose("Watch from here")
	if turn := p.Frame().Timeline.Turn; turn != 0 {
		t.Errorf("it is watched from turn %d", turn)
	}
	p.press(input.Back)
	p.sees("Best Beat 2 kills at once")
}

func TestWithReducedMotionTheBestBeatPlaysOnlyWhenAskedFor(t *testing.T) {
	p := newHome(t).lostRound()
	p.Settings().ReducedMotion = true
	p.Update(0)
	if counts := p.countsShown(8); !slices.Equal(counts, []int{1}) {
		t.Errorf("unasked, it counts %v", counts)
	}
	p.choose("Look back")
	p.choose("Best Beat")
	if counts := p.countsShown(8); len(counts) < 5 {
		t.Errorf("asked, it counts %v", counts)
	}
}

func TestAResumedRunAndOneInHistoryHaveTheSameEnding(t *testing.T) {
	h := newHome(t)
	p := h.filming()
	p.choose("Play")
	p.waitUntil(2)
	_ = p.Close()
	p = h.filming()
	p.choose("Continue")
	p.waitUntil(4)
	p.sees("Best Beat 2 kills at once", "HP lost 0, 3, 8")
	rows := p.Frame().Page.Rows

	p = h.filming()
	p.choose("History")
	p.press(input.Confirm)
	record := p.text()
	p.choose("See the ending")
	if f := p.Frame(); !slices.Equal(f.Page.Rows, rows) || f.Scene != screen.LossScene || f.Highlight == nil {
		t.Errorf("it was %v, and is now\n%s", rows, p.text())
	}
	p.choose("Back")
	p.sees(record)
}

func TestAGIFIsMadeAPictureAtATimeWhateverIsOnScreen(t *testing.T) {
	h := newHome(t)
	p := h.lostRound()
	p.choose("Share")
	p.choose("Save the Beat as a GIF")
	p.Update(time.Minute)
	if saved := p.Frame().Highlight.Saved; saved == 0 || saved > 2 || p.Waiting() {
		t.Errorf("%d%% is made in one update, and waiting is %v", saved, p.Waiting())
	}
	p.press(input.Back, input.Back)
	updates := 1
	for ; len(h.gifs()) == 0 && updates < 1000; updates++ {
		p.Update(0)
	}
	frames, err := os.ReadFile(h.gifs()[0])
	if err != nil || len(frames) != updates || string(slices.Compact(frames)) != "43210" {
		t.Errorf("%d updates made %q: %v", updates, frames, err)
	}
	if notice := p.Frame().Notice; notice != "Saved "+h.gifs()[0] {
		t.Errorf("the notice is %q", notice)
	}
}

func TestAGIFIsFinishedOnClosingAndAFailureIsTold(t *testing.T) {
	h := newHome(t)
	p := h.lostRound()
	p.choose("Share")
	p.choose("Save the Beat as a GIF")
	if err := p.Close(); err != nil || len(h.gifs()) != 1 {
		t.Errorf("it leaves %v: %v", h.gifs(), err)
	}

	folder := filepath.Join(h.folder, "screenshots")
	if err := errors.Join(os.RemoveAll(folder), os.WriteFile(folder, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	p = h.lostRound()
	p.choose("Share")
	p.choose("Save the Beat as a GIF")
	p.idle()
	if notice := p.Frame().Notice; !strings.HasPrefix(notice, "The GIF is not saved. ") {
		t.Errorf("the notice is %q", notice)
	}
}
