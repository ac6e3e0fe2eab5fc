package render

import (
	"bytes"
	"image"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestWithReducedMotionNoScreenMovesByItself(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every campaign through")
	}
	var r Renderer
	err := tour.Visit(func(name string, shown *screen.Frame) {
		f := *shown
		f.Settings.ReducedMotion = true
		before := bytes.Clone(r.Draw(&f, usual).Pix)
		f.Clock += paint.IdlePeriod
		if !bytes.Equal(before, r.Draw(&f, usual).Pix) {
			t.Errorf("%s moves", name)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestACalmBlowNeitherFlashesNorShakes(t *testing.T) {
	watch := func(calm bool) (flashed, shook bool) {
		g := onMap(t, "@G")
		g.Settings().ReducedFlashing, g.Settings().ReducedMotion = calm, calm
		var r Renderer
		r.Draw(g.Frame(), usual)
		origin := r.floor.origin
		g.Press(input.Wait)
		for range 30 {
			g.Update(time.Second / 60)
			r.Draw(g.Frame(), usual)
			flashed, shook = flashed || r.floor.poseOf(view.HeroID).flashes, shook || r.floor.origin != origin
		}
		return flashed, shook
	}
	if flashed, shook := watch(false); !flashed || !shook {
		t.Errorf("as usual: flashed %v, shook %v", flashed, shook)
	}
	if flashed, shook := watch(true); flashed || shook {
		t.Errorf("calmed: flashed %v, shook %v", flashed, shook)
	}
}

func TestTheColourBlindPaletteReachesPicturesAndStills(t *testing.T) {
	g := onMap(t, "@2")
	usualColours := picture(g)
	g.Frame().Settings.ColourBlind = true
	var r Renderer
	still, drawn := r.Still(g.Frame(), usual, 1), r.Draw(g.Frame(), usual)
	if bytes.Equal(usualColours, drawn.Pix) {
		t.Error("the picture is the same")
	}
	for p := range grid.Points(image.Rectangle{Max: usual}) {
		if still.At(p.X, p.Y) != drawn.At(p.X, p.Y) {
			t.Fatalf("a still differs at %v", p)
		}
	}
}
