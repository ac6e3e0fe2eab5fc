package dungeon_test

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"image"
	"iter"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	_ "github.com/binday-game/binday/internal/testkit/seeded"
)

var seeds = flag.Int("seeds", 200, "how many maps of each generator the sweeps make")

// request is the options that generators share. Only rooms and walker take a count of rooms.
type request struct {
	width, height, rooms int
	seed                 uint64
	watch                func(*dungeon.Map)
}

type generator func(request) (*dungeon.Map, error)

func rooms(r request) (*dungeon.Map, error) {
	return dungeon.Rooms(dungeon.RoomsOptions{Width: r.width, Height: r.height, Rooms: r.rooms, Seed: r.seed, Watch: r.watch})
}

func walker(r request) (*dungeon.Map, error) {
	return dungeon.Walker(dungeon.WalkerOptions{Width: r.width, Height: r.height, Rooms: r.rooms, Seed: r.seed, Watch: r.watch})
}

func cellular(r request) (*dungeon.Map, error) {
	return dungeon.Cellular(dungeon.CellularOptions{Width: r.width, Height: r.height, Seed: r.seed, Watch: r.watch})
}

func maze(r request) (*dungeon.Map, error) {
	return dungeon.Maze(dungeon.MazeOptions{Width: r.width, Height: r.height, Seed: r.seed, Watch: r.watch})
}

func partition(r request) (*dungeon.Map, error) {
	return dungeon.Partition(dungeon.PartitionOptions{Width: r.width, Height: r.height, Seed: r.seed, Watch: r.watch})
}

func loops(r request) (*dungeon.Map, error) {
	return dungeon.Loops(dungeon.LoopsOptions{Width: r.width, Height: r.height, Seed: r.seed, Watch: r.watch})
}

var generators = []struct {
	name     string
	generate generator
	smallest int
}{
	{"rooms", rooms, 9}, {"walker", walker, 5}, {"cellular", cellular, 5},
	{"maze", maze, 5}, {"partition", partition, 5}, {"loops", loops, 11},
}

func forEach(t *testing.T, test func(*testing.T, generator)) {
	t.Helper()
	for _, g := range generators {
		t.Run(g.name, func(t *testing.T) { t.Parallel(); test(t, g.generate) })
	}
}

// forBoth tests the two generators that take a count of rooms.
func forBoth(t *testing.T, test func(*testing.T, generator)) {
	t.Helper()
	t.Run("rooms", func(t *testing.T) { t.Parallel(); test(t, rooms) })
	t.Run("walker", func(t *testing.T) { t.Parallel(); test(t, walker) })
}

// brokenPromise checks what every generator promises, with a flood fill of its own.
func brokenPromise(m *dungeon.Map) error {
	bounds := m.Terrain.Bounds()
	start, hasStart := m.Start()
	exit, hasExit := m.Exit()
	if !hasStart || !hasExit || start == exit || m.Terrain.At(start) != dungeon.Floor {
		return errors.New("start and exit are not two open tiles")
	}
	reached := grid.NewMask(bounds.Dx(), bounds.Dy())
	for stack := []image.Point{start}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if m.Passable(m.Terrain.At(p)) && !reached.At(p) {
			reached.Set(p, true)
			for _, d := range grid.Directions() {
				stack = append(stack, d.Step(p))
			}
		}
	}
	for p := range grid.Points(bounds) {
		if m.Passable(m.Terrain.At(p)) && (!reached.At(p) || !p.In(bounds.Inset(1))) {
			return fmt.Errorf("%v is cut off or on the border", p)
		}
	}
	return nil
}

func mustMake(t *testing.T, generate generator, r request) *dungeon.Map {
	t.Helper()
	m, err := generate(r)
	if err == nil {
		err = brokenPromise(m)
	}
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return m
}

func sweep(t *testing.T, generate generator, maps int) {
	for seed := range maps {
		m := mustMake(t, generate, request{width: 20 + seed%101, height: 20 + seed%31, seed: uint64(seed)})
		exit, _ := m.Exit()
		for _, way := range grid.Directions() {
			if m.Terrain.At(way.Step(exit)) == dungeon.Door {
				t.Fatalf("seed %d: the ladder blocks a door", seed)
			}
		}
	}
}

func TestTenThousandMapsAreClosedAndConnected(t *testing.T) {
	forBoth(t, func(t *testing.T, generate generator) { sweep(t, generate, 10000) })
}

func TestSweepOfEveryGenerator(t *testing.T) {
	forEach(t, func(t *testing.T, generate generator) { sweep(t, generate, *seeds) })
}

