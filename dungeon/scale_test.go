package dungeon_test

import (
	"fmt"
	"image"
	"math"
	"runtime"
	"testing"

	"github.com/binday-game/binday/dungeon"
)

func TestTenTimesTheTilesTakeAtMostFifteenTimesTheMemory(t *testing.T) {
	for name, generate := range map[string]generator{"rooms": rooms, "walker": walker} {
		var smaller uint64
		for _, size := range []image.Point{{80, 50}, {250, 160}, {800, 500}, {2500, 1600}} {
			// The least of several, since the count takes in other goroutines.
			bytes := uint64(math.MaxUint64)
			for range 3 {
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				_, err := generate(request{width: size.X, height: size.Y})
				runtime.ReadMemStats(&after)
				if err != nil {
					t.Fatal(err)
				}
				bytes = min(bytes, after.TotalAlloc-before.TotalAlloc)
			}
			if smaller > 0 && bytes > 15*smaller {
				t.Errorf("%s: %v takes %d bytes, and a tenth of it %d", name, size, bytes, smaller)
			}
			smaller = bytes
		}
	}
}

func TestTheLongestMapsKeepThePromises(t *testing.T) {
	forEach(t, func(t *testing.T, generate generator) {
		mustMake(t, generate, request{width: dungeon.MaxSide, height: 120})
		mustMake(t, generate, request{width: 120, height: dungeon.MaxSide})
	})
}

// Each size has ten times the tiles of the one before, until the largest map.
// Ten times the tiles should cost at most 15 times the time and memory.
func BenchmarkGenerate(b *testing.B) {
	sizes := []image.Point{{80, 50}, {250, 160}, {800, 500}, {2500, 1600}, {dungeon.MaxSide, dungeon.MaxSide}}
	for _, g := range generators {
		for _, size := range sizes {
			b.Run(fmt.Sprintf("%s/%dx%d", g.name, size.X, size.Y), func(b *testing.B) {
				b.ReportAllocs()
				for seed := uint64(0); b.Loop(); seed++ {
					if _, err := g.generate(request{width: size.X, height: size.Y, seed: seed}); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(size.X*size.Y), "ns/tile")
			})
		}
	}
}

// The steps should also cost about the same for each tile at every size.
func BenchmarkStep(b *testing.B) {
	for _, step := range usualSteps {
		for _, g := range generators {
			for _, size := range []image.Point{{80, 50}, {800, 500}, {dungeon.MaxSide, dungeon.MaxSide}} {
				b.Run(fmt.Sprintf("%s/%s/%dx%d", step.name, g.name, size.X, size.Y), func(b *testing.B) {
					if testing.Short() && size.X == dungeon.MaxSide {
						b.Skip("the largest maps take a minute in all")
					}
					m, err := g.generate(request{width: size.X, height: size.Y})
					for seed := uint64(0); err == nil && b.Loop(); seed++ {
						err = step.apply(clone(m), seed)
					}
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(size.X*size.Y), "ns/tile")
				})
			}
		}
	}
}
