package dungeon_test

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// mustKeepPromises also checks that the ladder is in nobody's way, and that no
// open tile touches bare stone.
func mustKeepPromises(t *rapid.T, m *dungeon.Map, err error) {
	if err != nil {
		t.Fatal(err)
	}
	if err := brokenPromise(m); err != nil {
		t.Fatal(err, picture(m))
	}
	if _, count := regions(walkableTiles(m)); count != 1 {
		t.Fatal("the ladder blocks a way", picture(m))
	}
	for _, p := range tilesOf(m, dungeon.Stone) {
		if slices.ContainsFunc(eightWays, func(way image.Point) bool { return m.Terrain.At(p.Add(way)).Passable() }) {
			t.Fatal("no wall at", p, picture(m))
		}
	}
}

func TestCellularKeepsThePromisesUnderAnyRule(t *testing.T) {
	rule := rapid.Custom(func(t *rapid.T) dungeon.CellularRule {
		return dungeon.CellularRule{
			Passes: rapid.IntRange(0, 3).Draw(t, "passes"), AtLeast: rapid.IntRange(0, 10).Draw(t, "least"),
			FewerThan: rapid.IntRange(0, 25).Draw(t, "fewer"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		m, err := dungeon.Cellular(dungeon.CellularOptions{
			Width: rapid.IntRange(5, 140).Draw(t, "width"), Height: rapid.IntRange(5, 30).Draw(t, "height"),
			Seed: rapid.Uint64().Draw(t, "seed"), FillPercent: rapid.IntRange(0, 99).Draw(t, "fill"),
			Rules: rapid.SliceOfN(rule, 0, 3).Draw(t, "rules"), MinRegion: rapid.IntRange(0, 500).Draw(t, "region"),
		})
		mustKeepPromises(t, m, err)
	})
}

func TestCellularKeepsLargePocketsAndDigsLittle(t *testing.T) {
	for seed := range uint64(30) {
		var smoothed, shown *dungeon.Map
		watch := func(m *dungeon.Map) { smoothed, shown = shown, clone(m) }
		m, err := dungeon.Cellular(dungeon.CellularOptions{Width: 130, Height: 30, Seed: seed, FillPercent: 55, Watch: watch})
		if err != nil {
			t.Fatal(err)
		}
		pocket, _ := regions(openTiles(smoothed))
		size, open := map[int]int{}, map[int]int{}
		for p := range grid.Points(pocket.Bounds()) {
			size[pocket.At(p)]++
			if m.Terrain.At(p).Clear() {
				open[pocket.At(p)]++
			}
		}
		dug := 0
		for number, tiles := range size {
			if number == 0 || tiles < 12 {
				dug += open[number]
			} else if open[number] != tiles {
				t.Fatalf("seed %d: a pocket of %d has %d left", seed, tiles, open[number])
			}
		}
		start, _ := m.Start()
		depth, steps := walk(openTiles(m), fourWays, start), stepsToExit(m)
		for _, p := range tilesOf(m, dungeon.Floor) {
			if depth.At(p)-1 > steps {
				t.Fatalf("seed %d: %v is farther than the ladder", seed, p)
			}
		}
		if dug > 8*len(size) {
			t.Errorf("seed %d: %d tiles of tunnel for %d pockets", seed, dug, len(size)-1)
		}
	}
}

func TestAMazeIsATreeUntilItIsGivenLoops(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 10).Draw(t, "passage")
		side, percent := rapid.IntRange(2*width+3, 60), rapid.SampledFrom([]int{0, 30, 100})
		o := dungeon.MazeOptions{
			Width: side.Draw(t, "width"), Height: side.Draw(t, "height"), Seed: rapid.Uint64().Draw(t, "seed"),
			PassageWidth: width, BranchPercent: percent.Draw(t, "branch"), LoopPercent: percent.Draw(t, "loop"),
		}
		m, err := dungeon.Maze(o)
		mustKeepPromises(t, m, err)
		cells, ways, deadEnds := image.Pt(o.Width-1, o.Height-1).Div(width+1), 0, 0
		for cell := range grid.Points(image.Rectangle{Max: cells}) {
			corner, here := cell.Mul(width+1).Add(image.Pt(1, 1)), 0
			for _, gap := range []image.Point{{-1, 0}, {0, -1}, {width, 0}, {0, width}} {
				if m.Terrain.At(corner.Add(gap)).Clear() {
					here++
				}
			}
			if ways += here; here == 1 {
				deadEnds++
			}
		}
		if o.LoopPercent == 0 && ways/2 != cells.X*cells.Y-1 || o.LoopPercent == 100 && deadEnds > 0 {
			t.Fatal(ways/2, "ways and", deadEnds, "dead ends", picture(m))
		}
	})
}