func TestSmallSizesWorkOrGiveTheSmallest(t *testing.T) {
	for _, g := range generators {
		smallest, generate := g.smallest, g.generate
		for size := range grid.Points(image.Rect(1, 1, 21, 21)) {
			r := request{width: size.X, height: size.Y, seed: uint64(size.X * size.Y)}
			if min(size.X, size.Y) >= smallest {
				mustMake(t, generate, r)
			} else if _, err := generate(r); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("smallest is %dx%d", smallest, smallest)) {
				t.Errorf("%s, %v: %v", g.name, size, err)
			}
		}
	}
}

func TestLargeMapsGetAllTheirRooms(t *testing.T) {
	forBoth(t, func(t *testing.T, generate generator) {
		for _, count := range []int{1, 2, 3, 5, 9, 1000} {
			if m := mustMake(t, generate, request{width: 800, height: 240, rooms: count, seed: uint64(count)}); len(m.Rooms) != count {
				t.Errorf("%d rooms, want %d", len(m.Rooms), count)
			}
		}
	})
}

func TestACrowdedMapGetsTheRoomsThatFit(t *testing.T) {
	if m := mustMake(t, rooms, request{width: 12, height: 12, rooms: 50}); len(m.Rooms) != 1 {
		t.Errorf("%d rooms in a space that holds one", len(m.Rooms))
	}
}

func TestGeneratorsSteppedInTurnShareNothing(t *testing.T) {
	forEach(t, func(t *testing.T, generate generator) {
		steps := func(yield func(*dungeon.Map) bool) {
			_, _ = generate(request{seed: 5, watch: func(m *dungeon.Map) { yield(m) }})
		}
		nextA, _ := iter.Pull(steps)
		nextB, _ := iter.Pull(steps)
		var last *dungeon.Map
		for more := true; more; {
			a, ok := nextA()
			if b, _ := nextB(); !reflect.DeepEqual(a, b) {
				t.Fatal("the two maps differ")
			}
			more = ok
			if ok {
				last = a
			}
		}
		if !reflect.DeepEqual(last, mustMake(t, generate, request{seed: 5})) {
			t.Error("watching changed the map")
		}
	})
}

func TestTheWholeSeedCounts(t *testing.T) {
	forEach(t, func(t *testing.T, generate generator) {
		if reflect.DeepEqual(mustMake(t, generate, request{seed: 1}), mustMake(t, generate, request{seed: 1<<32 + 1})) {
			t.Error("seeds 1 and 2^32+1 give the same map")
		}
	})
}

func TestBadOptionsAreNamed(t *testing.T) {
	fail := func(_ *dungeon.Map, err error) string { return fmt.Sprint(err) }
	for _, c := range []struct{ got, want string }{
		{fail(rooms(request{width: 900000, height: 900000})), "largest is 4096x4096"},
		{fail(walker(request{width: math.MaxInt, height: math.MaxInt})), "largest is 4096x4096"},
		{fail(rooms(request{width: -3})), "too small"},
		{fail(rooms(request{rooms: -1})), "Rooms is -1"},
		{fail(walker(request{rooms: math.MaxInt})), "Rooms is"},
		{fail(dungeon.Rooms(dungeon.RoomsOptions{MinRoomSide: 2})), "MinRoomSide is 2"},
		{fail(dungeon.Rooms(dungeon.RoomsOptions{MinRoomSide: 9, MaxRoomSide: 6})), "MaxRoomSide is 6"},
		{fail(dungeon.Walker(dungeon.WalkerOptions{MinWalk: 9, MaxWalk: 6})), "MaxWalk is 6"},
		{fail(dungeon.Walker(dungeon.WalkerOptions{LargeRoom: -1})), "LargeRoom is -1"},
		{fail(dungeon.Walker(dungeon.WalkerOptions{SpawnPercent: 101})), "SpawnPercent is 101"},
		{fail(cellular(request{width: math.MaxInt, height: 9})), "largest is 4096x4096"},
		{fail(maze(request{height: math.MinInt})), "too small"},
		{fail(partition(request{width: 4097})), "largest is 4096x4096"},
		{fail(loops(request{width: math.MaxInt, height: math.MaxInt})), "largest is 4096x4096"},
		{fail(dungeon.Cellular(dungeon.CellularOptions{FillPercent: 100})), "FillPercent is 100"},
		{fail(dungeon.Cellular(dungeon.CellularOptions{MinRegion: -1})), "MinRegion is -1"},
		{fail(dungeon.Cellular(dungeon.CellularOptions{Rules: []dungeon.CellularRule{{}, {AtLeast: 11}}})), "Rules[1].AtLeast is 11"},
		{fail(dungeon.Cellular(dungeon.CellularOptions{Rules: []dungeon.CellularRule{{FewerThan: 26}}})), "Rules[0].FewerThan is 26"},
		{fail(dungeon.Cellular(dungeon.CellularOptions{Rules: []dungeon.CellularRule{{Passes: math.MaxInt}}})), "Rules[0].Passes is"},
		{fail(dungeon.Cellular(dungeon.CellularOptions{Rules: make([]dungeon.CellularRule, 101)})), "more than 100 passes"},
		{fail(dungeon.Maze(dungeon.MazeOptions{PassageWidth: math.MaxInt})), "PassageWidth is"},
		{fail(dungeon.Maze(dungeon.MazeOptions{PassageWidth: 10, Width: 22})), "smallest is 23x23"},
		{fail(dungeon.Maze(dungeon.MazeOptions{BranchPercent: -1})), "BranchPercent is -1"},
		{fail(dungeon.Maze(dungeon.MazeOptions{LoopPercent: 101})), "LoopPercent is 101"},
		{fail(dungeon.Partition(dungeon.PartitionOptions{MinRoomSide: math.MaxInt})), "MinRoomSide is"},
		{fail(dungeon.Partition(dungeon.PartitionOptions{MinRoomSide: 9, MaxRoomSide: 15})), "MaxRoomSide is 15, and must be from 16"},
		{fail(dungeon.Partition(dungeon.PartitionOptions{WingSide: -1})), "WingSide is -1"},
		{fail(dungeon.Loops(dungeon.LoopsOptions{Spacing: 4})), "Spacing is 4"},
		{fail(dungeon.Loops(dungeon.LoopsOptions{SideRoomPercent: 101})), "SideRoomPercent is 101"},
	} {
		if !strings.Contains(c.got, c.want) {
			t.Errorf("error %q does not say %q", c.got, c.want)
		}
	}
}

