package render

import (
	"image"
	"testing"

	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
)

func TestNoThumbLandsBetweenAStagesKeys(t *testing.T) {
	g, err := tour.Launch("binday", tour.BinDaySeed)
	if err != nil {
		t.Fatal(err)
	}
	g.Choose("More games")
	g.Choose("World One")
	g.Handle(input.Intent{Command: input.Confirm, From: input.Source{Device: input.ByTouch}})
	for _, size := range []image.Point{{390, 750}, {844, 340}} {
		var r Renderer
		r.Draw(g.Frame(), size)
		pad := r.layout.pad
		for x := pad.Min.X; x < pad.Max.X; x++ {
			if got := r.TargetAt(image.Pt(x, pad.Min.Y+pad.Dy()/2)); got.Kind != input.Pad || got.Way == 0 {
				t.Errorf("at %v, column %d of the pad is %+v", size, x, got)
			}
		}
	}
}
