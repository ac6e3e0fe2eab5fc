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

// scatter returns a map with one tile in twenty closed, but neither its first
// row nor its last column.
func scatter(width, height int) *grid.Mask {
	mask := randomLand(rand.New(rand.NewPCG(1, 0)), width, height, 5, 0).mask()
	for i := range max(width, height) {
		mask.Set(image.Pt(i, 0), true)
		mask.Set(image.Pt(width-1, i), true)
	}
	return mask
}

// patches is scatter, with squares of tiles that cost 1 to 9.
func patches(width, height int) *grid.Grid[uint8] {
	l, open := land{costs: grid.New[uint8](width, height)}, scatter(width, height)
	for p := range grid.Points(open.Bounds()) {
		if open.At(p) {
			l.costs.Set(p, 1)
		}
	}
	random := rand.New(rand.NewPCG(1, 0))
	l.roughen(8, func() uint8 { return uint8(1 + random.IntN(9)) })
	return l.costs
}

func TestWarmQueriesAllocateNothing(t *testing.T) {
	from, to, door := image.Pt(0, 0), image.Pt(129, 79), image.Pt(5, 0)
	for _, moves := range allMoves {
		finder, weighted := pathfind.New(scatter(130, 80), moves), pathfind.NewWeighted(patches(130, 80), moves)
		var field pathfind.Field
		var path []image.Point
		if n := testing.AllocsPerRun(1, func() {
			for cost := range uint8(2) {
				finder.Set(door, cost > 0)
				weighted.Set(door, cost)
				finder.Fill(&field, from, to)
				weighted.Fill(&field, 0, pathfind.Source{At: from}, pathfind.Source{At: to, Start: 300})
				for _, f := range [...]queries{finder, weighted} {
					path, _ = f.AppendPath(path[:0], from, to)
					path, _ = f.AppendPathBeside(path[:0], from, door)
					f.Connected(from, to)
					f.Flee(&field, &field)
					f.Downhill(&field, from, nil)
				}
			}
		}); n != 0 {
			t.Errorf("moves %d: %v allocations", moves, n)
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

// A search keeps every turning point that it meets, so its memory measures its work.
func TestASearchOfAWholeMapCoversItOnlyOnce(t *testing.T) {
	const side = 400
	mask := randomLand(rand.New(rand.NewPCG(1, 0)), side, side, 15, 0).mask()
	from, to := image.Pt(0, side/2), image.Pt(side-1, side-1)
	for p := range grid.Points(around(to)) {
		mask.Set(p, p == to)
	}
	for p := range grid.Points(around(from)) {
		mask.Set(p, true)
	}
	for _, moves := range allMoves {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, found := pathfind.New(mask, moves).AppendPath(nil, from, to)
		runtime.ReadMemStats(&after)
		if each := (after.TotalAlloc - before.TotalAlloc) / (side * side); found || each > 200 {
			t.Errorf("moves %d: %d bytes a tile, and found is %t", moves, each, found)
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
	for moves, want := range map[pathfind.Moves]int{pathfind.Four: 3 * (side - 1), pathfind.Eight: 2 * side, pathfind.King: 2 * (side - 1)} {
		finder := pathfind.New(mask, moves)
		var field pathfind.Field
		finder.Fill(&field, from)
		steps, _ := field.At(to)
		if path, _ := finder.AppendPath(nil, from, to); steps != want || len(path) != want+1 {
			t.Errorf("moves %d: %d steps and a path of %d tiles, want %d steps", moves, steps, len(path), want)
		}
	}
}

func TestTheDearestPathOnTheLargestMap(t *testing.T) {
	if testing.Short() {
		t.Skip("needs 400 MB")
	}
	const side = 4096
	costs := grid.New[uint8](side, side-1)
	for p := range grid.Points(costs.Bounds()) {
		if winds(p, side) {
			costs.Set(p, 255)
		}
	}
	const steps = side/2*side + side/2 - 2
	finder, end := pathfind.NewWeighted(costs, pathfind.Eight), image.Pt(0, side-2)
	var field pathfind.Field
	finder.Fill(&field, 0, pathfind.Source{})
	value, _ := field.At(end)
	if path, _ := finder.AppendPath(nil, end, image.Point{}); value != 255*steps || len(path) != steps+1 {
		t.Errorf("a value of %d and a path of %d tiles, want %d steps of 255", value, len(path), steps)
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

// BenchmarkWeighted has the sizes of BenchmarkFill. Its path joins opposite corners.
func BenchmarkWeighted(b *testing.B) {
	for _, side := range []int{41, 130, 410, 1295, 4096} {
		finder := pathfind.NewWeighted(patches(side, side), pathfind.Four)
		var field pathfind.Field
		var path []image.Point
		measure := func(name string, work func()) {
			b.Run(fmt.Sprint(name, "/", side), func(b *testing.B) {
				work()
				for b.Loop() {
					work()
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(side*side), "ns/tile")
			})
		}
		measure("fill", func() { finder.Fill(&field, 0, pathfind.Source{}) })
		measure("path", func() { path, _ = finder.AppendPath(path[:0], image.Point{}, image.Pt(side-1, side-1)) })
	}
}

// BenchmarkUnreachable asks again and again for a path to a tile that is walled in.
func BenchmarkUnreachable(b *testing.B) {
	for _, side := range []int{64, 1024} {
		mask, cell := scatter(side, side), image.Pt(side/2, side/2)
		for p := range grid.Points(around(cell)) {
			mask.Set(p, p == cell)
		}
		finder := pathfind.New(mask, pathfind.King)
		finder.AppendPath(nil, image.Point{}, cell)
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				finder.AppendPath(nil, image.Point{}, cell)
			}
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
		mask := randomLand(rand.New(rand.NewPCG(1, 0)), side, side, 0, 0).mask()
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
