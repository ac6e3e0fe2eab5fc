package render

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

func layoutFaults(r *Renderer) (faults []string) {
	for i, a := range r.zones {
		if !a.area.In(r.Bounds()) {
			faults = append(faults, fmt.Sprint(a, " is cut off"))
		}
		for _, b := range r.zones[:i] {
			if a.area.Overlaps(b.area) && !a.area.In(b.area) {
				faults = append(faults, fmt.Sprint(a, " overlaps ", b))
			}
		}
	}
	return faults
}

func textFaults(r *Renderer) (faults []string) {
	for i, a := range r.Audit.Lines {
		if !a.Area.In(r.Bounds()) || a.Lost != "" {
			faults = append(faults, fmt.Sprintf("%q is cut off", a.Text+" "+a.Lost))
		}
		for _, b := range r.Audit.Lines[:i] {
			if a.Area.Overlaps(b.Area) {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", a.Text, b.Text))
			}
		}
		for _, z := range r.zones {
			if z.target.Kind == input.Nothing && a.Area.Overlaps(z.area) && !a.Area.In(z.area) && !slices.ContainsFunc(r.Audit.Overlays, a.Area.In) {
				faults = append(faults, fmt.Sprintf("%q crosses the edge of a panel", a.Text))
			}
		}
	}
	return faults
}

func TestTextFaultsAreFound(t *testing.T) {
	r := Renderer{Canvas: paint.Canvas{Audit: new(paint.TextAudit)}}
	r.Reset(usual)
	r.Text("off the edge", image.Pt(Width-9, 0), art.White)
	r.FittedText("too long", image.Pt(0, 20), 20, art.White)
	r.Heading("under", image.Pt(0, 40), art.White)
	r.Text("over", image.Pt(0, 44), art.White)
	r.panel(paint.Box(0, 80, 20, 20), art.Iron)
	r.Text("spills out", image.Pt(2, 84), art.White)
	if faults := textFaults(&r); len(faults) != 4 {
		t.Errorf("found %q", faults)
	}
}

func TestEveryScreenFitsEverySize(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every campaign through, with each device")
	}
	for name, c := range map[string]struct {
		device  input.Device
		upright bool
		sizes   []image.Point
	}{
		"keys":           {input.ByKeys, false, []image.Point{usual, {MinWidth, MinHeight}, {360, 640}, {533, 300}}},
		"handheld":       {input.ByPad, false, []image.Point{{MinWidth, MinHeight}, usual}},
		"upright phone":  {input.ByTouch, true, []image.Point{{390, 750}, {360, 560}, {MinWidth, 480}}},
		"sideways phone": {input.ByTouch, false, []image.Point{{844, 340}, {667, 275}, usual, {MinWidth, MinHeight}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var r Renderer
			seen := map[string]string{}
			err := tour.VisitBy(c.device, c.upright, func(name string, f *screen.Frame) {
				for _, size := range c.sizes {
					checkFit(t, &r, name, f, size)
				}
				checkPhones(t, &r, name, f, c.upright)
				picture := r.Draw(f, c.sizes[0]).Pix
				if other, same := seen[string(picture)]; same {
					t.Errorf("%s looks the same as %s", name, other)
				}
				seen[string(picture)] = name
				if !bytes.Equal(picture, new(Renderer).Draw(f, c.sizes[0]).Pix) {
					t.Errorf("%s depends on what was drawn before", name)
				}
				if strings.HasSuffix(name, "win") && f.Scene != screen.WinScene || strings.HasSuffix(name, "loss") && f.Scene != screen.LossScene {
					t.Errorf("the tour's %s is scene %d", name, f.Scene)
				}
				for _, line := range r.Audit.Lines {
					if strings.ContainsAny(line.Text, "{}") || c.device != input.ByKeys && namesAKey(line.Text) && !slices.Contains([]string{"keys", "rebind", "conflict"}, name) {
						t.Errorf("%s prompts with %q", name, line.Text)
					}
				}
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func checkFit(t *testing.T, r *Renderer, name string, f *screen.Frame, size image.Point) {
	t.Helper()
	r.Audit = new(paint.TextAudit)
	drawn := r.Shades(f, size)
	faults := append(layoutFaults(r), textFaults(r)...)
	if f.Board != nil && f.Stage == nil && f.Between == nil && (f.Page == nil || f.Page.BesideBoard) {
		faults = append(faults, unseenThreats(r, f.Board.View)...)
	}
	if len(faults) > 0 || len(r.Audit.Lines) == 0 {
		t.Errorf("%s at %v: %v", name, size, faults)
	}
	if len(drawn) != size.X*size.Y || int(slices.Max(drawn)) >= len(art.Shades()) {
		t.Fatalf("%s at %v is not all shades of the palette", name, size)
	}
}

func namesAKey(text string) bool {
	text = strings.ReplaceAll(text, "Tabs", "") // those of cans
	return slices.ContainsFunc([]string{"Esc", "Enter", "Space", "Tab", "Shift", "WASD", "Click", "click", "mouse"}, func(key string) bool { return strings.Contains(text, key) })
}
