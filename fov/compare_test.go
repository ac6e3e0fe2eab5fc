package fov_test

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
)

// compare checks a view, which may hold an earlier answer, against the plain one.
func compare(t interface{ Errorf(string, ...any) }, view *fov.View, mask *grid.Mask, from image.Point, radius int) {
	var plain plainView
	plain.Compute(mask, from, radius)
	view.Compute(mask, from, radius)
	for p := range grid.Points(mask.Bounds().Inset(-1)) {
		if view.Visible(p) != plain.Visible(p) {
			t.Errorf("map %v, from %v, radius %d: %v visible is %v", mask.Bounds().Max, from, radius, p, view.Visible(p))
			return
		}
	}
}

func TestSightEqualsThePlainVersionAtEveryRadius(t *testing.T) {
	radii := []int{math.MaxInt}
	for radius := range 101 {
		radii = append(radii, radius)
	}
	sizes := []image.Point{{1, 1}, {1, 150}, {150, 1}, {2, 300}, {300, 3}, {63, 65}, {64, 64}, {65, 63}, {128, 20}, {129, 127}, {210, 205}}
	random := rand.New(rand.NewPCG(1, 2))
	var view fov.View
	for _, size := range sizes {
		for _, walls := range []int{0, 1, 4, 12, 40} {
			mask := scatter(random.Uint64(), size.X, size.Y, walls)
			for _, radius := range radii {
				x, y := random.IntN(size.X), random.IntN(size.Y)
				edge := image.Pt([...]int{0, x, size.X - 1}[random.IntN(3)], [...]int{0, y, size.Y - 1}[random.IntN(3)])
				compare(t, &view, mask, image.Pt(x, y), radius)
				compare(t, &view, mask, edge, radius)
				if t.Failed() {
					return
				}
			}
		}
	}
}

func TestSightFollowsChangesToTheMask(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 90).Draw(t, "width"), rapid.IntRange(1, 90).Draw(t, "height")
		mask := scatter(rapid.Uint64().Draw(t, "seed"), width, height, rapid.IntRange(0, 30).Draw(t, "walls"))
		from := image.Pt(rapid.IntRange(0, width-1).Draw(t, "x"), rapid.IntRange(0, height-1).Draw(t, "y"))
		radius, near := rapid.IntRange(0, 100).Draw(t, "radius"), rapid.IntRange(-3, 3)
		var view fov.View
		for range 4 {
			compare(t, &view, mask, from, radius)
			p := from.Add(image.Pt(near.Draw(t, "dx"), near.Draw(t, "dy")))
			mask.Set(p, !mask.At(p))
		}
	})
}

// Each lone pillar gives the slopes of one tile's two sides, so together they
// try every slope that fixed-point arithmetic has to get right.
func TestEveryPillarCastsThePlainShadow(t *testing.T) {
	mask := scatter(1, 63, 32, 0)
	var view fov.View
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, false)
		compare(t, &view, mask, image.Pt(31, 0), 31)
		mask.Set(p, true)
	}
}

func TestViewsMayShareAMask(t *testing.T) {
	mask := scatter(1, 80, 50, 10)
	var group sync.WaitGroup
	for i := range 4 {
		group.Go(func() { compare(t, new(fov.View), mask, image.Pt(20*i, 25), 15*i) })
	}
	group.Wait()
}

func TestAWarmViewAllocatesNothingWhereverItMoves(t *testing.T) {
	mask := scatter(1, 150, 90, 5)
	for _, radius := range []int{0, 8, 31, 32, 100, math.MaxInt} {
		// AllocsPerRun makes one run of its own first, which must not warm the
		// view that is measured.
		views := make([]fov.View, 2)
		for i := range views {
			views[i].Compute(mask, image.Point{}, radius)
		}
		allocations := testing.AllocsPerRun(1, func() {
			for i := range 90 {
				views[0].Compute(mask, image.Pt(i, i), radius)
			}
			views = views[1:]
		})
		if allocations != 0 {
			t.Errorf("radius %d: %v allocations", radius, allocations)
		}
	}
}
