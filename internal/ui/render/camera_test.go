package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func yard(width, height int) string {
	row := strings.Repeat(".", width)
	return "@" + row[1:] + strings.Repeat("/"+row, height-1)
}

// hidden reports whether any of an area is off the map's part of the picture, or under a panel.
func (r *Renderer) hidden(area image.Rectangle) bool {
	area = area.Inset(1)
	covers := func(z zone) bool { return z.area != r.Bounds() && z.area.Overlaps(area) }
	return !area.In(r.board.shown.Add(r.layout.game.Min)) || slices.ContainsFunc(r.zones, covers)
}

func TestAYardIsDrawnWholeWithLargeTiles(t *testing.T) {
	window := image.Pt(1280, 720)
	var r Renderer
	r.Draw(onMap(t, yard(11, 7)).Frame(), window.Div(ScaleFor(window)))
	for p := range grid.Points(image.Rect(0, 0, 11, 7)) {
		if side := r.tileArea(p).Dx() * ScaleFor(window); side != 64 || r.hidden(r.tileArea(p)) {
			t.Fatalf("%v has %d pixels, and hidden is %v", p, side, r.hidden(r.tileArea(p)))
		}
	}
}

func TestTheCameraClosesInOnAFightAndPullsBackAfterIt(t *testing.T) {
	g := onMap(t, "@.+..G#"+strings.Repeat(".", 40))
	sides := []int{stepped(g).floor.camera.tile}
	sides = append(sides, stepped(g, grid.East, grid.East).floor.camera.tile)
	g.PlayUntil(func(v *view.View) bool { return len(v.Enemies) == 0 })
	sides = append(sides, stepped(g).floor.camera.tile)
	if want := []int{tile, largeTile, tile}; !slices.Equal(sides, want) {
		t.Errorf("tiles are %v, want %v", sides, want)
	}
}

func TestAWideFightKeepsSmallTilesUnlessZoomIsSet(t *testing.T) {
	g := onMap(t, "@"+strings.Repeat(".", 20)+"G")
	if r := stepped(g); r.floor.camera.tile != tile || len(r.badged) > 0 {
		t.Errorf("tiles are %d, with badges for %v", r.floor.camera.tile, r.badged)
	}
	g.Press(input.Zoom)
	if r := stepped(g); r.floor.camera.tile != largeTile || len(r.badged) != 1 {
		t.Errorf("with zoom, tiles are %d, with badges for %v", r.floor.camera.tile, r.badged)
	}
}

// unseenThreats lists the hero and the enemies that are hidden and have no badge.
func unseenThreats(r *Renderer, v *view.View) (faults []string) {
	for _, body := range append([]view.Body{v.Hero}, v.Enemies...) {
		area := r.floor.areaOf(&body).Add(r.layout.game.Min)
		if r.hidden(area) && !slices.Contains(r.badged, body.ID) {
			faults = append(faults, fmt.Sprint("the ", body.Kind, " at ", body.At, " is hidden"))
		}
	}
	return faults
}

func TestAHiddenThreatIsFound(t *testing.T) {
	g := onMap(t, "@..G")
	r, v := stepped(g), g.Frame().Board.View
	r.claim(r.tileArea(v.Enemies[0].At).Inset(3), input.Target{})
	if faults := unseenThreats(r, v); len(faults) != 1 {
		t.Errorf("found %q", faults)
	}
}

// fightFrames lets a bot play a campaign, and visits some of its fights: as they are, with an
// enemy examined, and paused.
func fightFrames(t *testing.T, name string, by input.Device, upright bool, visit func(string, *screen.Frame)) {
	t.Helper()
	g, err := tour.Launch(name, tour.BinDaySeed)
	if err != nil {
		t.Fatal(err)
	}
	from := input.Source{Device: by}
	g.SetUpright(upright)
	g.Press(input.Confirm)
	for fights := 0; g.Frame().Board != nil && g.Frame().Board.View.Outcome == view.Playing; g.Act(g.Advice()) {
		g.Update(2 * time.Second)
		v := g.Frame().Board.View
		if len(v.Enemies) < 2 {
			continue
		}
		fights++
		if fights%2 != 0 {
			continue
		}
		at := fmt.Sprint(name, ", turn ", v.Turn)
		g.Handle(input.Intent{Command: input.Point, From: from})
		visit(at, g.Frame())
		if fights%6 == 0 {
			g.Handle(input.Intent{Command: input.Examine, From: from})
			visit(at+", examining", g.Frame())
			g.Press(input.Back, input.Back)
			visit(at+", paused", g.Frame())
			g.Press(input.Back)
		}
	}
}

func TestNoFightHidesAThreatOrClipsText(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays each campaign through, at every size")
	}
	var desktops []image.Point
	for _, window := range []image.Point{{1280, 720}, {1920, 1080}, {1366, 768}, {320, 240}} {
		desktops = append(desktops, PictureSize(window, ScaleFor(window)))
	}
	phones := func(upright bool) (sizes []image.Point) {
		for _, v := range phoneViews(upright) {
			sizes = append(sizes, v.size)
		}
		return sizes
	}
	for _, c := range []struct {
		by      input.Device
		upright bool
		sizes   []image.Point
	}{
		{input.ByKeys, false, desktops},
		{input.ByTouch, true, phones(true)},
		{input.ByTouch, false, phones(false)},
	} {
		for _, name := range []string{"binday", "classic"} {
			t.Run(fmt.Sprint(name, c.sizes[0]), func(t *testing.T) {
				t.Parallel()
				var r Renderer
				visited := 0
				fightFrames(t, name, c.by, c.upright, func(at string, f *screen.Frame) {
					visited++
					for _, size := range c.sizes {
						checkFit(t, &r, at, f, size)
					}
				})
				if visited == 0 {
					t.Error("there was no fight")
				}
			})
		}
	}
}
