package fov_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
)

var shapes = []fov.Shape{fov.Round, fov.Square, fov.Diamond, fov.Circle}

func ExampleView_ComputeShape() {
	transparent := grid.NewMask(9, 9) // an open field
	for p := range grid.Points(transparent.Bounds()) {
		transparent.Set(p, true)
	}
	var view fov.View
	for y := range 9 {
		for _, shape := range []fov.Shape{fov.Round, fov.Circle, fov.Diamond, fov.Square} {
			view.ComputeShape(transparent, image.Pt(4, 4), 4, shape)
			fmt.Print(" ")
			for x := range 9 {
				fmt.Print(map[bool]string{true: "o", false: "."}[view.Visible(image.Pt(x, y))])
			}
		}
		fmt.Println()
	}
	// Output:
	//  ..ooooo.. ....o.... ....o.... ooooooooo
	//  .ooooooo. ..ooooo.. ...ooo... ooooooooo
	//  ooooooooo .ooooooo. ..ooooo.. ooooooooo
	//  ooooooooo .ooooooo. .ooooooo. ooooooooo
	//  ooooooooo ooooooooo ooooooooo ooooooooo
	//  ooooooooo .ooooooo. .ooooooo. ooooooooo
	//  ooooooooo .ooooooo. ..ooooo.. ooooooooo
	//  .ooooooo. ..ooooo.. ...ooo... ooooooooo
	//  ..ooooo.. ....o.... ....o.... ooooooooo
}

// parse reads rows between slashes, with # opaque, and says where each other character is.
func parse(text string) (*grid.Mask, map[byte]image.Point) {
	rows := strings.Split(text, "/")
	mask, marks := grid.NewMask(len(rows[0]), len(rows)), map[byte]image.Point{}
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, rows[p.Y][p.X] != '#')
		marks[rows[p.Y][p.X]] = p
	}
	return mask, marks
}

func draw(bounds image.Rectangle, glyph func(image.Point) byte) string {
	var text []byte
	for p := range grid.Points(bounds) {
		if p.X == 0 && p.Y > 0 {
			text = append(text, '/')
		}
		text = append(text, glyph(p))
	}
	return string(text)
}

func anywhere(random *rand.Rand, mask *grid.Mask) image.Point {
	return image.Pt(random.IntN(mask.Bounds().Dx()), random.IntN(mask.Bounds().Dy()))
}

// Sight is symmetric and so is each shape, so this also shows that shaped sight is.
func TestShapedSightIsUnlimitedSightWithinTheShape(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var view fov.View
	var whole plainView
	for range 40 {
		mask := scatter(random.Uint64(), 1+random.IntN(140), 1+random.IntN(90), random.IntN(3)*random.IntN(5))
		from := anywhere(random, mask)
		whole.Compute(mask, from, math.MaxInt)
		for _, shape := range append(shapes, 9) {
			for _, radius := range []int{-1, random.IntN(5), random.IntN(34), 31 + random.IntN(60), math.MaxInt} {
				view.ComputeShape(mask, from, radius, shape)
				for p := range grid.Points(mask.Bounds().Inset(-1)) {
					if view.Visible(p) != (whole.Visible(p) && shape.Contains(p, from, radius)) {
						t.Fatalf("%v of %d from %v: %v visible is %v", shape, radius, from, p, view.Visible(p))
					}
				}
			}
		}
	}
}

func TestRoundHasTheDiagonalsAndNoSpikes(t *testing.T) {
	for radius := 1; radius <= 200; radius++ {
		if !fov.Round.Contains(image.Point{}, image.Pt(radius, 1), radius) {
			t.Errorf("radius %d has a spike", radius)
		}
	}
}

func TestFarApartTilesDoNotWrapIntoAShape(t *testing.T) {
	for _, shape := range shapes {
		if shape.Contains(image.Pt(math.MinInt, math.MinInt), image.Pt(math.MaxInt, math.MaxInt), math.MaxInt) {
			t.Error(shape)
		}
	}
}
