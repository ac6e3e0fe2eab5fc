package tour

import (
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/platformer"
)

// Ride presses the keys of the solver's way through the stage on screen, from its
// start. It calls watch after every frame.
func (g Guide) Ride(watch func(play.RideView)) {
	var down platformer.Buttons
	for _, buttons := range g.Frame().Stage.Stage.Solve().Buttons {
		held := input.Held{Wait: buttons&platformer.Jump != 0}
		held.Ways[0] = [...]grid.Direction{platformer.Left: grid.West, platformer.Right: grid.East}[buttons&^platformer.Jump]
		if buttons&^down&platformer.Jump != 0 {
			g.Press(input.Wait)
		}
		g.Handle(input.Intent{Command: input.Hold, Held: held})
		for range chute.HoldFrames {
			g.Update(play.RideFrame)
			watch(g.Frame().Stage.RideView)
		}
		down = buttons
	}
	g.Handle(input.Intent{Command: input.Hold})
}

func (v visit) worldOne() {
	v.Choose("More games")
	v.Choose("World One")
	v.shoot("list", 0)
	v.Press(input.Confirm)
	for _, level := range chute.WorldOne() {
		v.shoot(level.ID+"-start", 0)
		shots := []string{"-a", "-b", "-c"}
		v.Ride(func(now play.RideView) {
			across := now.Stage.Tiles.Bounds().Dx() * chute.TileSize
			if len(shots) > 0 && now.Feet.X > across*(7-2*len(shots))/6-across/15 {
				v.shoot(level.ID+shots[0], 0)
				shots = shots[1:]
			}
		})
		v.shoot(level.ID+"-result", time.Second)
		v.Press(input.Confirm)
	}
	v.Press(input.Back)
	v.shoot("pause", 0)
	v.Choose("How to play")
	v.shoot("help", 0)
	v.Press(input.Back)
	v.Choose("World One")
	v.shoot("times", 0)
}

// binDayChute walks to the chute on the second floor, and wins its can.
func (v visit) binDayChute() {
	v.Choose("Play Bin Day")
	v.PlayUntil(func(now *view.View) bool { return len(now.Chutes) > 0 && !now.Threatened() })
	for b := v.Frame().Board; !b.View.MayRide; b = v.Frame().Board {
		v.PlayUntil(func(now *view.View) bool { return !now.Threatened() })
		v.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Tile, Tile: b.View.Chutes[0].At}})
		for range 100 {
			v.Update(time.Second / 10)
		}
	}
	v.shoot("mouth", time.Second)
	v.Press(input.Confirm)
	v.shoot("start", 0)
	shown := false
	v.Ride(func(now play.RideView) {
		if !shown && now.Feet.X > chute.Area(now.Stage.Cans[0]).Min.X-4*chute.TileSize {
			v.shoot("can", 0)
			shown = true
		}
	})
	v.shoot("prize", time.Second)
}
