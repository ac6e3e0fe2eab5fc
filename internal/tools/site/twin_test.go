package site_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/host/web"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

// twin is a tab's game outside the browser. Given the same input, it says where things are on the canvas.
type twin struct {
	*screen.App
	t        *testing.T
	size     image.Point // of the picture
	renderer render.Renderer
}

func (h *host) newTwin(query string, size image.Point) *twin {
	h.t.Helper()
	config := screen.Config{Host: screen.Browser, NewSeed: func() uint64 { return 1 }, Now: time.Now, Store: store.At(h.t.TempDir())}
	must(h.t, web.FollowLink(&config, query))
	must(h.t, config.OfferBuiltins())
	app, err := screen.New(config)
	must(h.t, err)
	h.t.Cleanup(func() { _ = app.Close() })
	app.SetLeaves(func(f *screen.Frame) (int, int) { return render.Leaves(f, size) })
	app.SetListRows(func(device input.Device) int { return render.ListRows(device, size) })
	app.SetUpright(size.Y > size.X)
	return &twin{App: app, t: h.t, size: size}
}

// choice returns the first of the menu's that begins with a label.
func (w *twin) choice(label string) input.Target {
	index := slices.IndexFunc(w.Frame().Page.Menu, func(choice string) bool { return strings.HasPrefix(choice, label) })
	return input.Target{Kind: input.Choice, Index: index}
}

func (w *twin) choose(label string) {
	w.Handle(input.Intent{Command: input.Click, Target: w.choice(label)})
}

// middleOf lets a second pass, for the camera to arrive.
func (w *twin) middleOf(target input.Target) image.Point {
	w.t.Helper()
	w.Update(time.Second)
	var xs, ys []int
	for at := range grid.Points(w.renderer.Draw(w.Frame(), w.size).Rect) {
		if w.renderer.TargetAt(at) == target {
			xs, ys = append(xs, at.X), append(ys, at.Y)
		}
	}
	if len(xs) == 0 {
		w.t.Fatalf("%+v is not on the screen", target)
	}
	slices.Sort(xs)
	return image.Pt(xs[len(xs)/2], ys[len(ys)/2]) // medians, since a tile is on the minimap too
}
