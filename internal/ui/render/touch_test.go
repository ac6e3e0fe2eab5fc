package render

import (
	"image"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

func TestAPhoneHasLargeControlsOffTheMap(t *testing.T) {
	g, err := tour.Launch("binday", tour.BinDaySeed)
	if err != nil {
		t.Fatal(err)
	}
	g.Handle(input.Intent{Command: input.Confirm, From: input.Source{Device: input.ByTouch}})
	for _, size := range []image.Point{{390, 750}, {360, 560}, {844, 340}, usual} {
		var r Renderer
		areas := map[input.Target]image.Rectangle{}
		for p := range grid.Points(r.Draw(g.Frame(), size).Rect) {
			areas[r.TargetAt(p)] = areas[r.TargetAt(p)].Union(paint.Box(p.X, p.Y, 1, 1))
		}
		wanted := []input.Target{{Kind: input.Button, Command: input.Wait}, {Kind: input.Button, Command: input.Face}}
		for _, way := range grid.Directions() {
			wanted = append(wanted, input.Target{Kind: input.Pad, Command: input.Move, Way: way})
		}
		for _, target := range wanted {
			if area := areas[target]; min(area.Dx(), area.Dy()) < 44 || area.Overlaps(r.layout.game) {
				t.Errorf("at %v, %v is %v", size, target, area)
			}
		}
		hero := middleOf(r.tileArea(g.Frame().Board.View.Hero.At))
		if got := r.TargetAt(hero); got.Tile != g.Frame().Board.View.Hero.At {
			t.Errorf("at %v, a tap on the hero is on %v", size, got)
		}
	}
}
