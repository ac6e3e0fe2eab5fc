package pathfind_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	_ "github.com/binday-game/binday/internal/testkit/seeded"
	"github.com/binday-game/binday/pathfind"
)

// stepCost is infinite for an illegal step.
func stepCost(mask *grid.Mask, moves pathfind.Moves, a, b image.Point) float64 {
	length := math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
	open := mask.At(a) && mask.At(b) && mask.At(image.Pt(a.X, b.Y)) && mask.At(image.Pt(b.X, a.Y))
	if open && (length == 1 || length > 1 && length < 2 && moves == pathfind.Eight) {
		return length
	}
	return math.Inf(1)
}

// relax is the reference: Bellman-Ford, with nothing clever in it. It returns
// each tile's cost plus one, so that zero is unreached.
func relax(mask *grid.Mask, sources []image.Point, cost func(a, b image.Point) float64) *grid.Grid[float64] {
	best := grid.New[float64](mask.Bounds().Dx(), mask.Bounds().Dy())
	var changed []image.Point
	for _, p := range sources {
		if mask.At(p) {
			best.Set(p, 1)
			changed = append(changed, p)
		}
	}
	for ; len(changed) > 0; changed = changed[1:] {
		a := changed[0]
		for b := range grid.Points(image.Rect(a.X-1, a.Y-1, a.X+2, a.Y+2)) {
			if step := cost(a, b); step < 2 && (best.At(b) == 0 || best.At(a)+step < best.At(b)-1e-9) {
				best.Set(b, best.At(a)+step)
				changed = append(changed, b)
			}
		}
	}
	return best
}

func randomTile(random *rand.Rand, mask *grid.Mask) image.Point {
	return image.Pt(random.IntN(mask.Bounds().Dx()), random.IntN(mask.Bounds().Dy()))
}

// randomMask closes a share of the tiles, then lays blocks and long walls.
func randomMask(random *rand.Rand, width, height, closedPercent, blocks int) *grid.Mask {
	mask := grid.NewMask(width, height)
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, random.IntN(100) >= closedPercent)
	}
	for range blocks {
		corner := randomTile(random, mask)
		size := [...]image.Point{{1 + random.IntN(width), 1}, {1, 1 + random.IntN(height)}, {5, 4}}[random.IntN(3)]
		for p := range grid.Points(image.Rectangle{corner, corner.Add(size)}) {
			mask.Set(p, false)
		}
	}
	return mask
}

func checkPaths(t *rapid.T, finder *pathfind.Finder, mask *grid.Mask, moves pathfind.Moves, from image.Point, goals []image.Point) {
	cost := func(a, b image.Point) float64 { return stepCost(mask, moves, a, b) }
	lengths := relax(mask, []image.Point{from}, cost)
	for _, to := range goals {
		path, found := finder.AppendPath(nil, from, to)
		length := 0.0
		for i := 1; i < len(path); i++ {
			length += cost(path[i-1], path[i])
		}
		want, reachable := max(lengths.At(to)-1, 0), lengths.At(to) > 0
		if found != reachable || math.Abs(length-want) > 1e-6 || found && (path[0] != from || path[len(path)-1] != to) {
			t.Fatalf("%v to %v: path %v of length %v, want %v", from, to, path, length, want)
		}
	}
}

func checkField(t rapid.TB, field *pathfind.Field, mask *grid.Mask, moves pathfind.Moves, sources []image.Point) {
	counts := relax(mask, sources, func(a, b image.Point) float64 { return math.Floor(stepCost(mask, moves, a, b)) })
	for p := range grid.Points(mask.Bounds().Inset(-1)) {
		want := int(counts.At(p)) - 1
		if steps, ok := field.At(p); ok != (want >= 0) || steps != max(want, 0) {
			t.Fatalf("%v to %v: %d steps (%t), want %d", sources, p, steps, ok, want)
		}
	}
}

func TestAnswersMatchTheReferenceAsTilesChange(t *testing.T) {
	small := rapid.IntRange(1, 14)
	// With the border of two, these put a row's end on each side of a load's.
	nearAWord := rapid.SampledFrom([]int{54, 55, 56, 57, 61, 62, 63, 64, 65, 66, 113, 127, 128, 129})
	for name, sides := range map[string][2]*rapid.Generator[int]{
		"small": {small, small}, "wide": {nearAWord, small}, "tall": {small, nearAWord}, "large": {nearAWord, rapid.IntRange(63, 65)},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			moves := rapid.SampledFrom([]pathfind.Moves{pathfind.Four, pathfind.Eight}).Draw(t, "moves")
			mask := randomMask(random, sides[0].Draw(t, "width"), sides[1].Draw(t, "height"),
				rapid.SampledFrom([]int{0, 1, 5, 15, 25, 40}).Draw(t, "closed"), rapid.IntRange(0, 6).Draw(t, "blocks"))
			tiles := func(n int) (picked []image.Point) {
				for range n {
					picked = append(picked, randomTile(random, mask))
				}
				return picked
			}
			finder := pathfind.New(mask, moves)
			var field pathfind.Field
			for range 3 {
				for _, door := range tiles(random.IntN(12)) {
					mask.Set(door, random.IntN(2) == 0)
					finder.Set(door, mask.At(door))
				}
				sources := tiles(1 + random.IntN(3))
				finder.Fill(&field, sources...)
				checkPaths(t, finder, mask, moves, sources[0], tiles(40))
				checkField(t, &field, mask, moves, sources)
			}
		}))
	}
}

// Fill stores a map in strips of 64 columns from 600 tiles a side.
func TestLargeFieldsMatchTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var field pathfind.Field
	for i, width := range []int{599, 600, 638, 639, 640} {
		moves := []pathfind.Moves{pathfind.Four, pathfind.Eight}[i%2]
		mask := randomMask(random, width, 600, 20, 30)
		finder := pathfind.New(mask, moves)
		sources := []image.Point{{width - 1, 599}, randomTile(random, mask), randomTile(random, mask)}
		finder.Fill(&field, sources...)
		mask.Set(sources[0], !mask.At(sources[0]))
		finder.Set(sources[0], mask.At(sources[0]))
		finder.Fill(&field, sources...)
		checkField(t, &field, mask, moves, sources)
	}
}
