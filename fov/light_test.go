package fov_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
)

func ExampleLighting() {
	transparent := grid.NewMask(9, 1) // a corridor
	for p := range grid.Points(transparent.Bounds()) {
		transparent.Set(p, true)
	}
	transparent.Set(image.Pt(5, 0), false)
	torch := fov.Light{At: image.Pt(4, 0), Radius: 3, Brightness: 100}

	var lighting fov.Lighting
	for _, viewer := range []image.Point{{0, 0}, {8, 0}} {
		lighting.Compute(transparent, viewer, torch)
		fmt.Println("floor", lighting.At(image.Pt(2, 0)), "wall", lighting.At(image.Pt(5, 0)))
	}
	// Output:
	// floor 50 wall 75
	// floor 50 wall 0
}

func TestLight(t *testing.T) {
	// The viewer is at @, and lights of radius 8 and brightness 9 at a and b.
	for _, c := range []struct{ name, text, want string }{
		{"it falls evenly", "a.........@", "98765432100"},
		{"lights add up", "a......@..b", "98888888889"},
		{"a room is lit to its corners", "#####/#@a.#/#####", "78887/78987/78887"},
		{"a wall is dark from behind", "..a../#####/..@..", "78987/00000/00000"},
		{"each side has its own light", "a..../#####/@...b", "98765/56788/56789"},
		{"a pillar is dark against a light", "a.#.@", "98000"},
		{"a diagonal wall is dark from behind, and leaks as it does for sight", "#..a/.#../..#./@..#", "0789/0088/0707/5000"},
	} {
		mask, at := parse(c.text)
		lights := []fov.Light{{At: at['a'], Radius: 8, Brightness: 9}}
		if b, found := at['b']; found {
			lights = append(lights, fov.Light{At: b, Radius: 8, Brightness: 9})
		}
		var lighting fov.Lighting
		lighting.Compute(mask, at['@'], lights...)
		got := draw(mask.Bounds(), func(p image.Point) byte { return '0' + byte(lighting.At(p)) })
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func randomLight(random *rand.Rand, mask *grid.Mask) fov.Light {
	radius := random.IntN(1 + random.IntN(70))
	return fov.Light{At: anywhere(random, mask), Radius: radius, Brightness: 1 + random.IntN(300), Shape: shapes[random.IntN(4)]}
}

func plainBrightness(l fov.Light, p image.Point) int {
	x, y := math.Abs(float64(p.X-l.At.X)), math.Abs(float64(p.Y-l.At.Y))
	distance := math.Sqrt(x*x + y*y)
	switch l.Shape {
	case fov.Square:
		distance = max(x, y)
	case fov.Diamond:
		distance = x + y
	case fov.Round, fov.Circle:
	}
	end := float64(l.Radius + 1)
	return int(math.Ceil(float64(l.Brightness) * (end - math.Floor(16*distance)/16) / end))
}

func TestLightingIsTheSumOfWhatEachLightSees(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	var lighting fov.Lighting
	var view plainView
	for range 150 {
		mask := scatter(random.Uint64(), 1+random.IntN(100), 1+random.IntN(50), random.IntN(15))
		want := map[image.Point]int{}
		lights := make([]fov.Light, random.IntN(5))
		for i := range lights {
			light := randomLight(random, mask)
			lights[i] = light
			view.Compute(mask, light.At, math.MaxInt)
			for p := range grid.Points(mask.Bounds()) {
				if view.Visible(p) && light.Shape.Contains(light.At, p, light.Radius) {
					want[p] += plainBrightness(light, p)
				}
			}
		}
		lighting.Compute(mask, anywhere(random, mask), lights...)
		for p := range grid.Points(mask.Bounds().Inset(-1)) {
			if got := lighting.At(p); got > want[p] || mask.At(p) && got != want[p] {
				t.Fatalf("%+v: %v has %d, want %d", lights, p, got, want[p])
			}
		}
	}
}

func TestACarriedLightShowsAllThatIsSeenWithinIt(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	var lighting fov.Lighting
	var view fov.View
	for range 300 {
		mask := scatter(random.Uint64(), 30, 20, random.IntN(50))
		torch := randomLight(random, mask)
		lighting.Compute(mask, torch.At, torch)
		view.ComputeShape(mask, torch.At, torch.Radius, torch.Shape)
		for p := range grid.Points(mask.Bounds()) {
			if view.Visible(p) != (lighting.At(p) > 0) {
				t.Fatalf("%+v: %v has %d", torch, p, lighting.At(p))
			}
		}
	}
}

func TestALightInARoomShowsEveryWallToAnyoneInIt(t *testing.T) {
	mask, _ := parse("########/#......#/#......#/#......#/#......#/########")
	floor := mask.Bounds().Inset(1)
	var lighting fov.Lighting
	for torch := range grid.Points(floor) {
		for viewer := range grid.Points(floor) {
			lighting.Compute(mask, viewer, fov.Light{At: torch, Radius: 9, Brightness: 9})
			for p := range grid.Points(mask.Bounds()) {
				if lighting.At(p) == 0 {
					t.Fatalf("with a torch at %v, %v is dark from %v", torch, p, viewer)
				}
			}
		}
	}
}

func flood(mask, reached *grid.Mask, p image.Point) {
	if mask.At(p) && !reached.At(p) {
		reached.Set(p, true)
		for _, way := range grid.Compass() {
			flood(mask, reached, way.Step(p))
		}
	}
}

func TestLightNeverShowsThroughASealedWall(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	var lighting fov.Lighting
	var view fov.View
	sharedWalls := 0
	for range 3000 {
		mask := scatter(random.Uint64(), 10, 10, 55+random.IntN(15))
		viewer, inside := anywhere(random, mask), grid.NewMask(10, 10)
		flood(mask, inside, viewer)
		var outside []fov.Light
		for p := range grid.Points(mask.Bounds()) {
			if mask.At(viewer) && mask.At(p) && !inside.At(p) {
				outside = append(outside, fov.Light{At: p, Radius: 9, Brightness: 9})
			}
		}
		lighting.Compute(mask, viewer, outside...)
		view.Compute(mask, viewer, 20)
		for p := range view.Tiles() {
			if lighting.At(p) > 0 {
				t.Fatalf("%v looks lit from %v", p, viewer)
			}
		}
		for _, light := range outside {
			if fov.Square.Contains(light.At, viewer, 2) {
				sharedWalls++
			}
		}
	}
	if sharedWalls < 100 {
		t.Errorf("only %d lights were just behind a wall", sharedWalls)
	}
}

func TestOddLights(t *testing.T) {
	mask, end := scatter(1, 3, 1, 0), image.Pt(2, 0)
	most := fov.Light{Radius: math.MaxInt, Brightness: math.MaxInt}
	for _, c := range []struct {
		light fov.Light
		want  int
	}{
		{most, math.MaxInt32},
		{fov.Light{Radius: math.MaxInt, Brightness: 7}, 14},
		{fov.Light{Radius: 5}, 0},
		{fov.Light{Radius: 5, Brightness: -9}, 0},
		{fov.Light{At: end, Radius: -1, Brightness: 9}, 0},
		{fov.Light{At: image.Pt(3, 0), Radius: 5, Brightness: 9}, 0},
		{fov.Light{Radius: 5, Brightness: 9, Shape: 77}, 0},
	} {
		var lighting fov.Lighting
		lighting.Compute(mask, image.Pt(math.MinInt, math.MaxInt), c.light, c.light)
		if got := lighting.At(end); got != c.want || lighting.At(image.Pt(math.MinInt, math.MinInt)) != 0 {
			t.Errorf("two of %+v give %d, want %d", c.light, got, c.want)
		}
	}
}

func BenchmarkLighting(b *testing.B) {
	for _, side := range []int{128, 4096} {
		b.Run(fmt.Sprint("20 lights of radius 8 on a side of ", side), func(b *testing.B) {
			mask := scatter(1, side, side, 3)
			lights := make([]fov.Light, 20)
			for i := range lights {
				lights[i] = fov.Light{At: image.Pt(20+i%5*20, 20+i/5*20).Mul(side / 128), Radius: 8, Brightness: 100}
			}
			var lighting fov.Lighting
			b.ReportAllocs()
			for b.Loop() {
				lighting.Compute(mask, image.Point{}, lights...)
			}
		})
	}
}
