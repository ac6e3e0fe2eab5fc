package render

import (
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// checkList wants the selected row and the figures. The page's text is a press away, on the row's own page.
func checkList(t *testing.T, name string, page *screen.Page, said string, offered map[int]bool) {
	t.Helper()
	item := page.List.Items[page.Selected]
	wanted := []string{page.Title, item.Date, item.Name, item.Mark, item.Result}
	for _, figure := range page.List.Figures {
		wanted = append(wanted, figure.Value)
	}
	for _, text := range wanted {
		if !strings.Contains(said, text) || !offered[page.Selected] {
			t.Errorf("%s leaves out %q", name, text)
		}
	}
}

func TestAListHasAllTheRowsThatItAsksForAndABarThatReachesBothEnds(t *testing.T) {
	const total = 10_000
	for _, size := range []image.Point{usual, {MinWidth, MinHeight}, {250, 345}, {442, 170}} {
		for _, device := range []input.Device{input.ByPad, input.ByTouch} {
			rows := ListRows(device, size)
			list := &screen.List{Total: total, Items: make([]screen.Item, rows), Filters: []string{"All"}}
			r := Renderer{touch: device == input.ByTouch}
			r.Reset(size)
			r.drawList(&screen.Page{List: list})
			track := r.scrollBar.track
			top, bottom := r.TargetAt(track.Min), r.TargetAt(track.Max.Sub(image.Pt(1, 1)))
			if top.Kind != input.Bar || top.Index != 0 || bottom.Index != total-rows || rows < 4 {
				t.Errorf("at %v by %d there are %d rows, and the bar goes from %+v to %+v", size, device, rows, top, bottom)
			}
		}
	}
}