func TestPartitionKeepsItsRoomsApartAndInSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := rapid.IntRange(4, 20).Draw(t, "low")
		high, side := rapid.IntRange(2*low-2, 40).Draw(t, "high"), rapid.IntRange(low, 70)
		m, err := dungeon.Partition(dungeon.PartitionOptions{
			Width: side.Draw(t, "width"), Height: side.Draw(t, "height"), Seed: rapid.Uint64().Draw(t, "seed"),
			MinRoomSide: low, MaxRoomSide: high, WingSide: rapid.IntRange(0, 80).Draw(t, "wing"),
		})
		mustKeepPromises(t, m, err)
		for i, floor := range m.Rooms {
			room := floor.Inset(-1)
			if min(room.Dx(), room.Dy()) < low || max(room.Dx(), room.Dy()) > high || slices.ContainsFunc(m.Rooms[:i], room.Overlaps) {
				t.Fatal("bad size or place:", room, picture(m))
			}
			for p := range grid.Points(room) {
				if m.Terrain.At(p).Clear() != p.In(floor) {
					t.Fatal(m.Terrain.At(p), "at", p, picture(m))
				}
			}
		}
	})
}

func TestNoOneCorridorPartsTheRoomsOfLoops(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(11, 50)
		o := dungeon.LoopsOptions{
			Width: side.Draw(t, "width"), Height: side.Draw(t, "height"), Seed: rapid.Uint64().Draw(t, "seed"),
			Spacing: rapid.IntRange(5, 40).Draw(t, "spacing"), SideRoomPercent: 100,
		}
		m, err := dungeon.Loops(o)
		mustKeepPromises(t, m, err)
		o.SideRoomPercent = -1
		m, err = dungeon.Loops(o)
		mustKeepPromises(t, m, err)
		open := openTiles(m)
		for _, door := range tilesOf(m, dungeon.Door) {
			open.Set(door, false)
			if _, count := regions(open); count != 1 {
				t.Fatal("there is no way round", door, picture(m))
			}
			open.Set(door, true)
		}
	})
}

func TestDefaultsAreAsDocumented(t *testing.T) {
	made := func(m *dungeon.Map, err error) *dungeon.Map {
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	rules := []dungeon.CellularRule{{Passes: 4, AtLeast: 5, FewerThan: 3}, {Passes: 3}}
	for name, pair := range map[string][2]*dungeon.Map{
		"cellular":  {made(cellular(request{})), made(dungeon.Cellular(dungeon.CellularOptions{Width: 80, Height: 50, FillPercent: 48, MinRegion: 12, Rules: rules}))},
		"maze":      {made(maze(request{})), made(dungeon.Maze(dungeon.MazeOptions{Width: 80, Height: 50, PassageWidth: 1}))},
		"partition": {made(partition(request{})), made(dungeon.Partition(dungeon.PartitionOptions{Width: 80, Height: 50, MinRoomSide: 5, MaxRoomSide: 14, WingSide: 30}))},
		"loops":     {made(loops(request{})), made(dungeon.Loops(dungeon.LoopsOptions{Width: 80, Height: 50, Spacing: 12, SideRoomPercent: 50}))},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("%s has other defaults", name)
		}
	}
}
