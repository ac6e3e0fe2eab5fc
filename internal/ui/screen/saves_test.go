package screen_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// home is a player's folder, from launch to launch.
type home struct {
	t      *testing.T
	folder string
	now    time.Time
	shared []string
}

func newHome(t *testing.T) *home {
	t.Helper()
	return &home{t: t, folder: t.TempDir(), now: time.Date(2026, 3, 1, 0, 30, 0, 0, time.FixedZone("", 3600))}
}

func (h *home) launch(setup game.Setup) player {
	h.t.Helper()
	app, err := screen.New(screen.Config{
		Setup: setup, NewSeed: func() uint64 { return 777 }, Store: store.At(h.folder),
		Dailies: []*campaign.Campaign{gametest.Classic(h.t, 0).Campaign},
		Now:     func() time.Time { return h.now }, Share: func(line string) { h.shared = append(h.shared, line) },
	})
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _ = app.Close() })
	return player{app, h.t}
}

// walk plays some steps east on a map, and quits.
func (h *home) walk(text string, steps int) {
	h.t.Helper()
	p := h.launch(gametest.OnMap(h.t, text))
	p.choose("Play Classic")
	p.move(grid.East, steps)
	if p.Close() != nil {
		h.t.Fatal("not saved")
	}
}

// later is another launch, with other rules.
func (h *home) later() player { h.t.Helper(); return h.launch(gametest.BinDay(h.t, 5)) }

func (h *home) files() []string {
	paths, _ := filepath.Glob(filepath.Join(h.folder, "runs", "*"))
	return paths
}

func (h *home) edit(change func([]byte) []byte) []byte {
	h.t.Helper()
	data, err := os.ReadFile(h.files()[0])
	data = change(data)
	if err != nil || os.WriteFile(h.files()[0], data, 0o644) != nil {
		h.t.Fatal("cannot edit the save:", err)
	}
	return data
}

func (p player) mayContinue() bool { return slices.Contains(p.Frame().Page.Menu, "Continue") }

func TestARunIsContinuedInALaterLaunchUntilItIsOver(t *testing.T) {
	h := newHome(t)
	if h.later().mayContinue() || len(h.files()) > 0 {
		t.Fatal("there is a run before any was played")
	}
	h.walk("@.%..>", 3)
	p := h.later()
	p.sees("Classic, after 3 turns")
	p.choose("Continue")
	p.sees("turn 3 at (3,0)", "HP: 7")
	p.press(input.Back)
	p.choose("Quit")
	if !p.Done() || p.Close() != nil {
		t.Fatal("quitting a saved run asks first, or fails")
	}
	p = h.later()
	p.choose("Continue")
	p.move(grid.East, 2)
	p.idle()
	p.sees("You win!", "Turns 5")
	if h.later().mayContinue() || len(h.files()) != 1 {
		t.Errorf("a finished run can be continued, or there are files %v", h.files())
	}
}

func TestDeathIsFinalEvenIfTheSummaryIsLost(t *testing.T) {
	h := newHome(t)
	p := h.launch(gametest.OnMap(t, "@G"))
	p.choose("Play Classic")
	p.press(input.Wait, input.Wait, input.Wait, input.Wait, input.Wait)
	_ = p.Close()
	h.edit(func(data []byte) []byte { return data[:len(data)-2] })
	p = h.later()
	p.choose("Continue")
	p.sees("Binned")
	if h.later().mayContinue() {
		t.Error("the summary is not written again")
	}
}

func TestARealTimeRunResumesPausedAndAChuteAtItsMouth(t *testing.T) {
	h := newHome(t)
	p := h.launch(gametest.CryptOnMap(t, "@...>"))
	p.choose("Play Crypt")
	p.idle()
	_ = p.Close()
	p = h.later()
	p.choose("Continue")
	p.idle()
	p.sees("Time is stopped", "turn 40 ")
	p.move(grid.East, 1)
	p.sees("turn 41 at (1,0)")

	h = newHome(t)
	p = h.launch(gametest.BinDayOnMap(t, "@:>"))
	p.choose("Play Bin Day")
	p.move(grid.East, 1)
	p.press(input.Confirm)
	p.idle()
	_ = p.Close()
	p = h.later()
	p.choose("Continue")
	p.sees("Press Enter to ride the chute", "It holds")
}

