package render

import (
	"image"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// shows reports whether all of a sprite is somewhere in an area of the picture.
func (r *Renderer) shows(name string, area image.Rectangle) bool {
	return r.showsBitmap(art.Named(name).Frame(0), area)
}

func (r *Renderer) showsBitmap(sprite *art.Bitmap, area image.Rectangle) bool {
	for corner := range grid.Points(area) {
		whole := paint.Sized(corner, sprite.Size).In(r.Bounds())
		for i := 0; whole && i < len(sprite.Pix); i++ {
			p := corner.Add(image.Pt(i%sprite.Size.X, i/sprite.Size.X))
			whole = sprite.Pix[i] == art.Transparent || sprite.Pix[i] == r.Pix[p.Y*r.Size.X+p.X]
		}
		if whole {
			return true
		}
	}
	return false
}

func inBinDay(t *testing.T, text string, waits int) tour.Guide {
	t.Helper()
	g := started(t, gametest.BinDayOnMap(t, text))
	for range waits {
		g.Handle(input.Intent{Command: input.Wait, Way: grid.North})
	}
	return g
}

func TestSignsShowWhatIsComing(t *testing.T) {
	for _, c := range []struct {
		text  string
		waits int
		want  []string
	}{
		{"@b", 0, nil},
		{"@b", 1, []string{"badge.strike"}},
		{"@....a", 2, []string{"badge.may-mark"}},
		{"@....a", 4, []string{"badge.fires", "badge.counter"}},
		{"b/@", 4, []string{"badge.skull"}},
		{"@....I", 1, []string{"badge.may-mark", "badge.boss"}},
	} {
		r := stepped(inBinDay(t, c.text, c.waits))
		signs := []string{"badge.strike", "badge.may-mark", "badge.fires", "badge.counter", "badge.skull", "badge.boss"}
		enemy := r.tileArea(r.floor.view.Enemies[0].At).Inset(-8)
		got := slices.DeleteFunc(signs, func(name string) bool { return !r.shows(name, enemy) })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s after %d turns shows %v, want %v", c.text, c.waits, got, c.want)
		}
	}
}

func TestAStepShowsWhetherItIsSafe(t *testing.T) {
	for text, want := range map[string]bool{"a/././@.": true, "@...a": false} {
		r := stepped(inBinDay(t, text, 4))
		east := r.tileArea(r.floor.view.Hero.At).Add(image.Pt(largeTile/2, 0))
		if r.shows("step.safe", east) != want {
			t.Errorf("%s: a safe step east is shown: %v", text, !want)
		}
	}
}

func TestNoPanelPassesAClickToTheMap(t *testing.T) {
	for _, size := range []image.Point{usual, {MinWidth, MinHeight}} {
		var r Renderer
		for p := range grid.Points(r.Draw(inBinDay(t, "@..b", 1).Frame(), size).Rect) {
			if onMap := r.TargetAt(p).Kind == input.Tile; onMap != p.In(r.board.shown) {
				t.Fatalf("at %v, %v is %v", size, p, r.TargetAt(p))
			}
		}
	}
}

func TestALessonFlagsAFreeTileAndPointsAtABody(t *testing.T) {
	g := started(t, gametest.RoundOnMap(t, "......./@....G./......."))
	for x, want := range map[int]string{3: "lesson.flag.large", 5: "lesson.pointer.large"} {
		frame, at := g.Frame(), image.Pt(x, 1)
		frame.Board.Pointer = &at
		var r Renderer
		r.Draw(frame, usual)
		if !r.shows(want, r.tileArea(at).Inset(-largeTile)) {
			t.Errorf("no %s at %v", want, at)
		}
	}
}

func TestAStepThatWouldUseTheShieldIsNotShownAsSafe(t *testing.T) {
	g := started(t, gametest.RoundOnMap(t, "@...a/.....", "wrap"))
	for range 3 {
		g.Handle(input.Intent{Command: input.Wait})
	}
	r := stepped(g)
	hero := r.tileArea(r.floor.view.Hero.At)
	east := hero.Add(image.Pt(hero.Dx()/2, 0))
	if !r.shows("step.shield", east) {
		t.Error("a step along the mark has no sign of the shield")
	}
}
