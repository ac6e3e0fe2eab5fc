package stage

import (
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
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

var usual = image.Pt(640, 360)

func rideOn(tb testing.TB, text string) *play.Ride {
	tb.Helper()
	stage, err := chute.Read(strings.NewReader(strings.TrimPrefix(text, "\n")))
	if err != nil {
		tb.Fatal(err)
	}
	return play.StartRide(stage)
}

// blankPainter is a stage's painter, with the stage's corner at the canvas's.
func blankPainter(v play.RideView) *painter {
	s := &painter{Canvas: new(paint.Canvas), Stage: &screen.Stage{RideView: v}, level: v.Stage, look: lookNamed("")}
	s.Reset(usual)
	s.window = s.Bounds()
	s.Fill(s.window, art.Transparent)
	return s
}

// painted counts the pixels drawn in an area.
func (s *painter) painted(area image.Rectangle) (count int) {
	for p := range grid.Points(area) {
		if s.Pix[p.Y*s.Size.X+p.X] != art.Transparent {
			count++
		}
	}
	return count
}

func TestARamIsDrawnExactlyWhereItCrushes(t *testing.T) {
	v := rideOn(t, everything).View()
	if v.Stage.Compactors[0].Reach == 0 {
		t.Fatal("the ram never comes out")
	}
	for clock := range chute.Cycle {
		s, ram := blankPainter(v), v.Stage.Compactors[0].Piston(clock)
		s.drawPiston(ram)
		if want := ram.Dx() * ram.Dy(); s.painted(ram) != want || s.painted(s.window) != want {
			t.Fatalf("at %d, %d pixels are drawn for a ram of %d", clock, s.painted(s.window), want)
		}
	}
}

func TestGlassCoversWhatHarms(t *testing.T) {
	v := rideOn(t, everything).View()
	s := blankPainter(v)
	s.drawTiles()
	covered := 0
	for p := range grid.Points(v.Stage.Tiles.Bounds()) {
		harm := paint.Box(2, 10, 12, 6)
		if v.Stage.Hangs(p) {
			harm = paint.Box(2, 0, 12, 6)
		}
		if v.Stage.Spikes.At(p) && s.painted(harm.Add(p.Mul(tile))) == 12*6 {
			covered++
		}
	}
	if want := strings.Count(everything, "^"); covered != want {
		t.Errorf("glass covers what harms on %d of %d tiles", covered, want)
	}
}

func TestWindStaysInItsZone(t *testing.T) {
	v := rideOn(t, strings.Repeat("\n", 12)+"@          w u e          >").View()
	if len(v.Stage.Gusts) != 3 {
		t.Fatalf("the gusts are %v", v.Stage.Gusts)
	}
	for _, gust := range v.Stage.Gusts {
		s := blankPainter(v)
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
	before := blankPainter(v)
	v.Run.Taken, v.Run.Stomped, v.Run.HasCan = 1, 3, true
	after := blankPainter(v)
	for _, s := range []*painter{before, after} {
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

func TestTheCameraShowsTheBinBelowTheHUDAtAnySize(t *testing.T) {
	huge := strings.Repeat(strings.Repeat(" ", 1000)+"\n", 98) + "@>\n" + strings.Repeat("#", 1000)
	high := "@>\n##" + strings.Repeat("\n#", 98)
	for _, text := range []string{"@ >\n###", everything, huge, high} {
		s := blankPainter(rideOn(t, text).View())
		for _, size := range []image.Point{usual, {320, 240}, {360, 640}} {
			for scale := 1; scale <= 2; scale++ {
				s.Reset(size.Div(scale))
				s.aimCamera(scale)
				bin := s.level.Bounds(&s.Run).Add(s.origin)
				if !bin.In(s.window) || bin.Min.Y*scale < barHeight {
					t.Errorf("at %v, zoomed %d, the bin is at %v of %v", size, scale, bin, s.window)
				}
			}
		}
	}
}
