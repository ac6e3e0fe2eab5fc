package site_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

func TestALongImportGoesOnBetweenFramesAndIsCancelled(t *testing.T) {
	p := newVisit(t).newTab().load("")
	rides := func(count int) string {
		data, err := runtest.HoursInAChute(gametest.BinDayOnMap(t, "@:>"), count, 900)
		must(t, err)
		path := filepath.Join(t.TempDir(), "long.run")
		must(t, os.WriteFile(path, data, 0o644))
		return path
	}
	p.choose("History")
	p.pick(rides(200))
	p.heard("Importing the run")
	p.picture("importing")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.heard("It was cancelled")

	p.eval("said.length = 0")
	p.pick(rides(6))
	p.heard("Importing the run")
	p.eval("setClockRate(0.01)") // or on a busy machine, a frame's share passes with little done
	p.sees("1 of 1")
}
