package fov_test

import (
	"flag"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
)

var lineMaps = flag.Int("maps", 60, "how many random maps to check every line of fire on")

func ExampleAppendLine() {
	transparent := grid.NewMask(5, 2) // an open field
	for p := range grid.Points(transparent.Bounds()) {
		transparent.Set(p, true)
	}
	transparent.Set(image.Pt(2, 0), false)
	fmt.Println(fov.AppendLine(nil, transparent, image.Pt(0, 0), image.Pt(4, 1)))
	fmt.Println(fov.AppendLine(nil, transparent, image.Pt(0, 0), image.Pt(4, 0)))
	// Output:
	// [(0,0) (1,0) (2,1) (3,1) (4,1)] true
	// [] false
}

func TestLinesOfFire(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a tie goes north", "a../..b", "**./..*"},
		{"or south if it must", "a#./..b", "*#./.**"},
		{"a shot passes between corners", "a#/#b", "*#/#*"},
		{"a shot grazes a row of pillars", "a#...../...#.../.....#./......b", "*#...../.**#.../...**#./.....**"},
		{"but does not weave between them", "a#.../...../...#b", "no line"},
	} {
		mask, at := parse(c.text)
		line, found := fov.AppendLine(nil, mask, at['a'], at['b'])
		got := draw(mask.Bounds(), func(p image.Point) byte {
			if slices.Contains(line, p) {
				return '*'
			}
			return c.text[p.Y*(mask.Bounds().Dx()+1)+p.X]
		})
		if !found {
			got = "no line"
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// checkLines compares the line to every tile, and to those just off the map, with plain sight.
func checkLines(t *testing.T, mask *grid.Mask, from image.Point) {
	var view plainView
	view.Compute(mask, from, math.MaxInt)
	var line, back []image.Point
	for to := range grid.Points(mask.Bounds().Inset(-1)) {
		var found bool
		line, found = fov.AppendLine(line[:0], mask, from, to)
		if found != view.Visible(to) || found != (len(line) > 0) {
			t.Fatalf("%v sees %v is %v, with the line %v", from, to, view.Visible(to), line)
		}
		if !found {
			continue
		}
		if line[0] != from || line[len(line)-1] != to || fov.Square.Contains(from, to, len(line)-2) {
			t.Fatalf("%v is no shortest line from %v to %v", line, from, to)
		}
		for i := 1; i < len(line); i++ {
			if !fov.Square.Contains(line[i-1], line[i], 1) || line[i] != to && !mask.At(line[i]) {
				t.Fatalf("%v is broken at %v", line, line[i])
			}
		}
		back, _ = fov.AppendLine(back[:0], mask, to, from)
		slices.Reverse(back)
		if mask.At(to) && !slices.Equal(line, back) {
			t.Fatalf("%v one way, and %v the other", line, back)
		}
	}
}

func TestThereIsALineExactlyToWhatIsSeen(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range *lineMaps {
		small := scatter(random.Uint64(), 1+random.IntN(15), 1+random.IntN(15), random.IntN(45))
		for from := range grid.Points(small.Bounds()) {
			checkLines(t, small, from)
		}
		pillared := scatter(random.Uint64(), 90, 70, 1+random.IntN(8))
		checkLines(t, pillared, anywhere(random, pillared))
	}
}

func TestALineIsAppendedAndMayBeLong(t *testing.T) {
	mask, far := scatter(1, 200000, 2, 0), image.Pt(199999, 1)
	line, _ := fov.AppendLine([]image.Point{far}, mask, image.Point{}, far)
	if len(line) != 200001 || line[0] != far || line[100000].Y != 0 || line[100001].Y != 1 {
		t.Error(len(line))
	}
	if _, found := fov.AppendLine(nil, mask, image.Pt(-1, 0), image.Point{}); found {
		t.Error("there is a line from off the map")
	}
}

func BenchmarkAppendLine(b *testing.B) {
	mask := scatter(1, 64, 64, 0)
	var line []image.Point
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		line, _ = fov.AppendLine(line[:0], mask, image.Pt(0, 10), image.Pt(10, i%20))
	}
}
