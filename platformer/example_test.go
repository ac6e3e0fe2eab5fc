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

// A lift carries the hero up from the floor, and the hero drops back through it.
func ExampleController_StepAmong() {
	tiles := grid.New[platformer.Tile](8, 6)
	for x := range 8 {
		tiles.Set(image.Pt(x, 5), platformer.Solid)
	}
	controller, err := platformer.New(tiles, platformer.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	hero := platformer.Rider{Body: controller.Spawn(image.Pt(1, 4))}
	platforms := []platformer.Platform{{Y: platformer.Pixels(80), Width: 48, Height: 4, OneWay: true}}
	lift := &platforms[0]

	for frame := 1; frame <= 60; frame++ {
		// Move every platform first, and then step each rider.
		lift.MoveTo(lift.X+platformer.Pixel/2, lift.Y-platformer.Pixel)
		var buttons platformer.Buttons
		if frame > 40 {
			buttons = platformer.Drop
		}
		events := controller.StepAmong(&hero, buttons, platforms)

		if index, ok := controller.Riding(hero, platforms); ok && frame%20 == 0 {
			fmt.Println("on platform", index, "at", controller.BoundsAmong(hero, platforms))
		}
		if events&platformer.Dropped != 0 {
			fmt.Println("dropped on frame", frame)
		}
		if events&platformer.Landed != 0 {
			fmt.Println("landed on frame", frame)
		}
	}
	// Output:
	// on platform 0 at (28,45)-(40,60)
	// on platform 0 at (38,25)-(50,40)
	// dropped on frame 41
	// landed on frame 57
}