func TestRoomsKeepTheirSizesGapsAndWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := rapid.IntRange(4, 40).Draw(t, "low")
		high, side := rapid.IntRange(low, 40).Draw(t, "high"), rapid.IntRange(low+4, 130)
		m, err := dungeon.Rooms(dungeon.RoomsOptions{
			Width: side.Draw(t, "width"), Height: side.Draw(t, "height"), Seed: rapid.Uint64().Draw(t, "seed"),
			Rooms: rapid.IntRange(1, 200).Draw(t, "rooms"), MinRoomSide: low, MaxRoomSide: high,
		})
		if err != nil || brokenPromise(m) != nil {
			t.Fatal(err, brokenPromise(m))
		}
		for i, floor := range m.Rooms {
			room := floor.Inset(-1)
			if min(room.Dx(), room.Dy()) < low || max(room.Dx(), room.Dy()) > high || !room.In(m.Terrain.Bounds().Inset(2)) {
				t.Fatalf("room %v has a bad size or place", room)
			}
			for _, other := range m.Rooms[:i] {
				if other.Inset(-2).Overlaps(room) {
					t.Fatalf("rooms %v and %v touch", floor, other)
				}
			}
			for p := range grid.Points(room) {
				corner := (p.X < floor.Min.X || p.X >= floor.Max.X) && (p.Y < floor.Min.Y || p.Y >= floor.Max.Y)
				if tile := m.Terrain.At(p); !p.In(floor) && tile != dungeon.Wall && (corner || tile != dungeon.Door) {
					t.Fatalf("the wall of %v has %v at %v", room, tile, p)
				}
			}
		}
	})
}

func TestWalkerWallsEveryFloorAndSpawnsOnFreeTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side, room := rapid.IntRange(5, 50), rapid.IntRange(1, 9)
		m, err := dungeon.Walker(dungeon.WalkerOptions{
			Width: side.Draw(t, "width"), Height: side.Draw(t, "height"), Seed: rapid.Uint64().Draw(t, "seed"),
			MaxWalk: rapid.IntRange(1, 30).Draw(t, "walk"), SmallRoom: room.Draw(t, "small"), LargeRoom: room.Draw(t, "large"),
		})
		if err != nil || brokenPromise(m) != nil {
			t.Fatal(err, brokenPromise(m))
		}
		for p := range grid.Points(m.Terrain.Bounds()) {
			touchesFloor := false
			for near := range grid.Points(image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2)) {
				touchesFloor = touchesFloor || m.Terrain.At(near).Clear()
			}
			if (m.Terrain.At(p) == dungeon.Stone) == touchesFloor {
				t.Fatalf("%v at %v", m.Terrain.At(p), p)
			}
		}
		taken := map[image.Point]bool{}
		for _, object := range m.Objects {
			if taken[object.At] || m.Terrain.At(object.At) != dungeon.Floor {
				t.Fatalf("%v is not on free floor", object)
			}
			taken[object.At] = true
		}
	})
}

