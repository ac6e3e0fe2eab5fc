package window

import (
	"syscall/js"

	"github.com/binday-game/binday/internal/runs/promise"
	"github.com/binday-game/binday/internal/ui/input"
)

var navigator = js.Global().Get("navigator")

// appendPads finds none where the browser keeps them from the page, as it may over plain HTTP or in a frame.
func (l *localInput) appendPads(pads []input.Pads) []input.Pads {
	var slots js.Value
	if promise.Try(func() { slots = navigator.Call("getGamepads") }) != nil {
		return pads
	}
	for i := range slots.Length() {
		if gamepad := slots.Index(i); gamepad.Truthy() && gamepad.Get("mapping").String() == "standard" {
			pads = append(pads, readPad(gamepad))
		}
	}
	return pads
}

// readPad allows for one that has no sticks, or few buttons.
func readPad(gamepad js.Value) (one input.Pads) {
	buttons := gamepad.Get("buttons")
	for i := range min(len(one.Down), buttons.Length()) {
		one.Down[i] = buttons.Index(i).Get("pressed").Bool()
	}
	if axes := gamepad.Get("axes"); axes.Length() >= 2 {
		one.X, one.Y = axes.Index(0).Float(), axes.Index(1).Float()
	}
	return one
}
