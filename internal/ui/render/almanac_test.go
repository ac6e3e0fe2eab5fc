package render_test

import (
	"image"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
)

func TestAPointerCanReachAllOfTheAlmanac(t *testing.T) {
	g, err := tour.Launch(campaign.Round, 1)
	if err != nil {
		t.Fatal(err)
	}
	g.Choose("Almanac")
	var r render.Renderer
	for size, device := range map[image.Point]input.Device{
		{640, 360}: input.ByKeys, {320, 240}: input.ByKeys, {360, 700}: input.ByTouch, {480, 220}: input.ByTouch,
	} {
		g.Handle(input.Intent{From: input.Source{Device: device}})
		reached := map[input.Target]bool{}
		// The last entry on offer is the way to any more.
		for last := 0; !reached[input.Target{Kind: input.Choice, Index: len(g.Frame().Almanac.Entries) - 1}]; {
			g.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Choice, Index: last}})
			r.Shades(g.Frame(), size)
			known := len(reached)
			for p := range grid.Points(image.Rectangle{Max: size.Div(8)}) {
				target := r.TargetAt(p.Mul(8))
				reached[target] = true
				if target.Kind == input.Choice {
					last = max(last, target.Index)
				}
			}
			if len(reached) == known {
				t.Fatalf("at %v, nothing leads past entry %d", size, last)
			}
		}
		wanted := []input.Target{{Kind: input.Button, Command: input.Back}, {Kind: input.Button, Command: input.Confirm}}
		for i := range g.Frame().Almanac.Chapters {
			wanted = append(wanted, input.Target{Kind: input.Field, Index: i})
		}
		for i := range g.Frame().Almanac.Entries {
			wanted = append(wanted, input.Target{Kind: input.Choice, Index: i})
		}
		for _, target := range wanted {
			if !reached[target] {
				t.Errorf("at %v, %+v is out of reach", size, target)
			}
		}
	}
}
