package site_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// novicesLoss records a run of the Round as the desktop would.
func novicesLoss(t *testing.T, seed uint64) string {
	t.Helper()
	path, setup := filepath.Join(t.TempDir(), "lost.run"), gametest.Round(t, seed)
	run, err := play.Begin(setup)
	must(t, err)
	must(t, run.SaveTo(store.NewJournal(path), runfile.Label{}, nil))
	novice, err := bot.New(bot.Novice, setup.Campaign, seed)
	for err == nil && !run.Over() {
		_, err = run.Do(novice.Act(run.View()), nil)
	}
	must(t, err)
	must(t, run.Close())
	return path
}

func TestTheCoachSearchesBetweenFramesAndItsWayOutIsTakenOver(t *testing.T) {
	p := newVisit(t).newTab().load("")
	p.choose("History")
	p.pick(novicesLoss(t, 1))
	p.sees("1 of 1")
	p.press(kb.Enter)
	p.timeFrames("Searching", "There was a way out")
	p.sees("Selected: Was there a way out?")
	p.do(chromedp.KeyEvent(kb.Enter)) // press would slow the clock that shares the search among frames
	p.heard("There was a way out")
	frames := p.timedFrames()
	if frames < 5 {
		t.Fatalf("the search took only %d frames", frames)
	}
	p.picture("coach")
	p.press(kb.Enter)
	p.heard("The coach's next move")
}
