package pathfind_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	_ "github.com/binday-game/binday/internal/testkit/seeded"
	"github.com/binday-game/binday/pathfind"
)

var allMoves = []pathfind.Moves{pathfind.Four, pathfind.Eight, pathfind.King}

// queries is what a Finder and a Weighted both answer.
type queries interface {
	AppendPath(dst []image.Point, from, to image.Point) ([]image.Point, bool)
	AppendPathBeside(dst []image.Point, from, to image.Point) ([]image.Point, bool)
	Downhill(field *pathfind.Field, from image.Point, free func(image.Point) bool) (grid.Direction, bool)
	Flee(dst, threat *pathfind.Field)
	StepCost(from image.Point, way grid.Direction) int
	Connected(a, b image.Point) bool
	Regions() (*grid.Grid[int], int)
}

// trial is a finder beside the reference, on one random map.
type trial struct {
	land
	t      rapid.TB
	random *rand.Rand
	finder queries
	field  pathfind.Field
	// change gives a tile a random cost, and fill fills the field from random sources.
	change func(image.Point)
	fill   func() (sources []pathfind.Source, limit int)
}

func (r *trial) tiles(n int) (picked []image.Point) {
	for range n {
		picked = append(picked, r.randomTile(r.random))
	}
	return picked
}

func (r *trial) useFinder() {
	finder := pathfind.New(r.mask(), r.moves)
	r.finder = finder
	r.change = func(p image.Point) {
		r.costs.Set(p, uint8(r.random.IntN(2)))
		finder.Set(p, r.open(p))
	}
	r.fill = func() (sources []pathfind.Source, _ int) {
		tiles := r.tiles(1 + r.random.IntN(3))
		finder.Fill(&r.field, tiles...)
		for _, p := range tiles {
			sources = append(sources, pathfind.Source{At: p})
		}
		return sources, 0
	}
}

func (r *trial) useWeighted(least, most int) {
	cost := func() uint8 { return uint8(least + r.random.IntN(most-least+1)) }
	r.roughen(1+r.random.IntN(6), cost)
	finder := pathfind.NewWeighted(r.costs, r.moves)
	r.finder = finder
	r.change = func(p image.Point) {
		r.costs.Set(p, [...]uint8{0, 0, 1, 255, cost(), cost()}[r.random.IntN(6)])
		finder.Set(p, r.costs.At(p))
	}
	r.fill = func() (sources []pathfind.Source, limit int) {
		spread := [...]int{1, 20, 1000, 200_000, 2_000_000_000}[r.random.IntN(5)]
		for _, p := range r.tiles(1 + r.random.IntN(5)) {
			sources = append(sources, pathfind.Source{At: p, Start: r.random.IntN(spread) - spread/2})
		}
		if r.random.IntN(2) == 0 {
			limit = sources[0].Start + r.random.IntN(20*most) - most
		}
		finder.Fill(&r.field, limit, sources...)
		return sources, limit
	}
}

