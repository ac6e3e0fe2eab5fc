package site_test

import (
	"path/filepath"
	"strings"
	"testing"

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

// timeSearch keeps the length of each frame from the start of a search to its answer.
const timeSearch = `void (window.searchFrames = (async () => {
	const lengths = [], heard = (text) => said.some((line) => line?.includes(text));
	for (let last = Date.now(); !heard("There was a way out"); last = Date.now()) {
		await nextFrame();
		if (heard("Searching")) lengths.push(Date.now() - last);
	}
	return lengths.sort((a, b) => a - b).join(" ");
})())`

func TestTheCoachSearchesBetweenFramesAndItsWayOutIsTakenOver(t *testing.T) {
	p := newVisit(t).newTab().load("")
	p.choose("History")
	p.pick(novicesLoss(t, 1))
	p.sees("1 of 1")
	p.press(kb.Enter)
	p.eval(timeSearch)
	p.choose("Was there a way out?")
	p.heard("There was a way out")
	lengths := strings.Fields(p.eval("searchFrames"))
	if len(lengths) < 5 {
		t.Fatalf("the search took only %d frames", len(lengths))
	}
	t.Logf("%d frames: the median took %s ms, and the longest %s", len(lengths), lengths[len(lengths)/2], lengths[len(lengths)-1])
	p.picture("coach")
	p.press(kb.Enter)
	p.heard("The coach's next move")
}
