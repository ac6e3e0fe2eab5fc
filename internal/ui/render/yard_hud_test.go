package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// display is a picture's size, and what is played with there.
type display struct {
	size image.Point
	by   input.Device
}

func displays() []display {
	all := []display{{usual, input.ByKeys}, {image.Pt(683, 384), input.ByPad}, {image.Pt(MinWidth, MinHeight), input.ByKeys}}
	for _, v := range slices.Concat(phoneViews(true), phoneViews(false)) {
		all = append(all, display{v.size, input.ByTouch})
	}
	return all
}

// checkWholeYard checks that every tile shows, and that a press on its middle finds it.
func checkWholeYard(t *testing.T, r *Renderer, name string, f *screen.Frame) {
	t.Helper()
	for p := range grid.Points(f.Board.View.Ground()) {
		area := r.floor.onPicture(r.floor.area(p)).Add(r.layout.game.Min)
		found := r.TargetAt(middleOf(area)) == input.Target{Kind: input.Tile, Tile: p}
		if r.hidden(area) || !found && r.floating.Empty() {
			t.Fatalf("%s: tile %v at %v is hidden, or cannot be pressed", name, p, area)
		}
	}
}

func TestTheLargestYardIsWholeAndStillOnEveryDisplay(t *testing.T) {
	text := "@v.a" + strings.Repeat(".", 6) + "*" + strings.Repeat("/"+strings.Repeat(".", 11), 6)
	for i, d := range displays() {
		if testing.Short() && i%4 != 0 {
			continue
		}
		g := started(t, gametest.RoundOfYards(t, 1, gametest.Yard{Map: text, Packs: []string{"Firing Squad"}}))
		var r Renderer
		var first camera
		for step, command := range []input.Command{
			input.None, input.Examine, input.Back, input.Move, input.Wait, input.Wait, input.Counter, input.Rewind, input.Zoom,
		} {
			g.Handle(input.Intent{Command: command, Way: grid.East, From: input.Source{Device: d.by}})
			g.Update(tour.Settled)
			name := fmt.Sprint("step ", step, " at ", d.size)
			checkFit(t, &r, name, g.Frame(), d.size)
			checkWholeYard(t, &r, name, g.Frame())
			if step == 0 {
				first = r.floor.camera
			}
			if r.floor.camera != first || first.tile < tile || d.size == usual && first.tile != largeTile {
				t.Errorf("%s: the camera is %+v, and began as %+v", name, r.floor.camera, first)
			}
		}
	}
}

func TestTheTradeLeavesRoomForTheHintOnEveryDisplay(t *testing.T) {
	text := "@...a....../" + strings.Repeat(".........../", 5) + "..........."
	var r Renderer
	for _, hp := range []int32{1, 10} {
		setup := gametest.RoundOnMap(t, text)
		setup.Campaign.Hero.HP = hp
		g := started(t, setup)
		g.Press(input.Wait, input.Wait, input.Wait)
		g.Update(tour.Settled)
		for _, d := range displays() {
			g.Handle(input.Intent{Command: input.Point, From: input.Source{Device: d.by}})
			checkFit(t, &r, fmt.Sprint(hp, " HP"), g.Frame(), d.size)
			said := fmt.Sprint(r.Audit.Lines)
			traded, hinted := strings.Contains(said, "Counter east"), strings.Contains(said, "a mark")
			narrow := r.board.whole.Dx() < leastTradeWidth+slimHealthWidth+2*barGap
			if !narrow && (!traded || !hinted) || hp == 1 && !strings.Contains(said, "would be fatal") {
				t.Errorf("with %d HP at %v it says only %s", hp, d.size, said)
			}
		}
	}
}

func TestAHatchsCountKeepsClearOfTheHeros(t *testing.T) {
	s := inYard(t, "#########/#.@..*.#F/#########", "A Stray Bag")
	countAtRight := func(g tour.Guide) bool {
		r := stepped(g, grid.East)
		area := r.tileArea(image.Pt(5, 1))
		corner := image.Rectangle{Min: area.Max.Sub(image.Pt(4, 4)), Max: area.Max}
		return slices.Contains(r.shadesIn(corner), art.Orange)
	}
	g := started(t, s.session.Setup())
	if far, near := countAtRight(g), countAtRight(g); far || !near {
		t.Errorf("the count is at the right: %v from afar, and %v beside the hero", far, near)
	}
}

func TestNoFightOfARoundHidesATileOrClipsText(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a round through, at every size")
	}
	g, all := started(t, gametest.Round(t, 1)), displays()
	var r Renderer
	frames := 0
	g.PlayUntil(func(v *view.View) bool {
		if v.Choosing() {
			return false
		}
		g.Update(tour.Settled)
		d := all[frames%len(all)]
		frames++
		g.Handle(input.Intent{Command: input.Point, From: input.Source{Device: d.by}})
		name := fmt.Sprint("turn ", v.Turn, " at ", d.size)
		checkFit(t, &r, name, g.Frame(), d.size)
		checkWholeYard(t, &r, name, g.Frame())
		return false
	})
	if frames < len(all) {
		t.Errorf("only %d frames were checked", frames)
	}
}

