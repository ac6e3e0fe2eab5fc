package main

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/mapfile"
)

const shrine = "#####\n#a.%+\n#####\n"

func withShrine(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a,shrine.txt", []byte(shrine), 0o644); err != nil {
		t.Fatal(err)
	}
}

func generatedMap(t *testing.T, flags string) *dungeon.Map {
	t.Helper()
	m, _, err := mapfile.ReadJSON(strings.NewReader(generated(t, flags+" --format json")), mapfile.JSONOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEveryOptionOfARecipeIsAFlagThatGivesItsRange(t *testing.T) {
	help := map[string]string{}
	var algos []string
	for _, flag := range kong.Must(&genCommand{}, recipeVars(), kong.Vars{"maxSide": "", "campaign": ""}).Model.Flags {
		help[flag.Name] = flag.Help
		if flag.Name == "algo" {
			algos = flag.EnumSlice()
		}
	}
	for _, g := range recipe.Generators {
		if !slices.Contains(algos, g.Name) {
			t.Errorf("--algo lacks %s", g.Name)
		}
		for _, o := range slices.Concat(g.Options, recipe.StepOptions) {
			span := fmt.Sprintf("from %d to %d", o.Low, o.High)
			_, messages, _ := command("", "gen", "--algo", g.Name, "--"+o.Flag, "many")
			if !strings.Contains(help[o.Flag], span) || !strings.Contains(messages, "--"+o.Flag+` is "many", and must be a whole number `+span) {
				t.Errorf("--%s is %s, but its help is %q and its error %q", o.Flag, span, help[o.Flag], messages)
			}
		}
	}
}

func TestGenGivesTheMapsThatGoDoes(t *testing.T) {
	withShrine(t)
	rules := []dungeon.CellularRule{{Passes: 2, AtLeast: 6, FewerThan: 4}, {Passes: 1, AtLeast: 4}}
	cave, _ := dungeon.Cellular(dungeon.CellularOptions{Seed: 7, FillPercent: 55, MinRegion: 3, Rules: rules})
	maze, _ := dungeon.Maze(dungeon.MazeOptions{Seed: 7, PassageWidth: 2, BranchPercent: 30, LoopPercent: 60})
	building, _ := dungeon.Partition(dungeon.PartitionOptions{Seed: 7, MinRoomSide: 6, MaxRoomSide: 20, WingSide: 50})
	halls, _ := dungeon.Loops(dungeon.LoopsOptions{Seed: 7, Spacing: 9, SideRoomPercent: -1})
	far, _ := dungeon.Rooms(dungeon.RoomsOptions{Seed: 7})
	level, _ := dungeon.Rooms(dungeon.RoomsOptions{Seed: 7})
	vault, _ := mapfile.ReadVault(strings.NewReader(shrine), mapfile.TextOptions{Legend: mapfile.Legend{'a': "a", '%': "%"}})
	_, first := level.Stamp(vault, dungeon.StampOptions{Seed: 7, AnyFacing: true})
	_, second := level.Stamp(vault, dungeon.StampOptions{Seed: 8, AnyFacing: true})
	if err := cmp.Or(first, second,
		level.Flood(recipe.LakeKinds[1], dungeon.FloodOptions{Seed: 7, Tiles: 30}),
		level.Flood(recipe.LakeKinds[0], dungeon.FloodOptions{Seed: 8, Tiles: 30}),
		level.MoveExit(dungeon.ExitOptions{MinSteps: 70}),
		level.Lock(dungeon.LockOptions{Seed: 7, Locks: 2}),
		far.MoveExit(dungeon.ExitOptions{}),
	); err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string]*dungeon.Map{
		"--algo cellular --fill-percent 55 --min-region 3 --rule 2,6,4 --rule 1,4,0": cave,
		"--algo maze --passage-width 2 --branch-percent 30 --loop-percent 60":        maze,
		"--algo partition --min-room-side 6 --max-room-side 20 --wing-side 50":       building,
		"--algo loops --spacing 9 --side-room-percent 0":                             halls,
		"--far-exit": far,
		"--locks 2 --min-exit-steps 70 --lake Swamp,water --lake-tiles 30 --vault a,shrine.txt --vault a,shrine.txt": level,
	} {
		if got := generatedMap(t, flags); !reflect.DeepEqual(got, want) || reflect.DeepEqual(got, generatedMap(t, "")) {
			t.Errorf("%s gives another map", flags)
		}
	}
}

func TestTextShowsLocksAndKeysByLettersThatNoObjectHas(t *testing.T) {
	withShrine(t)
	const flags = "--algo loops --vault a,shrine.txt --lake swamp --locks 2"
	text, whole := generated(t, flags), generatedMap(t, flags)
	m, err := mapfile.ReadText(strings.NewReader(text), mapfile.TextOptions{Legend: mapfile.Legend{'a': "a", '%': "%"}})
	if err != nil || len(m.Objects) != 3 || !strings.Contains(text, "; tile b key 1") || !strings.Contains(text, "; tile C lock 2") {
		t.Fatal(err, text)
	}
	for _, object := range whole.Objects {
		if tile, shown := m.TileNamed(object.Kind + " " + object.Properties["key"]); shown {
			whole.Terrain.Set(object.At, tile)
		}
	}
	for p := range grid.Points(whole.Terrain.Bounds()) {
		if m.Terrain.At(p) != whole.Terrain.At(p) {
			t.Fatal("the text and the JSON differ at", p)
		}
	}
}

func TestAMapWithAVaultOfTheGamesGlyphsCanBePlayed(t *testing.T) {
	withShrine(t)
	generated(t, "--algo maze --vault a,shrine.txt --far-exit -o floor.txt")
	if _, messages, status := command("wait\n", "pipe", "--map", "floor.txt"); status != 0 {
		t.Error(messages)
	}
}

func TestDotIsTheGraphOfRooms(t *testing.T) {
	const want = `// version 1
graph rooms {
	0 [label="8x4 at 1,1\nlock 1\nexit"]
	0 -- 1
	1 [label="9x4 at 10,1\nstart\nkey 1"]
}
`
	if got := generated(t, "--algo partition --size 20x6 --locks 1 --format dot"); got != want {
		t.Error(got)
	}
	t.Chdir(t.TempDir())
	generated(t, "-o a.dot")
	generated(t, "-o a")
	if files := filesHere(); files["a.dot"] != generated(t, "") || files["a"] != files["a.dot"] {
		t.Error("a file's name alone gave something other than text")
	}
}