func TestASecondCopyCannotContinueARunThatIsOpen(t *testing.T) {
	h := newHome(t)
	h.walk("@....>", 1)
	first, second := h.later(), h.later()
	first.choose("Continue")
	second.choose("Continue")
	second.sees("open in another copy")
}

func TestADamagedSaveIsKeptAndItsGoodPartOffered(t *testing.T) {
	h := newHome(t)
	h.walk("@......>", 4)
	spoilt := h.edit(func(data []byte) []byte { data[len(data)-30] ^= 1; return data })
	original, p := h.files()[0], h.later()
	p.choose("Continue")
	p.sees("Line 5 is damaged")
	p.choose("Continue a copy, after 2 turns")
	p.move(grid.East, 5)
	p.idle()
	p.sees("You win!")
	if now, _ := os.ReadFile(original); !bytes.Equal(now, spoilt) || h.later().mayContinue() {
		t.Error("the original has changed, or is offered again")
	}
}

func TestWithNowhereToSaveThePlayerIsToldAndPlayGoesOn(t *testing.T) {
	h := newHome(t)
	obstacle := filepath.Join(h.folder, "runs")
	if err := os.WriteFile(obstacle, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	p := h.launch(gametest.OnMap(t, "@....>"))
	p.choose("Play Classic")
	p.move(grid.East, 2)
	if !strings.HasPrefix(p.Frame().Notice, "Not saving") || p.Frame().Board.View.Turn != 2 {
		t.Errorf("notice %q", p.Frame().Notice)
	}
	p.press(input.Back)
	p.choose("Quit")
	p.sees("last turns are not saved")
	p.press(input.Back, input.Back)
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	p.move(grid.East, 1)
	h.later().sees("after 3 turns")
}

func TestHistoryListsSortsRetriesAndContinues(t *testing.T) {
	h := newHome(t)
	for i, run := range []struct {
		text  string
		steps int
	}{{"@%%>", 3}, {"@>", 1}, {"@..>", 1}} {
		h.now = h.now.Add(time.Minute)
		h.walk(run.text, run.steps)
		if err := os.Chtimes(h.files()[i], h.now, h.now); err != nil {
			t.Fatal(err)
		}
	}
	p := h.later()
	p.choose("History")
	p.sees("Classic, own map", "[{unfinished false} {won · 1020 false} {won · 1022 false}]", "Seed 1")
	p.press(input.Confirm)
	p.sees("[Continue Watch Retry this seed Copy seed or link Delete Back]")
	p.press(input.Back)
	p.move(grid.East, 1)
	p.sees("Best scores", "[{won · 1022 false} {won · 1020 false}]", "Won in 3 turns")
	p.press(input.Confirm)
	p.choose("Retry this seed")
	p.sees("turn 0")
	if len(p.Frame().Board.View.Items) != 2 {
		t.Error("it is not that run's map")
	}
}

func TestTheDailyRunIsOneTryOnTheSeedOfTheUTCDate(t *testing.T) {
	h := newHome(t)
	p := h.later()
	p.choose("Daily run")
	p.press(input.Wait, input.Back)
	p.sees("Seed 20260228")
	_ = p.Close()

	p = h.later()
	p.choose("Daily run")
	p.sees("turn 1 ")
	tour.For(p.App).PlayUntil(func(*view.View) bool { return false })
	p.idle()
	p.choose("Share")
	p.choose("Share the result")
	kept, _ := os.ReadFile(filepath.Join(h.folder, "daily.txt"))
	if len(h.shared) != 1 || !strings.HasPrefix(h.shared[0], "Classic daily 2026-02-28: ") || string(kept) != h.shared[0]+"\n" {
		t.Errorf("shared %q, kept %q", h.shared, kept)
	}

	p = h.later()
	p.choose("Daily run")
	p.sees("[Watch Retry this seed See the ending Share the result Copy seed or link Delete Back]")
	h.now = h.now.Add(time.Hour)
	p = h.later()
	p.choose("Daily run")
	p.press(input.Back)
	p.sees("Turn 0 · Seed 20260301")
}

func TestAReplayPausesStepsSeeksAndIsTakenOver(t *testing.T) {
	h := newHome(t)
	h.walk("@"+strings.Repeat(".", 29)+">", 30)
	saved, _ := os.ReadFile(h.files()[0])
	p := h.later()
	at := func(want int) {
		t.Helper()
		if got := p.Frame().Timeline.Turn; got != want || p.Frame().Board.View.Hero.At.X != want {
			t.Fatalf("it is at turn %d, want %d", got, want)
		}
	}
	p.choose("History")
	p.press(input.Confirm, input.Confirm)
	p.idle()
	at(14)
	p.press(input.Wait)
	p.idle()
	p.move(grid.West, 3)
	p.move(grid.East, 1)
	at(12)
	p.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Moment, Index: 2}})
	p.move(grid.South, 1)
	p.press(input.Wait)
	p.idle()
	at(6)

	p.press(input.Confirm)
	p.sees("Practice")
	p.move(grid.East, 24)
	p.idle()
	p.sees("You win!", "None, in practice")
	p.choose("Back to the replay")
	at(6)
	p.press(input.Back)
	p.sees("History", "1 of 1")
	if now, _ := os.ReadFile(h.files()[0]); !bytes.Equal(now, saved) {
		t.Error("the run has changed")
	}
}