func TestAShoveShowsHowItWouldEnd(t *testing.T) {
	for text, want := range map[string][]string{
		"@G...":       nil,
		"@G%%#":       {"badge.crash"},
		"@b%%#/####G": {"badge.skull"},
		"@G%%O":       {"badge.skull", "step.clears"},
		"@G%%O#G":     {"badge.skull"},
		"@Gb##":       {"badge.skull"},
	} {
		r := stepped(started(t, gametest.RoundOnMap(t, text)))
		hero := r.floor.view.Hero.At
		row := r.tileArea(hero).Union(r.tileArea(hero.Add(image.Pt(4, 0))))
		signs := []string{"badge.crash", "badge.skull", "step.clears"}
		if got := slices.DeleteFunc(signs, func(name string) bool { return !r.shows(name, row) }); !slices.Equal(got, want) {
			t.Errorf("%s shows %v, want %v", text, got, want)
		}
	}
}

func TestHPAtStakeIsColouredByWhoseDoingItIs(t *testing.T) {
	var r Renderer
	r.Reset(image.Pt(40, 6))
	drawHP(&r.Canvas, r.Bounds().Inset(1), gauge{hp: 3, most: 4, wound: 2, byOthers: 1})
	got := slices.DeleteFunc(slices.Clone(r.Row(r.Bounds().Inset(1), 3)), func(s art.Shade) bool { return s == art.Ink })
	got = slices.DeleteFunc(slices.Compact(got), func(s art.Shade) bool { return s == art.Void })
	if want := []art.Shade{art.Red, art.Sky, art.Yellow, art.Iron}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASafeStepThatKillsIsToldFromOneThatDoesNot(t *testing.T) {
	for text, arrow := range map[string]bool{"@b..#G": true, "@bb.#G": false} {
		r := stepped(started(t, gametest.RoundOnMap(t, text)))
		hero := r.floor.view.Hero.At
		edge := r.tileArea(hero).Union(r.tileArea(hero.Add(image.Pt(1, 0))))
		if r.shows("step.safe", edge) != arrow {
			t.Errorf("%s: a plain arrow should show: %v", text, arrow)
		}
	}
}

func TestALessonsFrameHidesNoSign(t *testing.T) {
	g := started(t, gametest.RoundOnMap(t, "@GO"))
	r := stepped(g)
	frame := g.Frame()
	beside := frame.Board.View.Hero.At.Add(image.Pt(1, 0))
	frame.Board.Pointer = &beside
	r.Draw(frame, usual)
	if !r.shows("step.clears", r.Bounds()) {
		t.Error("the star is covered")
	}
}

func TestOldNewsDoesNotFillTheRoomOfNewsThatWasLeftOut(t *testing.T) {
	var old, long, last screen.Message
	old.Text, long.Text, last.Text = "Old.", strings.Repeat("Far too long. ", 20), "New."
	long.Fresh, last.Fresh = true, true
	drawn := func(log ...screen.Message) []art.Shade {
		var r Renderer
		r.Reset(image.Pt(80, 30))
		r.drawLog(&screen.Board{Log: log}, r.Bounds())
		var shades []art.Shade
		for y := range r.Bounds().Dy() {
			shades = append(shades, r.Row(r.Bounds(), y)...)
		}
		return shades
	}
	if !slices.Equal(drawn(old, long, last), drawn(last)) || slices.Equal(drawn(old, last), drawn(last)) {
		t.Error("old news should show only where nothing comes between")
	}
}

func TestABodyOnAHatchDoesNotHideWhoIsDue(t *testing.T) {
	under := func(pack string) []art.Shade {
		s := inYard(t, "#########/#.@*...#F/#########", pack)
		r := stepped(started(t, s.session.Setup()), grid.East)
		return r.shadesIn(r.tileArea(image.Pt(3, 1)))
	}
	if slices.Equal(under("A Stray Bag"), under("A Lookout")) {
		t.Error("a bag and an archer look alike under the hero")
	}
}

func TestAWaveKeepsItsNameWhereItsNumberDoesNotFit(t *testing.T) {
	wave := screen.Field{Group: screen.Wave, Label: "Wave 3", Value: "in 16"}
	for width, want := range map[int]string{140: "Wave 3, in 16", 92: "Wave in 16", 60: "in 16"} {
		if got := briefField(&wave, width, 3); got != want {
			t.Errorf("%d pixels hold %q, want %q", width, got, want)
		}
	}
}
