package pathfind_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

var bothMoves = map[string]pathfind.Moves{"four": pathfind.Four, "eight": pathfind.Eight}

// scatter returns a map with one tile in twenty closed, but neither its first
// row nor its last column.
func scatter(width, height int) *grid.Mask {
	mask := randomMask(rand.New(rand.NewPCG(1, 0)), width, height, 5, 0)
	for i := range max(width, height) {
		mask.Set(image.Pt(i, 0), true)
		mask.Set(image.Pt(width-1, i), true)
	}
	return mask
}

func TestWarmQueriesAllocateNothing(t *testing.T) {
	for name, moves := range bothMoves {
		finder := pathfind.New(scatter(130, 80), moves)
		var field pathfind.Field
		var path []image.Point
		if n := testing.AllocsPerRun(1, func() {
			for _, open := range []bool{false, true} {
				finder.Set(image.Pt(5, 0), open)
				finder.Fill(&field, image.Pt(0, 0), image.Pt(129, 40))
				path, _ = finder.AppendPath(path[:0], image.Pt(0, 0), image.Pt(129, 79))
			}
		}); n != 0 {
			t.Errorf("%s: %v allocations", name, n)
		}
	}
}

func TestDistancesTakeAFewBytesATileAtAnySize(t *testing.T) {
	for _, side := range []int{100, 316, 1000} {
		mask := scatter(side, side)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		pathfind.New(mask, pathfind.Four).Fill(&pathfind.Field{}, image.Point{})
		runtime.ReadMemStats(&after)
		if each := float64(after.TotalAlloc-before.TotalAlloc) / float64(side*side); each > 10 {
			t.Errorf("%dx%d: %.1f bytes a tile", side, side, each)
		}
	}
}

func TestTheLargestMap(t *testing.T) {
	if testing.Short() {
		t.Skip("needs 300 MB")
	}
	const side = 4096
	mask := grid.NewMask(side, side)
	for p := range grid.Points(mask.Bounds()) {
		mask.Set(p, p.X != side-2 || p.Y == 0) // the last column is reached from the top
	}
	from, to := image.Pt(0, side-1), image.Pt(side-1, side-1)
	for moves, want := range map[pathfind.Moves]int{pathfind.Four: 3 * (side - 1), pathfind.Eight: 2 * side} {
		finder := pathfind.New(mask, moves)
		var field pathfind.Field
		finder.Fill(&field, from)
		steps, _ := field.At(to)
		if path, _ := finder.AppendPath(nil, from, to); steps != want || len(path) != want+1 {
			t.Errorf("moves %d: %d steps and a path of %d tiles, want %d steps", moves, steps, len(path), want)
		}
	}
}

// BenchmarkFill has about ten times the tiles in each size as in the last.
func BenchmarkFill(b *testing.B) {
	for _, side := range []int{41, 130, 410, 1295, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			finder := pathfind.New(scatter(side, side), pathfind.Four)
			var field pathfind.Field
			finder.Fill(&field, image.Point{})
			for b.Loop() {
				finder.Fill(&field, image.Point{})
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(side*side), "ns/tile")
		})
	}
}

func BenchmarkNewAndFill(b *testing.B) {
	for _, size := range []image.Point{{38, 20}, {130, 80}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			mask := scatter(size.X, size.Y)
			b.ReportAllocs()
			for b.Loop() {
				pathfind.New(mask, pathfind.Four).Fill(&pathfind.Field{}, image.Point{})
			}
		})
	}
}

// BenchmarkLocalWork shows how little the size of an open map matters to Set
// and to a short path.
func BenchmarkLocalWork(b *testing.B) {
	for _, side := range []int{64, 4096} {
		mask := randomMask(rand.New(rand.NewPCG(1, 0)), side, side, 0, 0)
		finder, middle := pathfind.New(mask, pathfind.Eight), image.Pt(side/2, side/2)
		path, _ := finder.AppendPath(nil, middle, middle)
		b.Run(fmt.Sprint("path/", side), func(b *testing.B) {
			for b.Loop() {
				path, _ = finder.AppendPath(path[:0], middle, middle.Add(image.Pt(7, 3)))
			}
		})
		b.Run(fmt.Sprint("set/", side), func(b *testing.B) {
			for open := false; b.Loop(); open = !open {
				finder.Set(middle, open)
			}
		})
	}
}
