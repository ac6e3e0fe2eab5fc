package platformer_test

import (
	"fmt"
	"image"
	"log"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/platformer"
)

func Example() {
	tiles := grid.New[platformer.Tile](8, 6)
	for x := range 8 {
		tiles.Set(image.Pt(x, 5), platformer.Solid)
	}
	controller, err := platformer.New(tiles, platformer.Settings{JumpHeight: 40, FramesToApex: 18})
	if err != nil {
		log.Fatal(err)
	}
	body := controller.Spawn(image.Pt(0, 4))
	// A game calls Step platformer.Rate times a second, with the buttons that are down.
	for frame := 1; ; frame++ {
		events := controller.Step(&body, platformer.Right|platformer.Jump)
		if frame == 18 {
			fmt.Println("feet at y =", controller.Bounds(body).Max.Y)
		}
		if events&platformer.Landed != 0 {
			fmt.Println("landed on frame", frame)
		}
		if events&platformer.OutOfBounds != 0 {
			fmt.Println("ran off the end")
			break
		}
	}
	// Output:
	// feet at y = 40
	// landed on frame 37
	// ran off the end
}
