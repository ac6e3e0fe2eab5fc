package site_test

import (
	"bytes"
	"image/gif"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// timeGIF keeps the length of each frame until a GIF is saved.
const timeGIF = `void (window.gifFrames = (async () => {
	const lengths = [];
	for (let last = Date.now(); !said.some((line) => line?.includes(".gif")); last = Date.now()) {
		await nextFrame();
		lengths.push(Date.now() - last);
	}
	return lengths.sort((a, b) => a - b).join(" ");
})())`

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
	p.eval(timeGIF)
	p.press(kb.Enter)
	file, err := os.ReadFile(p.downloaded("binday-best-beat-*.gif"))
	must(t, err)
	film, err := gif.DecodeAll(bytes.NewReader(file))
	must(t, err)
	lengths := strings.Fields(p.eval("gifFrames"))
	if len(film.Image) < 80 || len(lengths) < len(film.Image)/2 {
		t.Fatalf("%d pictures were made in %d frames", len(film.Image), len(lengths))
	}
	t.Logf("%d frames: the median took %s ms, and the longest %s", len(lengths), lengths[len(lengths)/2], lengths[len(lengths)-1])
}
