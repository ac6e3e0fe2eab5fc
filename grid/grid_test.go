package grid_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	_ "github.com/binday-game/binday/internal/testkit/seeded"
)

func Example() {
	heights := grid.New[int](3, 2)
	heights.Set(grid.East.Step(image.Pt(0, 1)), 7)
	high := heights.Mask(func(height int) bool { return height > 5 })
	for p := range grid.Points(high.Bounds()) {
		if high.At(p) {
			fmt.Println(p)
		}
	}
	// Output: (1,1)
}

func TestGridAndMaskKeepWritesInsideAndIgnoreThoseOutside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(0, 70).Draw(t, "width"), rapid.IntRange(0, 5).Draw(t, "height")
		mask, values := grid.NewMask(width, height), grid.New[bool](width, height)
		want := map[image.Point]bool{}
		for range 60 {
			p := image.Pt(rapid.IntRange(-2, 72).Draw(t, "x"), rapid.IntRange(-2, 7).Draw(t, "y"))
			on := rapid.Bool().Draw(t, "on")
			mask.Set(p, on)
			values.Set(p, on)
			want[p] = on && p.In(image.Rect(0, 0, width, height))
		}
		for p := range grid.Points(image.Rect(-2, -2, 73, 8)) {
			if mask.At(p) != want[p] || values.At(p) != want[p] {
				t.Fatalf("at %v: mask %v, grid %v, want %v", p, mask.At(p), values.At(p), want[p])
			}
		}
	})
}

func TestClonesAreEqualAndShareNothing(t *testing.T) {
	mask, values := grid.NewMask(2, 2), grid.New[int](2, 2)
	mask.Set(image.Pt(1, 0), true)
	values.Set(image.Pt(1, 0), 7)
	if !mask.Clone().At(image.Pt(1, 0)) || values.Clone().At(image.Pt(1, 0)) != 7 {
		t.Error("a clone lacks a tile of the original")
	}
	mask.Clone().Set(image.Point{}, true)
	values.Clone().Set(image.Point{}, 1)
	if mask.At(image.Point{}) || values.At(image.Point{}) != 0 {
		t.Error("a write to a clone reached the original")
	}
}

func TestImpossibleSizesPanic(t *testing.T) {
	for _, size := range []image.Point{{-1, 1}, {1, -1}, {900000, 900000}, {math.MaxInt, 2}, {0, math.MaxInt}} {
		t.Run(size.String(), func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			grid.NewMask(size.X, size.Y)
		})
	}
}

func TestDirectionsGoClockwiseFromNorth(t *testing.T) {
	var got []string
	for _, d := range grid.Directions() {
		got = append(got, fmt.Sprint(d, d.Step(image.Point{})))
	}
	if want := []string{"north (0,-1)", "east (1,0)", "south (0,1)", "west (-1,0)"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Equal storage means that the copy held as columns, which At never reads, is
// right too.
func TestMaskOfAGridEqualsOneSetTileByTile(t *testing.T) {
	sides := []int{0, 1, 2, 31, 63, 64, 65, 128, 150}
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range sides {
		for _, height := range sides {
			values, want := grid.New[bool](width, height), grid.NewMask(width, height)
			for p := range grid.Points(values.Bounds()) {
				values.Set(p, random.IntN(2) == 0)
				want.Set(p, true)
				want.Set(p, values.At(p))
			}
			if got := values.Mask(func(on bool) bool { return on }); !reflect.DeepEqual(got.Clone(), want) {
				t.Errorf("the masks differ at %dx%d", width, height)
			}
		}
	}
}

func TestZeroValuesHaveNoTiles(t *testing.T) {
	var values grid.Grid[int]
	for _, mask := range []*grid.Mask{{}, new(grid.Mask).Clone(), values.Mask(func(int) bool { return true })} {
		mask.Set(image.Point{}, true)
		if mask.At(image.Point{}) || !mask.Bounds().Empty() {
			t.Error("an empty mask has a tile")
		}
	}
}

func BenchmarkMask(b *testing.B) {
	values := grid.New[uint8](80, 50)
	for b.Loop() {
		values.Mask(func(value uint8) bool { return value == 0 })
	}
}

func BenchmarkMaskClone(b *testing.B) {
	mask := grid.NewMask(80, 50)
	for b.Loop() {
		mask.Clone()
	}
}