func TestSpawnPercentChangesOnlyTheSpawns(t *testing.T) {
	none, _ := dungeon.Walker(dungeon.WalkerOptions{SpawnPercent: -1})
	half, _ := dungeon.Walker(dungeon.WalkerOptions{})
	all, _ := dungeon.Walker(dungeon.WalkerOptions{SpawnPercent: 100})
	if len(none.Objects) != 1 || len(half.Objects) <= 1 || len(all.Objects) <= len(half.Objects) || !reflect.DeepEqual(none.Terrain, all.Terrain) {
		t.Errorf("%d, %d and %d objects, or the cave changed", len(none.Objects), len(half.Objects), len(all.Objects))
	}
}

// checkCatalogue compares a line for each of 25 requests with those in a file.
func checkCatalogue(t *testing.T, path string, smallest int, line func(request) string) {
	t.Parallel()
	sizes := []image.Point{{80, 50}, {30, 30}, {38, 20}, {smallest, smallest}, {250, 130}}
	var catalogue strings.Builder
	for i := range 25 {
		r := request{width: sizes[i%5].X, height: sizes[i%5].Y, seed: uint64(i)}
		if i >= 15 {
			r.seed = math.MaxUint64 >> (4 * (i - 15))
		}
		fmt.Fprintf(&catalogue, "seed %d size %dx%d %s\n", r.seed, r.width, r.height, line(r))
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != catalogue.String() {
		t.Errorf("maps differ from %s (%v):\n%s", path, err, catalogue.String())
	}
}

func TestSeedCatalogue(t *testing.T) {
	checkCatalogue(t, "testdata/catalogue.txt", 9, func(r request) string {
		return fmt.Sprintf("rooms %x walker %x", digest(mustMake(t, rooms, r)), digest(mustMake(t, walker, r)))
	})
}

func TestSeedCatalogueOfTheOtherGenerators(t *testing.T) {
	checkCatalogue(t, "testdata/catalogue_generators.txt", 11, func(r request) string {
		var words []string
		for _, g := range generators[2:] {
			words = append(words, fmt.Sprintf("%s %x", g.name, digest(mustMake(t, g.generate, r))))
		}
		return strings.Join(words, " ")
	})
}

// The generators take turns, and each step works on what the one before left.
func TestSeedCatalogueOfSteps(t *testing.T) {
	turn := 0
	checkCatalogue(t, "testdata/catalogue_steps.txt", 20, func(r request) string {
		g := generators[turn%len(generators)]
		turn++
		m, words := mustMake(t, g.generate, r), []string{g.name}
		// A wall across the map gives Join something to do.
		for y := range r.height {
			if p := image.Pt(r.width/3, y); m.Terrain.At(p) == dungeon.Floor && !slices.ContainsFunc(m.Objects, func(o dungeon.Object) bool { return o.At == p }) {
				m.Terrain.Set(p, dungeon.Wall)
			}
		}
		for _, step := range usualSteps[:len(usualSteps)-1] {
			failed := step.apply(m, r.seed) != nil
			words = append(words, fmt.Sprintf("%s %x", step.name, digest(m))+map[bool]string{true: " failed"}[failed])
		}
		graph, err := m.Graph()
		if err != nil {
			t.Fatal(err)
		}
		sum := sha256.Sum256(fmt.Append(nil, graph.Rooms, graph.Links))
		return fmt.Sprintf("%s Graph %x", strings.Join(words, " "), sum[:8])
	})
}

func digest(m *dungeon.Map) []byte {
	var facts []byte
	for p := range grid.Points(m.Terrain.Bounds()) {
		facts = append(facts, byte(m.Terrain.At(p)))
	}
	for _, object := range m.Objects {
		facts = fmt.Append(facts, object.Kind, object.At)
	}
	sum := sha256.Sum256(fmt.Append(facts, m.Rooms))
	return sum[:8]
}

func TestWideWalksLeaveNoPassageOfOneTile(t *testing.T) {
	for seed := range uint64(50) {
		m, err := dungeon.Walker(dungeon.WalkerOptions{Width: 20, Height: 14, Seed: seed, Rooms: 8, WalkWidth: 2})
		if err != nil {
			t.Fatal(err)
		}
		for p := range grid.Points(m.Terrain.Bounds()) {
			open := func(dx, dy int) bool { return m.Terrain.At(p.Add(image.Pt(dx, dy))).Clear() }
			if open(0, 0) && (!open(-1, 0) && !open(1, 0) || !open(0, -1) && !open(0, 1)) {
				t.Fatalf("seed %d is narrow at %v", seed, p)
			}
		}
	}
}
