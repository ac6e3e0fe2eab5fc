package dungeon_test

import (
	"fmt"
	"log"

	"github.com/binday-game/binday/dungeon"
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
