package render

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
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

func TestATapOnAGreyKeyIsToldWhyNot(t *testing.T) {
	for _, command := range []input.Command{input.Counter, input.Rewind} {
		g := started(t, gametest.RoundOnMap(t, "@.......a"))
		byTouch := input.Source{Device: input.ByTouch}
		g.Handle(input.Intent{From: byTouch})
		var r Renderer
		key, found := input.Target{Kind: input.Button, Command: command}, false
		for p := range grid.Points(r.Draw(g.Frame(), image.Pt(260, 500)).Rect) {
			found = found || r.TargetAt(p) == key
		}
		before := fmt.Sprint(g.Frame().Board.Hint, g.Frame().Board.Log)
		g.Handle(input.Intent{Command: input.Click, Target: key, From: byTouch})
		if after := fmt.Sprint(g.Frame().Board.Hint, g.Frame().Board.Log); !found || after == before {
			t.Errorf("%v can be tapped: %t, and then it says %s", command, found, after)
		}
	}
}

func TestAReplaySaysWhatThePadDoes(t *testing.T) {
	g := started(t, gametest.RoundOnMap(t, "@.......a"))
	g.Handle(input.Intent{From: input.Source{Device: input.ByTouch}})
	f := *g.Frame()
	f.Timeline = &screen.Timeline{Turns: 400, Label: "Turn 400 · 0.25×", Buttons: []screen.Button{
		{Command: input.Move, Way: grid.South}, {Label: "Speed", Command: input.Move, Way: grid.North},
		{Command: input.Move, Way: grid.West}, {Label: "Step", Command: input.Move, Way: grid.East},
		{Label: "Pause", Command: input.Wait},
	}}
	for _, phone := range phoneViews(true) {
		var r Renderer
		checkFit(t, &r, "a replay", &f, phone.size)
		if !slices.ContainsFunc(r.Audit.Lines, func(line paint.AuditedLine) bool { return line.Text == "↑↓ Speed  ←→ Step" }) {
			t.Errorf("at %v it says %v", phone.size, r.Audit.Lines)
		}
	}
}
