package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// phoneView is the picture on a phone, and the CSS pixels to each of its own.
type phoneView struct {
	size  image.Point
	pixel float64
}

func viewOn(p tour.Phone, upright bool) phoneView {
	window := p.Window(upright)
	scale, squeeze := PhoneScale(window, p.Density), PhoneSqueeze(window, p.Density)
	drawn := image.Pt(int(float64(window.X)*squeeze+0.5), int(float64(window.Y)*squeeze+0.5))
	return phoneView{PictureSize(drawn, scale), float64(scale) / squeeze / p.Density}
}

// narrowPhone is too small for the game at a whole scale.
var narrowPhone = tour.Phone{Name: "Galaxy A12", Upright: image.Pt(360, 660), Sideways: image.Pt(640, 280), Density: 2}

func phoneViews(upright bool) (views []phoneView) {
	for _, p := range append(slices.Clone(tour.Phones), narrowPhone) {
		views = append(views, viewOn(p, upright))
	}
	return views
}

func TestCapitalsAndKeysAreLargeOnAnyPhone(t *testing.T) {
	for _, density := range []float64{1, 1.5, 1.75, 1.875, 2, 2.25, 2.625, 2.75, 3, 3.5, 3.75, 4} {
		for _, p := range append(slices.Clone(tour.Phones), narrowPhone) {
			p.Density = density
			for _, upright := range []bool{true, false} {
				v := viewOn(p, upright)
				if art.CapHeight*v.pixel < 9 || fingerHeight*v.pixel < 44 {
					t.Errorf("%v has pixels of %.2f CSS px", p, v.pixel)
				}
				d := touchLayoutFor(&screen.Frame{Device: input.ByTouch, Board: new(screen.Board)}, v.size)
				if d.pad.Empty() || d.game.Dx() < 250 || d.game.Dy() < 170 {
					t.Errorf("%v is laid out as %+v", p, d)
				}
			}
		}
	}
}

// checkPhones checks a frame for a finger or a gamepad on each phone.
func checkPhones(t *testing.T, r *Renderer, name string, f *screen.Frame, upright bool) {
	t.Helper()
	if f.Device == input.ByKeys {
		return
	}
	for _, v := range phoneViews(upright) {
		checkPhone(t, r, name, f, v)
	}
}

// checkPhone checks every leaf of a frame: all fits, all is large enough, and nothing is left out.
func checkPhone(t *testing.T, r *Renderer, name string, frame *screen.Frame, v phoneView) {
	t.Helper()
	f, said, offered := *frame, "", map[int]bool{}
	_, count := Leaves(&f, v.size)
	for f.Leaf = 1; f.Leaf <= count; f.Leaf++ {
		checkFit(t, r, fmt.Sprint(name, ", leaf ", f.Leaf), &f, v.size)
		for _, line := range r.Audit.Lines {
			said += line.Text
		}
		for _, z := range r.zones {
			offered[z.target.Index] = offered[z.target.Index] || z.target.Kind == input.Choice
			side := min(z.area.Dx(), z.area.Dy())
			if z.area == r.layout.pad && z.target.Way == 0 {
				side /= 3
			}
			tapped := slices.Contains([]input.TargetKind{input.Choice, input.Button, input.Pad, input.Moment, input.Bar}, z.target.Kind)
			if r.touch && tapped && float64(side)*v.pixel < 44 {
				t.Errorf("%s at %v: %v is under 44 CSS px", name, v.size, z)
			}
		}
	}
	if art.CapHeight*v.pixel < 9 {
		t.Errorf("%s at %v: capitals are under 9 CSS px", name, v.size)
	}
	where := fmt.Sprint(name, " at ", v.size)
	switch {
	case f.Page == nil:
	case f.Page.Start != nil:
		checkStart(t, r, where, f.Page, said)
	case f.Page.List != nil:
		checkList(t, where, f.Page, said, offered)
	case f.Coach != nil && f.Page.Pictured:
		checkCoach(t, where, f.Coach, said)
	case f.Almanac != nil && f.Page.Pictured: // whose list has pages of its own
	default:
		checkPlainPage(t, r, where, &f, said, offered)
	}
}

func checkPlainPage(t *testing.T, r *Renderer, where string, f *screen.Frame, said string, offered map[int]bool) {
	t.Helper()
	for _, row := range f.Page.Rows {
		if f.Page.Pictured || row.Picture != screen.NoPicture {
			continue
		}
		for word := range strings.FieldsSeq(row.Label + " " + row.Text) {
			if !strings.Contains(said, word) {
				t.Errorf("%s leaves out %q", where, word)
			}
		}
	}
	for index := range max(len(f.Page.Menu), len(f.Page.Cards)) {
		if r.touch && !offered[index] {
			t.Errorf("%s leaves out choice %d", where, index)
		}
	}
}