func TestAChuteIsReplayedAsItWasRidden(t *testing.T) {
	h := newHome(t)
	p := h.launch(gametest.BinDayOnMap(t, "@:>"))
	p.choose("Play Bin Day")
	p.move(grid.East, 1)
	p.press(input.Confirm)
	var ridden, replayed []chute.Run
	tour.For(p.App).Ride(func(v play.RideView) { ridden = append(ridden, v.Run) })
	p.idle()
	p.idle()
	for p.choose("Watch it"); p.Frame().Timeline.Turn < 2; p.Update(play.RideFrame) {
		if shown := p.Frame().Stage; shown != nil && shown.Frames > 0 {
			replayed = append(replayed, shown.Run)
		}
	}
	if len(ridden) == 0 || !slices.Equal(slices.Compact(replayed), slices.Compact(ridden)) {
		t.Errorf("%d frames were ridden, and %d others replayed", len(ridden), len(replayed))
	}
}

func TestARunThatEndsUnsavedIsNotDroppedWithoutAsking(t *testing.T) {
	h := newHome(t)
	h.walk("@.>", 1)
	p, path := h.later(), h.files()[0]
	p.choose("Continue")
	p.press(input.Wait)
	if os.Remove(path) != nil || os.Mkdir(path, 0o777) != nil {
		t.Fatal("cannot get in the way")
	}
	p.move(grid.East, 1)
	p.idle()
	p.choose("New run")
	p.sees("last turns are not saved")
	p.press(input.Back)
	if p.Frame().Notice == "" || os.Remove(path) != nil {
		t.Fatal("there is no notice")
	}
	p.choose("Title screen")
	p.choose("History")
	p.sees("Won in 3 turns")
}

func TestClosingTheGameUndoesNeitherAFallNorAFinish(t *testing.T) {
	for _, falls := range []bool{true, false} {
		h := newHome(t)
		p := h.launch(gametest.BinDayOnMap(t, "@:>"))
		p.choose("Play Bin Day")
		p.move(grid.East, 1)
		p.press(input.Confirm)
		if falls {
			p.fall()
		} else {
			tour.For(p.App).Ride(func(play.RideView) {})
		}
		_ = p.Close()
		p = h.later()
		if p.mayContinue() != falls {
			t.Fatal("the finish is not saved, or the fall has ended the run")
		} else if falls {
			p.choose("Continue")
			p.sees("Its can is gone")
		}
	}
}

func TestAResumedRunStillHasItsLatestMessages(t *testing.T) {
	h := newHome(t)
	h.walk("@G>", 2)
	p := h.later()
	p.choose("Continue")
	p.sees("slams you for 1")
}