// forAll runs a check on random maps, and again each time that some tiles change.
func forAll(t *testing.T, width, height *rapid.Generator[int], check func(*trial)) {
	rapid.Check(t, func(t *rapid.T) {
		r := &trial{t: t, random: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
		r.land = randomLand(r.random, width.Draw(t, "width"), height.Draw(t, "height"),
			rapid.SampledFrom([]int{0, 1, 5, 15, 25, 40, 55}).Draw(t, "closed"), rapid.IntRange(0, 6).Draw(t, "blocks"))
		r.moves = allMoves[r.random.IntN(len(allMoves))]
		if r.random.IntN(2) == 0 {
			r.useFinder()
		} else {
			costs := rapid.SampledFrom([][2]int{{1, 9}, {1, 1}, {3, 4}, {1, 255}, {250, 255}}).Draw(t, "costs")
			r.useWeighted(costs[0], costs[1])
		}
		for range 3 {
			check(r)
			for _, p := range r.tiles(r.random.IntN(12)) {
				r.change(p)
			}
		}
	})
}

var small = rapid.IntRange(1, 14)

func (r *trial) checkPaths() {
	from := r.randomTile(r.random)
	costs := r.costsFrom(from)
	for _, to := range r.tiles(40) {
		path, found := r.finder.AppendPath(nil, from, to)
		r.checkPath(path, found, from, to, costs.At(to))
	}
}

func (r *trial) checkPath(path []image.Point, found bool, from, to image.Point, want float64) {
	if found == math.IsInf(want, 1) || found != (len(path) > 0) {
		r.t.Fatalf("moves %d, %v to %v: %v (%t), want a cost of %v", r.moves, from, to, path, found, want)
	}
	if found && (math.Abs(r.pathCost(path)-want) > 1e-6 || path[0] != from || path[len(path)-1] != to) {
		r.t.Fatalf("moves %d, %v to %v: %v costs %v, want %v", r.moves, from, to, path, r.pathCost(path), want)
	}
}

func (r *trial) checkField(sources []pathfind.Source, limit int) {
	values := r.values(sources)
	for p := range grid.Points(r.costs.Bounds().Inset(-1)) {
		want := values.At(p)
		reachable := r.open(p) && !math.IsInf(want, 1) && (limit == 0 || want <= float64(limit))
		if !reachable {
			want = 0
		}
		if got, ok := r.field.At(p); ok != reachable || got != int(want) {
			r.t.Fatalf("moves %d, limit %d, %v to %v: %d (%t), want %v (%t)", r.moves, limit, p, sources, got, ok, want, reachable)
		}
	}
}

func TestPathsAndFieldsMatchTheReference(t *testing.T) {
	// With the border of two, these put a row's end on each side of a load's.
	nearAWord := rapid.SampledFrom([]int{54, 55, 56, 57, 61, 62, 63, 64, 65, 66, 113, 127, 128, 129})
	for name, sides := range map[string][2]*rapid.Generator[int]{
		"small": {small, small}, "wide": {nearAWord, small}, "tall": {small, nearAWord}, "large": {nearAWord, rapid.IntRange(33, 36)},
	} {
		t.Run(name, func(t *testing.T) {
			forAll(t, sides[0], sides[1], func(r *trial) {
				r.checkField(r.fill())
				r.checkPaths()
			})
		})
	}
}

// A field is stored in strips from 600 tiles a side.
func TestLargeFieldsMatchTheReference(t *testing.T) {
	for i, width := range []int{599, 600, 605, 606, 607} {
		r := &trial{t: t, random: rand.New(rand.NewPCG(1, uint64(i)))}
		r.land = randomLand(r.random, width, 600, 20, 30)
		r.moves = allMoves[i%len(allMoves)]
		if i == 2 {
			r.useWeighted(250, 255)
		} else {
			r.useFinder()
		}
		r.fill()
		for _, p := range r.tiles(100) {
			r.change(p)
		}
		r.checkField(r.fill())
	}
}

func TestAPathBesideIsThePathIfTheGoalWereOpen(t *testing.T) {
	forAll(t, small, small, func(r *trial) {
		from := r.randomTile(r.random)
		for _, to := range r.tiles(8) {
			path, found := r.finder.AppendPathBeside(nil, from, to)
			if found && from != to {
				path = append(path, to)
			}
			was := r.costs.At(to)
			if was == 0 && r.open(from) {
				r.costs.Set(to, r.cheapest())
			}
			r.checkPath(path, found, from, to, r.costsFrom(from).At(to))
			r.costs.Set(to, was)
		}
		r.checkPaths()
		r.checkField(r.fill())
	})
}

func (r *trial) cheapest() uint8 {
	least := uint8(255)
	for p := range grid.Points(r.costs.Bounds()) {
		if r.open(p) {
			least = min(least, r.costs.At(p))
		}
	}
	return least
}

func TestRegionsMatchTheReference(t *testing.T) {
	forAll(t, small, small, func(r *trial) {
		checkConnected := func(from image.Point, regions *grid.Grid[int]) {
			costs := r.costsFrom(from)
			for _, to := range r.tiles(20) {
				want := !math.IsInf(costs.At(to), 1)
				if r.finder.Connected(from, to) != want {
					r.t.Fatalf("%v and %v: want connected to be %t", from, to, want)
				}
				if regions != nil && (r.open(to) && regions.At(from) == regions.At(to)) != want {
					r.t.Fatalf("%v is in region %d and %v in %d", from, regions.At(from), to, regions.At(to))
				}
			}
		}
		checkConnected(r.randomTile(r.random), nil)
		regions, count := r.finder.Regions()
		checkConnected(r.randomTile(r.random), regions)
		r.checkPaths()

		highest := 0
		for p := range grid.Points(regions.Bounds()) {
			if region := regions.At(p); region > highest+1 || r.open(p) != (region > 0) {
				r.t.Fatalf("%v is in region %d, after %d regions", p, region, highest)
			}
			highest = max(highest, regions.At(p))
		}
		if count != highest {
			r.t.Fatalf("a count of %d for %d regions", count, highest)
		}
	})
}

func TestStepCostsMatchTheReference(t *testing.T) {
	forAll(t, small, small, func(r *trial) {
		for _, from := range r.tiles(5) {
			for way := range grid.NorthWest + 2 {
				got, want := r.finder.StepCost(from, way), r.fieldStep(from, way.Step(from))
				if r.open(from) && got != int(want) && (got != 0 || !math.IsInf(want, 1)) {
					r.t.Fatalf("moves %d: %v from %v costs %d, want %v", r.moves, way, from, got, want)
				}
			}
		}
	})
}

// checkDescent walks down from tiles. Each walk must end on a source, and cost
// what the field says.
func (r *trial) checkDescent(sources []pathfind.Source) {
	for _, from := range r.tiles(10) {
		want, reachable := r.field.At(from)
		at, paid := from, 0.0
		for way, ok := r.finder.Downhill(&r.field, at, nil); ok; way, ok = r.finder.Downhill(&r.field, at, nil) {
			paid += r.fieldStep(at, way.Step(at))
			at = way.Step(at)
		}
		least := math.Inf(1)
		for _, source := range sources {
			if source.At == at {
				least = min(least, paid+float64(source.Start))
			}
		}
		if reachable && least != float64(want) || !reachable && at != from {
			r.t.Fatalf("moves %d: from %v to %v comes to %v, want %d (%t)", r.moves, from, at, least, want, reachable)
		}
	}
}

func TestDownhillTakesACheapestWayToASource(t *testing.T) {
	forAll(t, small, small, func(r *trial) {
		sources, _ := r.fill()
		r.checkDescent(sources)
	})
}

func TestFleeMapsMatchTheReference(t *testing.T) {
	forAll(t, small, small, func(r *trial) {
		r.fill()
		var values []int
		for p := range grid.Points(r.costs.Bounds()) {
			if value, reached := r.field.At(p); reached {
				values = append(values, value)
			}
		}
		farthest := 0
		if len(values) > 0 {
			farthest = slices.Max(values)
		}
		var sources []pathfind.Source
		for p := range grid.Points(r.costs.Bounds()) {
			value, reached := r.field.At(p)
			if !reached {
				value = farthest + 1
			}
			sources = append(sources, pathfind.Source{At: p, Start: int(int64(value) * -12 / 10)})
		}
		r.finder.Flee(&r.field, &r.field)
		r.checkField(sources, 0)
		r.checkDescent(sources)
	})
}
