package dungeon_test

import (
	"fmt"
	"image"
	"log"
	"os"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
)

func ExampleRooms() {
	level, err := dungeon.Rooms(dungeon.RoomsOptions{Width: 40, Height: 30, Seed: 7, Rooms: 6})
	if err != nil {
		log.Fatal(err)
	}
	start, _ := level.Start()
	exit, _ := level.Exit()
	fmt.Println(len(level.Rooms), "rooms")
	fmt.Println("start in the first:", start.In(level.Rooms[0]))
	fmt.Println("ladder in the last:", exit.In(level.Rooms[5]))
	// Output:
	// 6 rooms
	// start in the first: true
	// ladder in the last: true
}

func ExampleWalker() {
	_, err := dungeon.Walker(dungeon.WalkerOptions{Rooms: 2, Watch: func(unfinished *dungeon.Map) {
		_, done := unfinished.Exit()
		fmt.Println("rooms:", len(unfinished.Rooms), "ladder:", done)
	}})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// rooms: 1 ladder: false
	// rooms: 2 ladder: false
	// rooms: 2 ladder: true
}

// A level is a generator and then some steps. One seed can serve them all.
func Example() {
	const seed = 7
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	level, err := dungeon.Cellular(dungeon.CellularOptions{Seed: seed})
	check(err)

	const shrine = "#####\n#.*.+\n#####\n"
	vault, err := mapfile.ReadVault(strings.NewReader(shrine), mapfile.TextOptions{})
	check(err)
	_, err = level.Stamp(vault, dungeon.StampOptions{Seed: seed, AnyFacing: true})
	check(err)

	swamp := dungeon.TileKind{Name: "swamp", Glyph: '~', Passable: true, Transparent: true, Cost: 3}
	check(level.Flood(swamp, dungeon.FloodOptions{Seed: seed}))
	check(level.MoveExit(dungeon.ExitOptions{MinSteps: 40}))
	check(level.Lock(dungeon.LockOptions{Seed: seed, Locks: 2}))

	for _, object := range level.Objects {
		fmt.Println(object.Kind, object.At, object.Properties)
	}
	// Output:
	// start (33,40) map[]
	// spawn (40,32) map[]
	// key (26,35) map[key:1]
	// lock (6,41) map[key:1]
	// key (33,27) map[key:2]
	// lock (19,2) map[key:2]
}

func ExampleMaze() {
	level, err := dungeon.Maze(dungeon.MazeOptions{Width: 21, Height: 7, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	if err := mapfile.WriteText(os.Stdout, level, mapfile.TextOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// #####################
	// #@....#.............#
	// #.###.#.#####.###.###
	// #.#.#.#.#..>#...#...#
	// #.#.#.#.#.#########.#
	// #...#...#...........#
	// #####################
}

func ExampleMap_Graph() {
	level, err := dungeon.Partition(dungeon.PartitionOptions{Width: 24, Height: 14, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	graph, err := level.Graph()
	if err != nil {
		log.Fatal(err)
	}
	room := graph.Nearest.At(image.Pt(2, 2))
	fmt.Println("room", room, "of", len(graph.Rooms), "leads to", graph.Links[room])
	// Output:
	// room 0 of 2 leads to [1]
}
