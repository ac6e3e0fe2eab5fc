package render

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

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

func TestAStageHasNoHolesAndItsHUDFitsAndStopsThePointer(t *testing.T) {
	huge := strings.Repeat(strings.Repeat(" ", 1000)+"\n", 98) + "@>\n" + strings.Repeat("#", 1000)
	high := "@>\n##" + strings.Repeat("\n#", 98)
	for _, text := range []string{"@ >\n###", everything, huge, high} {
		f := stageFrame(rideOn(t, text).View())
		for i, look := range append(art.LookNames(), "", "no such look") {
			var r Renderer
			size := stageSizes[i%3]
			f.Stage.Look, f.Stage.Zoom = look, i%2 == 1
			r.Draw(f, size)
			if faults := layoutFaults(&r); faults != nil || slices.Contains(r.Pix, art.Transparent) {
				t.Errorf("%q at %v has holes or faults: %v", look, size, faults)
			}
			if want := 4 + len(f.Stage.Buttons); len(r.zones) != want {
				t.Errorf("%d panels and buttons take the pointer, want %d", len(r.zones), want)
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
		used.Draw(f, usual)
		if frame%10 != 0 {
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
