package render

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/platformer"
)

const everything = `
########c#k#########
#           ^^     #
#                  #
#   ===   %   b  e #
#                  #
# @  $ ^^^   b u  >#
####################
`

var stageSizes = []image.Point{usual, {MinWidth, MinHeight}, {360, 640}}

func rideOn(tb testing.TB, text string) *play.Ride {
	tb.Helper()
	stage, err := chute.Read(strings.NewReader(strings.TrimPrefix(text, "\n")))
	if err != nil {
		tb.Fatal(err)
	}
	return play.StartRide(stage)
}

func stageFrame(v play.RideView) *screen.Frame {
	return &screen.Frame{Rules: new(campaign.Campaign), Stage: &screen.Stage{
		RideView: v, Title: "Kerb Hopping", Time: "123.45", Best: "12.34", Papers: "10/64", Prize: "A long name for a spell",
		Hint:    "Space or Up jumps. Tap it for a hop, and hold it for a leap.",
		Buttons: []screen.Button{{Key: "Space", Label: "Jump", Command: input.Wait}, {Key: "Esc", Label: "Pause", Command: input.Back}},
	}}
}

// blankSide is a stage's painter, with the stage's corner at the canvas's.
func blankSide(v play.RideView) *side {
	s := &side{canvas: new(canvas), Stage: stageFrame(v).Stage, level: v.Stage, look: stageLookNamed("")}
	s.reset(usual)
	s.window = s.bounds()
	s.fill(s.window, art.Transparent)
	return s
}

// painted counts the pixels drawn in an area.
func (s *side) painted(area image.Rectangle) (count int) {
	for p := range grid.Points(area) {
		if s.pix[p.Y*s.size.X+p.X] != art.Transparent {
			count++
		}
	}
	return count
}

func TestARamIsDrawnExactlyWhereItCrushes(t *testing.T) {
	v := rideOn(t, everything).View()
	for clock := range chute.Cycle {
		s, ram := blankSide(v), v.Stage.Compactors[0].Piston(clock)
		s.drawPiston(ram)
		if want := ram.Dx() * ram.Dy(); s.painted(ram) != want || s.painted(s.window) != want {
			t.Fatalf("at %d, %d pixels are drawn for a ram of %d", clock, s.painted(s.window), want)
		}
	}
}

func TestGlassCoversWhatHarms(t *testing.T) {
	v := rideOn(t, everything).View()
	s := blankSide(v)
	s.drawTiles()
	for p := range grid.Points(v.Stage.Tiles.Bounds()) {
		harm := box(2, 10, 12, 6)
		if v.Stage.Hangs(p) {
			harm = box(2, 0, 12, 6)
		}
		if v.Stage.Spikes.At(p) && s.painted(harm.Add(p.Mul(tile))) != 12*6 {
			t.Errorf("the glass at %v harms where nothing is drawn", p)
		}
	}
}

func TestWindStaysInItsZone(t *testing.T) {
	v := rideOn(t, strings.Repeat("\n", 12)+"@          w u e          >").View()
	for _, gust := range v.Stage.Gusts {
		s := blankSide(v)
		for s.Run.Clock = range chute.BlowFrames {
			s.drawWind(gust)
		}
		if inside := s.painted(gust.Zone()); inside == 0 || inside != s.painted(s.window) {
			t.Errorf("%v: %d of %d pixels are in the zone", gust, inside, s.painted(s.window))
		}
	}
}

func TestWhatIsTakenVanishes(t *testing.T) {
	v := rideOn(t, everything).View()
	before := blankSide(v)
	v.Run.Taken, v.Run.Stomped, v.Run.HasCan = 1, 3, true
	after := blankSide(v)
	for _, s := range []*side{before, after} {
		s.drawPickups()
		s.drawBags()
	}
	bag, _ := v.Stage.Bags[1].At(0)
	for _, area := range []image.Rectangle{chute.Area(v.Stage.Papers[0]), chute.Area(v.Stage.Cans[0]), chute.Area(v.Stage.Bags[0].Tile), bag} {
		if before.painted(area) == 0 {
			t.Errorf("nothing is drawn in %v", area)
		}
	}
	if left := after.painted(after.window); left != 0 {
		t.Errorf("%d pixels are left", left)
	}
}

func TestStagesOfAnySizeShowTheBinAndFitTheHUD(t *testing.T) {
	huge := strings.Repeat(strings.Repeat(" ", 1000)+"\n", 98) + "@>\n" + strings.Repeat("#", 1000)
	high := "@>\n##" + strings.Repeat("\n#", 98)
	for _, text := range []string{"@ >\n###", everything, huge, high} {
		f := stageFrame(rideOn(t, text).View())
		for i, look := range append(art.LookNames(), "", "no such look") {
			var r Renderer
			size, scale := stageSizes[i%3], 1+i%2
			f.Stage.Look, f.Stage.Zoom = look, scale == 2
			r.Draw(f, size)
			if faults := layoutFaults(&r); faults != nil || slices.Contains(r.pix, art.Transparent) {
				t.Errorf("%q at %v has holes or faults: %v", look, size, faults)
			}
			s := side{canvas: r.layer(scale), Stage: f.Stage, level: f.Stage.Stage}
			s.aimCamera(scale)
			bin := s.level.Bounds(&s.Run).Add(s.origin)
			if !bin.In(s.window) || bin.Min.Y*scale < stageBarHeight {
				t.Errorf("at %v, zoomed %d, the bin is at %v of %v", size, scale, bin, s.window)
			}
		}
	}
}

func TestAStagesPictureIsPureAndAllocatesNothing(t *testing.T) {
	var used Renderer
	ride, seen := rideOn(t, everything), chute.Events(0)
	ride.Hold(platformer.Right)
	for frame := range 150 {
		ride.Pass(play.RideFrame, func(events chute.Events) { seen |= events })
		f := stageFrame(ride.View())
		if used.Draw(f, usual); frame%10 != 0 {
			continue
		}
		if allocs := testing.AllocsPerRun(2, func() { used.Draw(f, usual) }); allocs != 0 {
			t.Fatalf("frame %d allocates %v times", frame, allocs)
		}
		if !bytes.Equal(used.picture.Pix, new(Renderer).Draw(f, usual).Pix) {
			t.Fatalf("frame %d depends on those before it", frame)
		}
	}
	if want := chute.TookCan | chute.Hurt | chute.Reloaded; seen&want != want {
		t.Errorf("the ride had only the events %b", seen)
	}
}

func BenchmarkStageFrame(b *testing.B) {
	for _, level := range chute.WorldOne() {
		b.Run(level.Look, func(b *testing.B) {
			var r Renderer
			f := stageFrame(play.StartRide(level.Stage).View())
			s := f.Stage
			s.Look = level.Look
			r.Draw(f, usual)
			b.ReportAllocs()
			for b.Loop() {
				s.Frames, s.Run.Clock = s.Frames+1, s.Run.Clock+1
				s.Camera.X = s.Frames * 7 % (level.Stage.Tiles.Bounds().Dx() * tile)
				r.Draw(f, usual)
			}
		})
	}
}
