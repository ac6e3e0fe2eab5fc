package window

import (
	"sync"
	"syscall/js"
	"time"
)

var coarsePointer = sync.OnceValue(func() js.Value { return js.Global().Call("matchMedia", "(pointer: coarse)") })

// isPhone reports whether the display is mainly a touchscreen.
func isPhone() bool { return coarsePointer().Get("matches").Bool() }

// system is the browser, which paces the frames itself, and gives a hidden tab none.
type system struct{}

func (system) hidden() bool { return false }

func (system) doze(time.Duration) {}

func (system) dozing() bool { return false }

// touchDensity returns the pixels of the enlarged picture to a CSS pixel, given the canvas's rectangle.
func touchDensity(area js.Value) float64 {
	density := js.Global().Get("devicePixelRatio").Float()
	return density * fit(area.Get("width").Float(), area.Get("height").Float(), density).squeeze
}
