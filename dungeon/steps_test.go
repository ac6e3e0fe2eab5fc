package dungeon_test

import (
	"fmt"
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

func mustBecome(t *testing.T, m *dungeon.Map, err error, rows ...string) {
	t.Helper()
	if err != nil || !slices.Equal(rowsOf(m), rows) {
		t.Errorf("got%serror %v, want\n%s", picture(m), err, strings.Join(rows, "\n"))
	}
}

func TestJoinDigsTheShortestTunnelAndWallsIt(t *testing.T) {
	m := drawn(
		"###   ###",
		"#@#   #.#",
		"###   ###")
	mustBecome(t, m, m.Join(),
		"#########",
		"#@......#",
		"#########")
}

func TestJoinGoesRoundTheGamesOwnTerrain(t *testing.T) {
	m := drawn(
		"#####",
		"#@=.#",
		"#####",
		"#####")
	mustBecome(t, m, m.Join(),
		"#####",
		"#@=.#",
		"#...#",
		"#####")
}

func hall(width, height int) *dungeon.Map {
	wall, floor := strings.Repeat("#", width), "#"+strings.Repeat(".", width-2)+"#"
	return drawn(slices.Concat([]string{wall}, slices.Repeat([]string{floor}, height-2), []string{wall})...)
}

func TestStampTurnsAndMirrorsTerrainAndObjects(t *testing.T) {
	for facing, want := range []string{
		"$~=/..#", ".$/.~/#=", "#../=~$", "=#/~./$.",
		"=~$/#..", "#=/.~/.$", "..#/$~=", "$./~./=#",
	} {
		m, vault := hall(9, 9), drawn("$~=", "..#")
		area, err := m.Stamp(vault, dungeon.StampOptions{At: &image.Point{3, 3}, Turns: facing % 4, Mirror: facing >= 4})
		var got []string
		for _, row := range rowsOf(m)[area.Min.Y:area.Max.Y] {
			got = append(got, row[area.Min.X:area.Max.X])
		}
		if err != nil || strings.Join(got, "/") != want || !reflect.DeepEqual(vault, drawn("$~=", "..#")) {
			t.Errorf("facing %d gives %q, want %q, or changes the vault: %v", facing, got, want, err)
		}
	}
}

func TestAnyFacingGivesAllEight(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(60) {
		m := hall(9, 9)
		if _, err := m.Stamp(drawn("$~=", "..#"), dungeon.StampOptions{Seed: seed, At: &image.Point{3, 3}, AnyFacing: true}); err != nil {
			t.Fatal(err)
		}
		seen[picture(m)] = true
	}
	if len(seen) != 8 {
		t.Errorf("%d facings", len(seen))
	}
}

func TestAVaultBringsItsStartLadderAndKindsOfTerrain(t *testing.T) {
	m := drawn(
		"#########",
		"#@=....>#",
		"#.......#",
		"#.......#",
		"#########")
	_, err := m.Stamp(drawn("@~ >="), dungeon.StampOptions{At: &image.Point{2, 3}})
	mustBecome(t, m, err,
		"#########",
		"#.=.....#",
		"#.......#",
		"#.@~.>=.#",
		"#########")
	if !slices.Equal(m.TileKinds, []dungeon.TileKind{water, swamp}) || len(m.Objects) != 1 {
		t.Errorf("kinds %v, objects %v", m.TileKinds, m.Objects)
	}
}

func TestAVaultAcrossTheOnlyWayGetsAWayRound(t *testing.T) {
	m := drawn(
		"#########",
		"#@.....>#",
		"#########",
		"#########",
		"#########")
	_, err := m.Stamp(drawn("|$|", "###"), dungeon.StampOptions{At: &image.Point{3, 1}})
	mustBecome(t, m, err,
		"#########",
		"#@.|$|.>#",
		"##.###.##",
		"##.....##",
		"#########")
}

func TestALakeLeavesACausewayUnlessItCanBeWaded(t *testing.T) {
	for kind, middle := range map[dungeon.TileKind]string{water: "#@.....>#", swamp: "#@~~~~~>#"} {
		m := drawn(
			"#########",
			"##.....##",
			"#@.....>#",
			"##.....##",
			"#########")
		lake := "##" + strings.Repeat(string(kind.Glyph), 5) + "##"
		mustBecome(t, m, m.Flood(kind, dungeon.FloodOptions{Tiles: 99}), "#########", lake, middle, lake, "#########")
	}
}

func TestALakeHasTheSizeAndPlaceAskedFor(t *testing.T) {
	m, spring := hall(40, 40), image.Pt(12, 30)
	err := m.Flood(swamp, dungeon.FloodOptions{Tiles: 100, At: &spring})
	if lake := tilesOf(m, dungeon.FirstOwnTile); err != nil || len(lake) != 100 || !slices.Contains(lake, spring) {
		t.Error(err, picture(m))
	}
}

func TestMoveExitTakesOnlyLaddersThatAreTooNear(t *testing.T) {
	m := drawn(">..@....>..")
	mustBecome(t, m, m.MoveExit(dungeon.ExitOptions{MinSteps: 5}), "...@....>..")
	mustBecome(t, m, m.MoveExit(dungeon.ExitOptions{MinSteps: 6}), "...@......>")
	m = drawn("..@>.....|..")
	mustBecome(t, m, m.MoveExit(dungeon.ExitOptions{}), ">.@......|..")
}

func TestTheDefaultExitIsAsFarAsItCanBe(t *testing.T) {
	m := drawn("..@.......$")
	mustBecome(t, m, m.MoveExit(dungeon.ExitOptions{}), ">.@.......$")
}

func TestEveryDefaultMapCanHaveItsExit25StepsAway(t *testing.T) {
	t.Parallel()
	near := map[uint64]int{}
	for seed := range uint64(500) {
		m, _ := rooms(request{seed: seed})
		before, steps := clone(m), stepsToExit(m)
		err := m.MoveExit(dungeon.ExitOptions{MinSteps: 25})
		if steps >= 25 {
			if err != nil || !reflect.DeepEqual(m, before) {
				t.Fatalf("seed %d was far enough, and has changed: %v", seed, err)
			}
			continue
		}
		near[seed] = steps
		exit, _ := m.Exit()
		if err != nil || checkExit(before, m, 25) != nil || !slices.ContainsFunc(m.Rooms, exit.In) {
			t.Fatalf("seed %d: %v%s", seed, err, picture(m))
		}
	}
	if len(near) != 38 || near[263] != 7 {
		t.Errorf("the exits that were near: %v", near)
	}
}

func TestALockTakesADoorAndItsKeyIsOutOfTheWay(t *testing.T) {
	m := drawn(
		"###############",
		"#.......#.....#",
		"######@.+....>#",
		"######..#.....#",
		"###############")
	mustBecome(t, m, m.Lock(dungeon.LockOptions{Door: portal}),
		"###############",
		"#k......#.....#",
		"######@.L....>#",
		"######..#.....#",
		"###############")
	if tile, _ := m.TileNamed(portal.Name); m.Terrain.At(image.Pt(8, 2)) != tile {
		t.Error("the lock is not on the door asked for")
	}
}

func TestAnOpenHallGetsWallsForItsLocks(t *testing.T) {
	m := hall(40, 12)
	m.Objects = []dungeon.Object{{Kind: dungeon.KindStart, At: image.Pt(2, 5)}}
	m.Terrain.Set(image.Pt(37, 5), dungeon.Ladder)
	if err := m.Lock(dungeon.LockOptions{Locks: 3}); err != nil || solve(m, 3) != nil || len(objectsOf(m, dungeon.KindLock)) != 3 {
		t.Error(err, solve(m, 3), picture(m))
	}
}

// The square of so many steps does not fit in 32 bits.
func TestAVeryLongWayCanBeLocked(t *testing.T) {
	const side = 401
	m := hall(side, side)
	for y := 2; y < side-1; y += 2 {
		for x := range side - 3 {
			m.Terrain.Set(image.Pt(x+1+y/2%2, y), dungeon.Wall)
		}
	}
	m.Objects = []dungeon.Object{{Kind: dungeon.KindStart, At: image.Pt(side-2, 1)}}
	m.Terrain.Set(image.Pt(1, side-2), dungeon.Ladder)
	if err := m.Lock(dungeon.LockOptions{}); err != nil || solve(m, 1) != nil {
		t.Error(err, solve(m, 1))
	}
}

func TestTheSolverFindsBadLocks(t *testing.T) {
	for row, want := range map[string]string{"k@L>": "<nil>", "@Lk>": "cannot be fetched", "k>@L": "cannot be fetched", "Lk@>": "not needed", "k@L|>": "do not lead"} {
		m := drawn(row)
		for i := range m.Objects {
			m.Objects[i].Properties = map[string]string{"key": "1"}
		}
		if got := fmt.Sprint(solve(m, 1)); !strings.Contains(got, want) {
			t.Errorf("%s: %s", row, got)
		}
	}
}

func TestGraphFindsTheRoomsOfADrawnMap(t *testing.T) {
	g, err := drawn(
		"###################",
		"#.....#....####...#",
		"#..~~.+....|..L...#",
		"#.....#....####...#",
		"###################",
		"#..################",
		"#..################").Graph()
	rooms := []image.Rectangle{image.Rect(1, 1, 6, 4), image.Rect(7, 1, 11, 4), image.Rect(15, 1, 18, 4), image.Rect(1, 5, 3, 7)}
	if err != nil || !slices.Equal(g.Rooms, rooms) || fmt.Sprint(g.Links) != "[[1] [0 2] [1] []]" {
		t.Fatal(g, err)
	}
	if got := []int32{g.Nearest.At(image.Pt(0, 0)), g.Nearest.At(image.Pt(12, 2)), g.Nearest.At(image.Pt(13, 2))}; !slices.Equal(got, []int32{-1, 1, 2}) {
		t.Error("the nearest rooms are", got)
	}
}

func TestStepsRefuseAMapThatIsFaulty(t *testing.T) {
	strange := hall(9, 9)
	strange.Terrain.Set(image.Pt(2, 2), 77)
	for m, want := range map[*dungeon.Map]string{
		nil: "no terrain", {}: "no terrain", strange: "(2,2) is 77",
		{Terrain: grid.New[dungeon.Tile](0, 0)}:    "too small",
		{Terrain: grid.New[dungeon.Tile](4097, 1)}: "too large",
	} {
		for _, step := range usualSteps {
			if err := step.apply(m, 0); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s: error %v does not say %q", step.name, err, want)
			}
		}
		if _, err := hall(9, 9).Stamp(m, dungeon.StampOptions{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("as a vault: error %v does not say %q", err, want)
		}
	}
}

func TestStepsBearObjectsAndRoomsOffTheMap(t *testing.T) {
	m := mustMake(t, partition, request{})
	m.Objects = append(m.Objects, dungeon.Object{Kind: "gold", At: image.Pt(-5, math.MaxInt)})
	m.Rooms = append(m.Rooms, image.Rect(math.MinInt, 70, math.MaxInt, math.MaxInt), image.Rect(-9, -9, 3, 3), image.Rectangle{Min: image.Pt(9, 9)})
	for _, step := range usualSteps {
		if err := step.apply(m, 0); err != nil {
			t.Errorf("%s: %v", step.name, err)
		}
	}
}

func TestStepsSayWhyTheyFail(t *testing.T) {
	stamp := func(m, vault *dungeon.Map, o dungeon.StampOptions) error { _, err := m.Stamp(vault, o); return err }
	at := func(x, y int) dungeon.StampOptions { return dungeon.StampOptions{At: &image.Point{x, y}} }
	line := func() *dungeon.Map { return drawn("#########", "#@.....>#", "#########") }
	stray := drawn("...")
	stray.Objects = []dungeon.Object{{Kind: "gold", At: image.Pt(5, 5)}}
	for _, c := range []struct {
		err  error
		want string
	}{
		{drawn("@=.").Join(), "can join (0,0) to (2,0)"},
		{drawn("#####", "#L#.#", "#####").Join(), "place the locks last"},
		{stamp(line(), shrine(), dungeon.StampOptions{}), "no space for a vault of 9x5"},
		{stamp(line(), shrine(), dungeon.StampOptions{Turns: 4}), "Turns is 4"},
		{stamp(line(), shrine(), at(math.MaxInt, 0)), "off the map"},
		{stamp(line(), drawn("."), at(3, 0)), "would open the border at (3,0)"},
		{stamp(line(), drawn("#"), at(1, 1)), "cover the ladder or object at (1,1)"},
		{stamp(line(), drawn("#"), at(3, 1)), "blocks the only way past"},
		{stamp(line(), drawn("|"), at(3, 1)), "blocks the only way from"},
		{stamp(hall(20, 20), hall(5, 5), dungeon.StampOptions{}), "no way in"},
		{stamp(hall(20, 20), stray, dungeon.StampOptions{}), `"gold" at (5,5) is outside it`},
		{stamp(drawn("@L>"), shrine(), dungeon.StampOptions{}), "place the locks last"},
		{line().Flood(water, dungeon.FloodOptions{Tiles: -1}), "Tiles is -1"},
		{line().Flood(water, dungeon.FloodOptions{At: &image.Point{}}), "At is (0,0)"},
		{line().Flood(water, dungeon.FloodOptions{}), "no space for a lake"},
		{line().Flood(portal, dungeon.FloodOptions{}), `cannot be made of "portcullis"`},
		{line().Flood(dungeon.TileKind{}, dungeon.FloodOptions{}), `the name ""`},
		{drawn("###").Flood(swamp, dungeon.FloodOptions{}), "no free ground"},
		{line().MoveExit(dungeon.ExitOptions{MinSteps: -1}), "MinSteps is -1"},
		{line().MoveExit(dungeon.ExitOptions{MinSteps: 7}), "MinSteps is 7, and the farthest place for a ladder is 6"},
		{hall(5, 5).MoveExit(dungeon.ExitOptions{}), `no object of kind "start"`},
		{drawn("...@>L").MoveExit(dungeon.ExitOptions{MinSteps: 2}), "place the locks last"},
		{line().Lock(dungeon.LockOptions{Locks: 27}), "Locks is 27, and must be from 1 to 26"},
		{line().Lock(dungeon.LockOptions{Locks: 9}), "Locks is 9, and space was found for only"},
		{line().Lock(dungeon.LockOptions{Door: dungeon.TileKind{Name: "wall"}}), `Door is "wall"`},
		{drawn("@..#>").Lock(dungeon.LockOptions{}), "no ladder that can be walked to"},
		{drawn("k@L>").Lock(dungeon.LockOptions{}), "has locks already"},
	} {
		if !strings.Contains(fmt.Sprint(c.err), c.want) {
			t.Errorf("error %v does not say %q", c.err, c.want)
		}
	}
}
