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
	forBoth(t, func(t *testing.T, generate generator) {
		mustMake(t, generate, request{width: dungeon.MaxSide, height: 120})
		mustMake(t, generate, request{width: 120, height: dungeon.MaxSide})
	})
}

// Each size has ten times the tiles of the one before, until the largest map.
// Ten times the tiles should cost at most 15 times the time and memory.
func BenchmarkGenerate(b *testing.B) {
	sizes := []image.Point{{80, 50}, {250, 160}, {800, 500}, {2500, 1600}, {dungeon.MaxSide, dungeon.MaxSide}}
	for name, generate := range map[string]generator{"rooms": rooms, "walker": walker} {
		for _, size := range sizes {
			b.Run(fmt.Sprintf("%s/%dx%d", name, size.X, size.Y), func(b *testing.B) {
				b.ReportAllocs()
				for seed := uint64(0); b.Loop(); seed++ {
					if _, err := generate(request{width: size.X, height: size.Y, seed: seed}); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(size.X*size.Y), "ns/tile")
			})
		}
	}
}
