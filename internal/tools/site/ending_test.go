package site_test

import (
	"bytes"
	"image/gif"
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAnEndingIsOpenedFromHistoryAndItsBestBeatDownloaded(t *testing.T) {
	p := newVisit(t).newTab().load("")
	p.choose("History")
	p.pick(novicesLoss(t, 1))
	p.sees("1 of 1")
	p.press(kb.Enter)
	p.choose("See the ending")
	p.heard("Best Beat")
	p.picture("ending")
	p.choose("Share")
	p.seek("Save the Beat as a GIF", func() { p.press(kb.ArrowDown) })
	p.timeFrames("", ".gif")
	p.press(kb.Enter)
	file, err := os.ReadFile(p.downloaded("binday-best-beat-*.gif"))
	must(t, err)
	film, err := gif.DecodeAll(bytes.NewReader(file))
	must(t, err)
	frames := p.timedFrames()
	if len(film.Image) < 80 || frames < len(film.Image)/2 {
		t.Fatalf("%d pictures were made in %d frames", len(film.Image), frames)
	}
}
